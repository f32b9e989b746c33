"""구간 합 구하기"""

from collections.abc import Callable
from itertools import accumulate
from random import Random

from submitkit.catalogue import X

ANSWER_MAX = 2**63 - 1


def describe(x: X) -> None:
    n = x.size(1, 10**6)
    changes = x.size(1, 10_000)
    sums = x.size(1, 10_000)
    for _ in x.rows(n):
        value = x.int(-(2**63), 2**63 - 1)
    kinds = []
    for _ in x.rows(changes + sums):
        kinds.append(x.pick(1, 2))
        place = x.int(1, n)
        if kinds[-1] == 1:
            new_value = x.int(-(2**63), 2**63 - 1)
        else:
            last = x.int(place, n)
    x.build(
        large_values,
        small_values,
        huge_values_that_cancel,
        one_extreme_value,
        wide_sums,
        always=True,
    )
    assert kinds.count(1) == changes, "there must be exactly M changes and K sums"


def large_values(rng: Random, text: str) -> list[object]:
    """The values are so large that their sums need nearly 64 bits."""
    most = 2**62 // int(text.split(maxsplit=1)[0])
    return commands(rng, text, lambda _: rng.randrange(-most, most), False)


def small_values(rng: Random, text: str) -> list[object]:
    """Values repeat, and zeros are common."""
    return commands(rng, text, lambda _: rng.randint(-5, 9), False)


def huge_values_that_cancel(rng: Random, text: str) -> list[object]:
    """The signs alternate, so every sum fits although each value has 19 digits."""
    huge = 2**62 - 2**32
    return commands(rng, text, lambda at: (huge if at % 2 else -huge) + rng.getrandbits(8), False)


def one_extreme_value(rng: Random, text: str) -> list[object]:
    """The first value is at an end of the range. The others have the other sign, so sums fit."""
    sign = rng.choice((1, -1))

    def value_at(place: int) -> int:
        return sign * ((ANSWER_MAX if place == 1 else 0) - rng.getrandbits(3))

    return commands(rng, text, value_at, False)


def wide_sums(rng: Random, text: str) -> list[object]:
    """Each sum covers nearly all the values, and the first few are changed again and again."""
    return commands(rng, text, lambda _: rng.getrandbits(31), True)


def commands(rng: Random, text: str, value_at: Callable[[int], int], is_wide: bool) -> list[object]:
    n, changes, sums = map(int, text.split(maxsplit=3)[:3])
    lines = []
    for _ in range(changes):
        place = rng.randint(1, min(n, 3) if is_wide else n)
        lines.append((1, place, value_at(place)))
    for _ in range(sums):
        first = rng.randint(1, min(n, 3) if is_wide else n)
        lines.append((2, first, rng.randint(max(first, n - 2) if is_wide else first, n)))
    rng.shuffle(lines)
    return [(n, changes, sums), *map(value_at, range(1, n + 1)), *lines]


def solution(stdin: str) -> str:
    """Prefix sums of the first values, and a Fenwick tree of the changes to them."""
    n, _, _, *numbers = map(int, stdin.split())
    values, rest = [0, *numbers[:n]], numbers[n:]
    prefix, tree = list(accumulate(values)), [0] * len(values)

    def sum_up_to(place: int) -> int:
        total = prefix[place]
        while place:
            total += tree[place]
            place -= place & -place
        return total

    answers = []
    for kind, b, c in zip(rest[::3], rest[1::3], rest[2::3]):
        if kind == 1:
            change, values[b] = c - values[b], c
            while b <= n:
                tree[b] += change
                b += b & -b
        else:
            answers.append(sum_up_to(c) - sum_up_to(b - 1))
    return "\n".join(map(str, answers))
