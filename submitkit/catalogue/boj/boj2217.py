"""로프"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    for _ in x.rows(n):
        strength = x.int(1, 10_000)
    x.build(many_close_choices)


def many_close_choices(rng: Random, text: str) -> list[object]:
    """Most numbers of ropes lift about the same, so the load rises and falls many times."""
    n = int(text.split(maxsplit=1)[0])
    load = rng.randint(n, 100 * n)
    ropes = [min(10_000, load // count + rng.randint(0, 2)) for count in range(1, n + 1)]
    rng.shuffle(ropes)
    return [n, *ropes]


def solution(stdin: str) -> str:
    """Try each rope as the weakest one in use."""
    ropes = sorted(map(int, stdin.split()[1:]), reverse=True)
    return str(max(count * weakest for count, weakest in enumerate(ropes, 1)))
