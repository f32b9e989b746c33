"""주사위 게임 3"""

from collections import Counter
from math import prod

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(1, 6)
    b = x.int(1, 6)
    c = x.int(1, 6)
    d = x.int(1, 6)


def solution(a: int, b: int, c: int, d: int) -> int:
    """Order the faces by how often they occur."""
    (p, most), *rest = Counter([a, b, c, d]).most_common()
    others = [face for face, _ in rest]
    if most == 4:
        return 1111 * p
    if most == 3:
        return (10 * p + others[0]) ** 2
    if most == 1:
        return min(a, b, c, d)
    return (p + others[0]) * abs(p - others[0]) if len(others) == 1 else prod(others)
