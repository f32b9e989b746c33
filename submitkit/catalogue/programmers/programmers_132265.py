"""롤케이크 자르기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((1, 1_000_000), 1, 10_000)
    x.build(few_kinds)


def few_kinds(rng: Random, topping: list[int]) -> list[int]:
    return rng.choices(topping[: rng.randint(2, 4)], k=len(topping))


def solution(topping: list[int]) -> int:
    """Count the kinds from either end, and compare the counts on the two sides of each cut."""
    left = kinds_so_far(topping)
    right = kinds_so_far(topping[::-1])[::-1]
    return sum(before == after for before, after in zip(left, right[1:]))


def kinds_so_far(topping: list[int]) -> list[int]:
    seen, counts = set(), []
    for kind in topping:
        seen.add(kind)
        counts.append(len(seen))
    return counts
