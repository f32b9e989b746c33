"""카운트 업"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    start_num = x.int(0, 50)
    end_num = x.int(start_num, 50)


def solution(start_num: int, end_num: int) -> list[int]:
    return list(range(start_num, end_num + 1))
