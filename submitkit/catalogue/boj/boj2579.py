"""계단 오르기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    stairs = x.size(1, 300)
    for _ in x.rows(stairs):
        score = x.int(1, 10_000)


def solution(stdin: str) -> str:
    """Dynamic programming over whether a stair is the first or the second of a run."""
    _, *scores = map(int, stdin.split())
    two_below, as_first, as_second = 0, 0, 0
    for score in scores:
        one_below = max(as_first, as_second)
        as_first, as_second = two_below + score, as_first + score
        two_below = one_below
    return str(max(as_first, as_second))
