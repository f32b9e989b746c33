"""1로 만들기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 1000


def describe(x: X) -> None:
    n = x.size(1, 10**6)
    x.build(a_multiple_of_six, a_little_less)


def a_multiple_of_six(rng: Random, text: str) -> str:
    """Both divisions are possible, and either may be the better one."""
    return f"{max(6, int(text) // 6 * 6)}\n"


def a_little_less(rng: Random, text: str) -> str:
    """A large number is then not a round one."""
    n = int(text)
    return f"{n - rng.randint(0, n // 10)}\n"


def solution(stdin: str) -> str:
    """Breadth-first search down from the number."""
    reached, steps = {int(stdin)}, 0
    while 1 not in reached:
        divided = {n // divisor for n in reached for divisor in (2, 3) if n % divisor == 0}
        reached = divided | {n - 1 for n in reached}
        steps += 1
    return str(steps)
