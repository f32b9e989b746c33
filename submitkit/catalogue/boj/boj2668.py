"""숫자고르기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 14


def describe(x: X) -> None:
    n = x.size(1, 100)
    for _ in x.rows(n):
        below = x.int(1, n)
    x.build(nearly_a_permutation, one_cycle, a_long_tail)


def nearly_a_permutation(rng: Random, text: str) -> list[object]:
    """There are several cycles, of which one may be broken."""
    n = int(text.split()[0])
    below = rng.sample(range(1, n + 1), n)
    below[rng.randrange(n)] = rng.randint(1, n)
    return [n, *below]


def chain(rng: Random, n: int, cycle: int) -> list[object]:
    """Write a shuffled chain that ends in a cycle of that length."""
    order = rng.sample(range(1, n + 1), n)
    below = dict(zip(order, [*order[1:], order[-cycle]]))
    return [n, *(below[number] for number in sorted(below))]


def one_cycle(rng: Random, text: str) -> list[object]:
    """Every number is chosen."""
    n = int(text.split()[0])
    return chain(rng, n, n)


def a_long_tail(rng: Random, text: str) -> list[object]:
    """Most numbers lead into a short cycle, but are not on it."""
    n = int(text.split()[0])
    return chain(rng, n, min(n, rng.randint(1, 3)))


def solution(stdin: str) -> str:
    """After n steps, only the numbers on cycles are still reached."""
    n, *below = map(int, stdin.split())
    chosen = set(below)
    for _ in range(n):
        chosen = {below[number - 1] for number in chosen}
    return "\n".join(map(str, [len(chosen), *sorted(chosen)]))
