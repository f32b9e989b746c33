"""문자열 바꿔서 찾기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100), "AB")
    pat = x.word((1, 10), "AB")


def solution(myString: str, pat: str) -> int:
    return int(pat in myString.translate(str.maketrans("AB", "BA")))
