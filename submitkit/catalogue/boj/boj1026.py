"""보물"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 50)
    x.line()
    a = x.ints(n, 0, 100)
    x.line()
    b = x.ints(n, 0, 100)


def solution(stdin: str) -> str:
    """Pair the smallest of one list with the largest of the other."""
    n, *numbers = map(int, stdin.split())
    return str(sum(a * b for a, b in zip(sorted(numbers[:n]), sorted(numbers[n:], reverse=True))))
