"""나무 자르기"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X

MOST_WOOD = 2_000_000_000


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    needed = x.int(1, MOST_WOOD)
    x.line()
    heights = x.ints(n, 0, 1_000_000_000)
    x.build(low_trees_and_an_exact_cut, all_the_wood_is_needed, one_tall_tree)
    assert sum(heights) >= needed, "the heights of the trees must add up to at least M"


def low_trees(rng: Random, text: str) -> list[int]:
    n = int(text.split(maxsplit=1)[0])
    tallest = min(3 * n, MOST_WOOD // n)
    return [*rng.choices(range(tallest + 1), k=n - 1), rng.randint(1, tallest)]


def low_trees_and_an_exact_cut(rng: Random, text: str) -> list[object]:
    """Some height of the saw gives just what is needed, or one metre more or less."""
    heights = low_trees(rng, text)
    saw = rng.randrange(max(heights))
    wood = sum(height - saw for height in heights if height > saw)
    needed = max(1, min(sum(heights), wood + rng.randint(-1, 1)))
    return [(len(heights), needed), heights]


def all_the_wood_is_needed(rng: Random, text: str) -> list[object]:
    """The saw must be at the ground."""
    heights = low_trees(rng, text)
    return [(len(heights), sum(heights)), heights]


def one_tall_tree(rng: Random, text: str) -> list[object]:
    """The saw goes far below the top of the tallest tree."""
    heights = low_trees(rng, text)
    heights[rng.randrange(len(heights))] = 1_000_000_000
    return [(len(heights), rng.randint(500_000_000, 1_000_000_000)), heights]


def solution(stdin: str) -> str:
    """For each count, find how high the saw may be if that many tallest trees give the wood."""
    _, needed, *heights = map(int, stdin.split())
    totals = accumulate(sorted(heights, reverse=True))
    return str(max((total - needed) // count for count, total in enumerate(totals, 1)))
