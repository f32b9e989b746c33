"""추억 점수"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

Names = list[str]


def describe(x: X) -> None:
    name = x.words((3, 100), (3, 7), ascii_lowercase, distinct=True)
    x.ints(len(name), 1, 100)
    for _ in x.rows((3, 100)):
        x.words((1, 100), (3, 7), ascii_lowercase, distinct=True)
    x.build(familiar_faces)


def familiar_faces(
    rng: Random, name: Names, yearning: list[int], photo: list[Names]
) -> tuple[Names, list[int], list[Names]]:
    """Some of the strangers have names that start like a known one."""
    built = []
    for people in photo:
        lookalikes = [rng.choice([known[:3], known[:6] + "a"]) for known in name]
        candidates = list(dict.fromkeys(name + lookalikes + people))
        built.append(rng.sample(candidates, len(people)))
    return name, yearning, built


def solution(name: Names, yearning: list[int], photo: list[Names]) -> list[int]:
    scores = dict(zip(name, yearning))
    return [sum(scores.get(person, 0) for person in people) for people in photo]
