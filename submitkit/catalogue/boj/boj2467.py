"""용액"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(2, 100_000)
    x.line()
    # Each liquid is an acid or an alkali, so none has the value zero.
    values = x.ints(n, -(10**9), 10**9, distinct=True, order="rising", where=lambda v: v != 0)
    x.build(one_sign_only, nearly_opposite_pairs, the_best_pair_on_one_side, crowded_near_zero)


def listed(values: set[int]) -> list[object]:
    return [len(values), sorted(values)]


def one_sign_only(rng: Random, text: str) -> list[object]:
    n, sign = int(text.split()[0]), rng.choice([-1, 1])
    return listed({sign * size for size in rng.sample(range(1, 10**9 + 1), n)})


def nearly_opposite_pairs(rng: Random, text: str) -> list[object]:
    """Many sums are close to zero, and none is zero."""
    n = int(text.split()[0])
    sizes = [1000 * size for size in rng.sample(range(1, 10**6), (n + 1) // 2)]
    misses = [-size + rng.choice([-1, 1]) * rng.randint(1, 400) for size in sizes[: n // 2]]
    return listed({*sizes, *misses})


def the_best_pair_on_one_side(rng: Random, text: str) -> list[object]:
    n, sign = int(text.split()[0]), rng.choice([-1, 1])
    others = [100 * size * rng.choice([-1, 1]) for size in rng.sample(range(1, 10**7), n - 2)]
    return listed({*others, *(sign * size for size in rng.sample(range(1, 30), 2))})


def crowded_near_zero(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return listed(set(rng.sample([*range(-2 * n, 0), *range(1, 2 * n + 1)], n)))


def best_pair(values: list[int]) -> tuple[int, int]:
    left, right = 0, len(values) - 1
    best = values[left], values[right]
    while left < right:
        total = values[left] + values[right]
        if abs(total) < abs(sum(best)):
            best = values[left], values[right]
        if total < 0:
            left += 1
        else:
            right -= 1
    return best


def accept(text: str, output: str, expected: str | None) -> bool:
    _, *values = map(int, text.split())
    try:
        a, b = map(int, output.split())
    except ValueError:
        return False
    return a < b and a in values and b in values and abs(a + b) == abs(sum(best_pair(values)))


def solution(stdin: str) -> str:
    """Two pointers that move inwards."""
    _, *values = map(int, stdin.split())
    return " ".join(map(str, best_pair(values)))
