"""뒤에 있는 큰 수 찾기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((4, 1_000_000), 1, 1_000_000)
    x.build(a_valley)


def a_valley(rng: Random, numbers: list[int]) -> list[int]:
    """Each number on the way down has a greater one, but far behind it."""
    half = len(numbers) // 2
    return sorted(numbers[:half], reverse=True) + sorted(numbers[half:])


def solution(numbers: list[int]) -> list[int]:
    """A stack holds the places that still wait for a greater number."""
    greater = [-1] * len(numbers)
    waiting: list[int] = []
    for place, number in enumerate(numbers):
        while waiting and numbers[waiting[-1]] < number:
            greater[waiting.pop()] = number
        waiting.append(place)
    return greater
