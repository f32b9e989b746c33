"""좌표 압축"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    x.line()
    coordinates = x.ints(n, -(10**9), 10**9)
    x.build(many_repeats)


def many_repeats(rng: Random, text: str) -> list[object]:
    n, *coordinates = text.split()
    return [n, rng.choices(coordinates[: len(coordinates) // 2 + 1], k=len(coordinates))]


def solution(stdin: str) -> str:
    """Number the different coordinates in sorted order."""
    _, *coordinates = map(int, stdin.split())
    rank = {coordinate: i for i, coordinate in enumerate(sorted(set(coordinates)))}
    return " ".join(str(rank[coordinate]) for coordinate in coordinates)
