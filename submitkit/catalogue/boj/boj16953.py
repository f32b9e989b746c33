"""A → B"""

from random import Random

from submitkit.catalogue import X

MOST = 10**9


def describe(x: X) -> None:
    a = x.int(1, MOST - 1)
    b = x.int(a + 1, MOST)
    x.build(a_reachable_target, a_near_miss, the_longest_way)


def a_reachable_target(rng: Random, text: str) -> list[object]:
    """B comes from A by random steps."""
    a = rng.randint(1, 10 ** rng.randint(1, 7))
    return [(a, walked(rng, a, rng.randint(1, 20), (1,)))]


def a_near_miss(rng: Random, text: str) -> list[object]:
    """The steps start next to A, or some append a digit that is not allowed."""
    a = rng.randint(2, 10 ** rng.randint(1, 4))
    if rng.randint(0, 1):
        return [(a, walked(rng, a, rng.randint(1, 8), (1, 1, 3, 5, 7, 9)))]
    return [(a + rng.choice((-1, 1)), walked(rng, a, rng.randint(1, 20), (1,)))]


def the_longest_way(rng: Random, text: str) -> list[object]:
    """A is tiny and B is huge, so a search forwards is widest and passes 32 bits."""
    a = rng.randint(1, 3)
    return [(a, walked(rng, a, 30, (1,)))]


def walked(rng: Random, value: int, steps: int, digits: tuple[int, ...]) -> int:
    for _ in range(steps):
        later = rng.choice((2 * value, 2 * value, 10 * value + rng.choice(digits)))
        if later <= MOST:
            value = later
    return value


def solution(stdin: str) -> str:
    """Go back from B, whose last digit tells the last step."""
    a, b = map(int, stdin.split())
    count = 1
    while b > a and (b % 2 == 0 or b % 10 == 1):
        b //= 10 if b % 2 else 2
        count += 1
    return str(count if a == b else -1)
