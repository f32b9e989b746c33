"""카드 정렬하기"""

from heapq import heapify, heappop, heappush

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    for _ in x.rows(n):
        cards = x.int(1, 1000)


def solution(stdin: str) -> str:
    """Always merge the two smallest piles, as in Huffman's code."""
    _, *piles = map(int, stdin.split())
    heapify(piles)
    comparisons = 0
    while len(piles) > 1:
        merged = heappop(piles) + heappop(piles)
        comparisons += merged
        heappush(piles, merged)
    return str(comparisons)
