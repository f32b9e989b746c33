"""제일 작은 수 제거하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement gives no bound.
    x.ints((1, 10_000), -1_000_000, 1_000_000, distinct=True)


def solution(arr: list[int]) -> list[int]:
    smallest = min(arr)
    return [number for number in arr if number != smallest] or [-1]
