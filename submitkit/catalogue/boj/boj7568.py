"""덩치"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    people = x.size(2, 50)
    for _ in x.rows(people):
        weight = x.int(10, 200)
        height = x.int(10, 200)
    x.build(many_ties)


def many_ties(rng: Random, text: str) -> list[object]:
    people = int(text.split()[0])
    values = rng.sample(range(10, 201), 4)
    return [people, *(rng.choices(values, k=2) for _ in range(people))]


def solution(stdin: str) -> str:
    """Compare every pair."""
    _, *numbers = map(int, stdin.split())
    people = list(zip(numbers[::2], numbers[1::2]))
    ranks = [1 + sum(w > weight and h > height for w, h in people) for weight, height in people]
    return " ".join(map(str, ranks))
