"""가위 바위 보"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    rsp = x.word((1, 100), "025")


def solution(rsp: str) -> str:
    return rsp.translate(str.maketrans("205", "052"))
