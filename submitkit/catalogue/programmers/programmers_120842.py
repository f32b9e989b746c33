"""2차원으로 만들기"""

from submitkit.catalogue import X

MAX_SIZE = 24


def describe(x: X) -> None:
    length = x.size(4, 150, where=lambda length: bool(widths(length)), length_of=1)
    # The statement does not bound the values.
    num_list = x.ints(length, 0, 1000)
    n = x.pick(widths(len(num_list)))


def widths(length: int) -> list[int]:
    return [width for width in range(2, length) if length % width == 0]


def solution(num_list: list[int], n: int) -> list[list[int]]:
    return [num_list[start : start + n] for start in range(0, len(num_list), n)]
