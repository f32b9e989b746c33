"""완주하지 못한 선수"""

from collections import Counter
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

EFFICIENCY_TEST = True

Names = list[str]


def describe(x: X) -> None:
    participant = x.words((1, 100_000), (1, 20), ascii_lowercase)
    completion = x.words(len(participant) - 1, (1, 20), ascii_lowercase)
    x.build(in_any_order, in_reverse, always=True)
    assert not Counter(completion) - Counter(participant), (
        "completion must be participant with one name left out"
    )


def in_any_order(rng: Random, participant: Names, completion: Names) -> tuple[Names, Names]:
    return participant, rng.sample(participant, len(participant) - 1)


def in_reverse(rng: Random, participant: Names, completion: Names) -> tuple[Names, Names]:
    return participant, participant[:-1][::-1]


def solution(participant: Names, completion: Names) -> str:
    [name] = Counter(participant) - Counter(completion)
    return name
