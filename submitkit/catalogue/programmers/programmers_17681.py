"""[1차] 비밀지도"""

from submitkit.catalogue import X

MAX_SIZE = 16


def describe(x: X) -> None:
    n = x.size(1, 16)
    x.ints(n, 0, 2**n - 1)
    x.ints(n, 0, 2**n - 1)


def solution(n: int, arr1: list[int], arr2: list[int]) -> list[str]:
    rows = (f"{first | second:0{n}b}" for first, second in zip(arr1, arr2))
    return [row.replace("1", "#").replace("0", " ") for row in rows]
