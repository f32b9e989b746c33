"""줄 서는 방법"""

from math import factorial
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    n = x.size(1, 20)
    x.int(1, factorial(n))
    x.build(the_last_line_with_its_leader, the_first_line_with_its_leader)


def the_last_line_with_its_leader(rng: Random, n: int, k: int) -> tuple[int, int]:
    """Here and at the next line, an error of one or a rounded quotient changes the answer."""
    return n, rng.randint(1, n) * factorial(n - 1)


def the_first_line_with_its_leader(rng: Random, n: int, k: int) -> tuple[int, int]:
    return n, rng.randrange(n) * factorial(n - 1) + 1


def solution(n: int, k: int) -> list[int]:
    """Each choice of the next person leads as many lines as the others can form."""
    waiting, line, skipped = list(range(1, n + 1)), [], k - 1
    while waiting:
        index, skipped = divmod(skipped, factorial(len(waiting) - 1))
        line.append(waiting.pop(index))
    return line
