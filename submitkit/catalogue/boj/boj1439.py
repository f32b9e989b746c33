"""뒤집기"""

from itertools import groupby

from submitkit.catalogue import X


def describe(x: X) -> None:
    digits = x.word((1, 999_999), "01")


def solution(stdin: str) -> str:
    """Flip each run of the digit that has fewer runs."""
    runs = sum(1 for _ in groupby(stdin.strip()))
    return str(runs // 2)
