"""2의 영역"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 100_000), 1, 10)
    x.build(a_few_twos)


def a_few_twos(rng: Random, arr: list[int]) -> list[int]:
    """Just one to three places hold a two."""
    places = {rng.randrange(len(arr)) for _ in range(rng.randint(1, 3))}
    return [2 if i in places else 1 if value == 2 else value for i, value in enumerate(arr)]


def solution(arr: list[int]) -> list[int]:
    places = [i for i, value in enumerate(arr) if value == 2]
    return arr[places[0] : places[-1] + 1] if places else [-1]
