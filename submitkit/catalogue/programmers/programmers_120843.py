"""공 던지기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    friends = x.size(3, 99, length_of=1)
    numbers = x.ints(friends, 1, friends, distinct=True, order="rising")
    k = x.int(1, 999)


def solution(numbers: list[int], k: int) -> int:
    return numbers[2 * (k - 1) % len(numbers)]
