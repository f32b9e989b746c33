"""리스트 자르기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    length = x.size(5, 30, length_of=3)
    n = x.int(1, 4)
    slicer: list[int] = []
    for place in x.items(3):
        if place == 0:
            slicer.append(x.int(0, length - 1))
        elif place == 1:
            slicer.append(x.int(slicer[0], length - 1))
        else:
            slicer.append(x.int(1, 3))
    num_list = x.ints(length, 0, 100)


def solution(n: int, slicer: list[int], num_list: list[int]) -> list[int]:
    a, b, c = slicer
    return [num_list[: b + 1], num_list[a:], num_list[a : b + 1], num_list[a : b + 1 : c]][n - 1]
