"""이진 변환 반복하기"""

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 30


def describe(x: X) -> None:
    x.word((1, 150_000), "01", once="1")


def solution(s: str) -> list[int]:
    rounds = zeros = 0
    while s != "1":
        rounds += 1
        zeros += s.count("0")
        s = f"{s.count('1'):b}"
    return [rounds, zeros]
