"""체육복"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 20

Students = list[int]


def describe(x: X) -> None:
    n = x.size(2, 30)
    x.ints((1, n), 1, n, distinct=True)
    x.ints((1, n), 1, n, distinct=True)
    x.build(borrowers_and_lenders_in_turn)


def borrowers_and_lenders_in_turn(
    rng: Random, n: int, lost: Students, reserve: Students
) -> tuple[int, Students, Students]:
    """Here it matters who borrows first, and from which side."""
    first, last = sorted(rng.sample(range(1, n + 1), 2))
    row = range(first, last + 1)
    lost, reserve = rng.sample([list(row[::2]), list(row[1::2])], 2)
    rng.shuffle(lost)
    rng.shuffle(reserve)
    return n, lost, reserve


def solution(n: int, lost: Students, reserve: Students) -> int:
    """From the lowest number up, each lender helps the lower neighbour if that one is in need."""
    in_need = set(lost) - set(reserve)
    for lender in sorted(set(reserve) - set(lost)):
        if lender - 1 in in_need:
            in_need.remove(lender - 1)
        else:
            in_need.discard(lender + 1)
    return n - len(in_need)
