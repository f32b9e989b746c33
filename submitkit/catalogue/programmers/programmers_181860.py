"""빈 배열에 추가, 삭제하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 100), 1, 9)
    length = 0
    for i in x.items(len(arr)):
        adds = x.pick([True, False] if length >= arr[i] else [True])
        length += 2 * arr[i] if adds else -arr[i]


def solution(arr: list[int], flag: list[bool]) -> list[int]:
    made: list[int] = []
    for value, adds in zip(arr, flag):
        if adds:
            made += [value] * (2 * value)
        else:
            del made[-value:]
    return made
