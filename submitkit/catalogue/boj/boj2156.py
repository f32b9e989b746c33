"""포도주 시식"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 10_000)
    for _ in x.rows(n):
        amount = x.int(0, 1000)
    x.build(full_pairs_far_apart, many_empty_glasses)


def full_pairs_far_apart(rng: Random, text: str) -> list[object]:
    """The best choice skips two glasses in a row."""
    n = int(text.split()[0])
    shift = rng.randrange(4)
    return [n, *(rng.randint(0, 9) + (990 if (i + shift) % 4 < 2 else 0) for i in range(n))]


def many_empty_glasses(rng: Random, text: str) -> list[object]:
    n, *amounts = map(int, text.split())
    return [n, *(rng.choice([0, amount]) for amount in amounts)]


def solution(stdin: str) -> str:
    """Dynamic programming on how many of the latest glasses in a row have been drunk."""
    _, *amounts = map(int, stdin.split())
    none = one = two = 0
    for amount in amounts:
        none, one, two = max(none, one, two), none + amount, one + amount
    return str(max(none, one, two))
