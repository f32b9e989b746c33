"""개미 군단"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    hp = x.int(0, 1000)


def solution(hp: int) -> int:
    """Greedy: the strongest ants go first."""
    generals, rest = divmod(hp, 5)
    soldiers, workers = divmod(rest, 3)
    return generals + soldiers + workers
