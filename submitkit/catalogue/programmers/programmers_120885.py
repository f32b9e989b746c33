"""이진수 더하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    bin1 = x.text("0|1[01]{0,9}")
    bin2 = x.text("0|1[01]{0,9}")


def solution(bin1: str, bin2: str) -> str:
    return f"{int(bin1, 2) + int(bin2, 2):b}"
