"""문자열 묶기"""

from collections import Counter
from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    words = x.words((1, 100_000), (1, 30), ascii_lowercase)


def solution(strArr: list[str]) -> int:
    return max(Counter(map(len, strArr)).values())
