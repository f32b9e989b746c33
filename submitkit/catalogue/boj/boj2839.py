"""설탕 배달"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 100


def describe(x: X) -> None:
    n = x.size(3, 5000)
    x.build(a_little_less)


def a_little_less(rng: Random, text: str) -> str:
    """The largest weight is then no multiple of five."""
    return f"{max(3, int(text) - rng.randint(1, 4))}\n"


def solution(stdin: str) -> str:
    """Try as many large bags as possible first."""
    n = int(stdin)
    for large in range(n // 5, -1, -1):
        small, left = divmod(n - 5 * large, 3)
        if left == 0:
            return str(large + small)
    return "-1"
