"""H-Index"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    x.ints((1, 1000), 0, 10_000)
    x.build(few_citations)


def few_citations(rng: Random, citations: list[int]) -> list[int]:
    return [rng.randint(0, len(citations) + 1) for _ in citations]


def solution(citations: list[int]) -> int:
    """Rank the papers from the most cited, and count those cited at least as often as that."""
    ranked = enumerate(sorted(citations, reverse=True), 1)
    return sum(times >= rank for rank, times in ranked)
