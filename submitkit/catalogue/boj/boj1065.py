"""한수"""

from submitkit.catalogue import X

MAX_SIZE = 1000


def describe(x: X) -> None:
    last = x.size(1, 1000)


def has_even_steps(number: int) -> bool:
    digits = list(map(int, str(number)))
    return len({b - a for a, b in zip(digits, digits[1:])}) <= 1


def solution(stdin: str) -> str:
    """Test every number."""
    return str(sum(map(has_even_steps, range(1, int(stdin) + 1))))
