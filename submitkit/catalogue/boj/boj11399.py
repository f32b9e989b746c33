"""ATM"""

from itertools import accumulate

from submitkit.catalogue import X


def describe(x: X) -> None:
    people = x.size(1, 1000)
    x.line()
    minutes = x.ints(people, 1, 1000)


def solution(stdin: str) -> str:
    """The quickest person goes first."""
    _, *minutes = map(int, stdin.split())
    return str(sum(accumulate(sorted(minutes))))
