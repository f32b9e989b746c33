"""점프 점프"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1000)
    x.line()
    jumps = x.ints(n, 0, 100)
    x.build(short_jumps_and_zeros, one_way_past_the_zeros, single_steps, stuck_just_before_the_end)


def short_jumps_and_zeros(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return [n, rng.choices(range(n.bit_length() + 1), k=n)]


def one_way_past_the_zeros(rng: Random, text: str) -> list[object]:
    """The end can be reached, but the longest jump often lands on a zero."""
    n = int(text.split()[0])
    jumps: list[int] = []
    while len(jumps) < n:
        zeros = rng.randint(0, 2)
        jumps += [zeros + rng.randint(1, 2), *[0] * zeros]
    return [n, jumps[:n]]


def single_steps(rng: Random, text: str) -> list[object]:
    """The way has as many jumps as it can have."""
    n = int(text.split()[0])
    return [n, [1] * (n - 1) + [rng.randrange(2)]]


def stuck_just_before_the_end(rng: Random, text: str) -> list[object]:
    """Countless ways lead to the last cell but one, and none leads further."""
    n, *jumps = map(int, text.split())
    return [n, [min(jump, max(0, n - 2 - i)) for i, jump in enumerate(jumps)]]


def solution(stdin: str) -> str:
    """Each jump widens the stretch of cells that can be reached."""
    n, *jumps = map(int, stdin.split())
    first = last = count = 0
    while last < n - 1:
        farthest = max(i + jumps[i] for i in range(first, last + 1))
        if farthest <= last:
            return "-1"
        first, last, count = last + 1, farthest, count + 1
    return str(count)
