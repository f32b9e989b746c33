"""에라토스테네스의 체"""

from submitkit.catalogue import X

MAX_SIZE = 60


def describe(x: X) -> None:
    n = x.size(2, 1000)
    k = x.int(1, n - 1)


def solution(stdin: str) -> str:
    """Run the sieve. A dictionary keeps the order in which its keys first came."""
    n, k = map(int, stdin.split())
    erased: dict[int, None] = {}
    for number in range(2, n + 1):
        if number not in erased:
            erased.update(dict.fromkeys(range(number, n + 1, number)))
    return str(list(erased)[k - 1])
