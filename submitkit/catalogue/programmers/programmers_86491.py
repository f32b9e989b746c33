"""최소직사각형"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    for _ in x.rows((1, 10_000)):
        x.int(1, 1000)
        x.int(1, 1000)


def solution(sizes: list[list[int]]) -> int:
    """Turn every card so that its longer side lies the same way."""
    return max(max(card) for card in sizes) * max(min(card) for card in sizes)
