"""K번째수"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    array = x.ints((1, 100), 1, 100)
    # The statement gives no bounds for a command, so each names a number that exists.
    for _ in x.rows((1, 50)):
        i = x.int(1, len(array))
        j = x.int(i, len(array))
        x.int(1, j - i + 1)


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    return [sorted(array[i - 1 : j])[k - 1] for i, j, k in commands]
