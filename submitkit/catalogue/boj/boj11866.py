"""요세푸스 문제 0"""

from collections import deque

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    n = x.size(1, 1000)
    k = x.int(1, n)


def solution(stdin: str) -> str:
    """Turn the circle as a deque."""
    n, k = map(int, stdin.split())
    circle, removed = deque(range(1, n + 1)), []
    while circle:
        circle.rotate(-k)
        removed.append(circle.pop())
    return "<" + ", ".join(map(str, removed)) + ">"
