"""튜플"""

import re
from collections import Counter
from random import Random

from submitkit.catalogue import X

MOST = 100_000


def describe(x: X) -> None:
    s = x.text(r"\{\{[0-9,]+\}(,\{[0-9,]+\}){0,499}\}")
    x.build(long_numbers, short_numbers, always=True)
    previous: set[str] = set()
    for numbers in sorted((part.split(",") for part in s[2:-2].split("},{")), key=len):
        assert len(numbers) == len(previous) + 1 and previous < set(numbers), (
            "the sets in s must describe a tuple with no repeated element"
        )
        previous = set(numbers)
    assert all(number[:1] > "0" and int(number) <= MOST for number in previous), (
        "each element must be from 1 to 100,000, and not start with 0"
    )


def long_numbers(rng: Random, s: str) -> str:
    return as_sets(rng, rng.sample(range(1, MOST + 1), s.count("{") - 1))


def short_numbers(rng: Random, s: str) -> str:
    """One number is often part of another's digits."""
    count = s.count("{") - 1
    return as_sets(rng, rng.sample(range(1, count + 15), count))


def as_sets(rng: Random, numbers: list[int]) -> str:
    words = [str(number) for number in numbers]
    sets = [",".join(rng.sample(words[:size], size)) for size in range(1, len(words) + 1)]
    rng.shuffle(sets)
    return "{{" + "},{".join(sets) + "}}"


def solution(s: str) -> list[int]:
    """The earlier a number stands in the tuple, the more sets hold it."""
    counts = Counter(re.findall("[0-9]+", s))
    return [int(number) for number, _ in counts.most_common()]
