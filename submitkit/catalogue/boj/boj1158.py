"""요세푸스 문제"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 5000)
    k = x.int(1, n)


def solution(stdin: str) -> str:
    """Step through a list of those who are left, modulo its length."""
    n, k = map(int, stdin.split())
    people, removed, at = list(range(1, n + 1)), [], 0
    while people:
        at = (at + k - 1) % len(people)
        removed.append(people.pop(at))
    return f"<{', '.join(map(str, removed))}>"
