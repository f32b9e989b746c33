"""듣보잡"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 500_000)
    m = x.size(1, 500_000)
    unheard = x.words(n, (1, 20), ascii_lowercase, distinct=True)
    unseen = x.words(m, (1, 20), ascii_lowercase, distinct=True)
    x.build(shared_names, names_that_start_alike)


def shared_names(rng: Random, text: str) -> str:
    """At least half of the shorter list is in the other too."""
    head, *names = text.splitlines()
    n, m = map(int, head.split())
    shared = names[: rng.randint((min(n, m) + 1) // 2, min(n, m))]
    unseen = list(dict.fromkeys(shared + names[n : n + m - len(shared)]))
    return "\n".join([f"{n} {len(unseen)}", *names[:n], *reversed(unseen), ""])


def names_that_start_alike(rng: Random, text: str) -> str:
    """The names have two letters and all lengths, so many are the start of another."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    pool = ["a", "z"]
    for index in range(max(n, m) * 2 // 3):
        pool += pool[index] + "a", pool[index] + "z"
    rng.shuffle(pool)
    return "\n".join([f"{n} {m}", *pool[:n], *pool[-m:], ""])


def solution(stdin: str) -> str:
    """Sort the intersection of two sets."""
    n, _, *names = stdin.split()
    both = sorted(set(names[: int(n)]).intersection(names[int(n) :]))
    return "\n".join([str(len(both)), *both])
