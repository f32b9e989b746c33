"""신입 사원"""

import re
from collections.abc import Callable
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    cases = x.size(1, 20)
    has_ties = False
    for _ in x.rows(cases):
        n = x.size(1, 100_000)
        ranks = x.grid(n, 2, range(1, n + 1))
        has_ties |= any(len(set(column)) < n for column in zip(*ranks))
    x.build(random_ranks, nearly_opposite_ranks, equal_ranks, always=True)
    assert not has_ties, "no two applicants may share a rank in the same test"


def ranked(rng: Random, text: str, score: Callable[[int], float]) -> list[object]:
    """Rank the interviews by a score that may depend on the rank of the paper."""
    cases, *sizes = re.findall(r"(?m)^\d+$", text)
    built: list[object] = [cases]
    blocks: dict[int, str] = {}
    for n in map(int, sizes):
        if n not in blocks or n < 1000:  # A large test case is used again, to save time.
            papers = sorted(range(1, n + 1), key=score)
            people = [f"{paper} {interview}" for interview, paper in enumerate(papers, 1)]
            blocks[n] = "\n".join(rng.sample(people, n))
        built += [n, blocks[n]]
    return built


def random_ranks(rng: Random, text: str) -> list[object]:
    """The two ranks have nothing to do with each other."""
    return ranked(rng, text, lambda _: rng.random())


def nearly_opposite_ranks(rng: Random, text: str) -> list[object]:
    """Most are hired, so a search for somebody better seldom ends early."""
    return ranked(rng, text, lambda paper: 3 * rng.random() - paper)


def equal_ranks(rng: Random, text: str) -> list[object]:
    """Only one is hired."""
    return ranked(rng, text, lambda paper: paper)


def solution(stdin: str) -> str:
    """In the order of the papers, count each new best interview."""
    numbers = map(int, stdin.split())
    answers = []
    for _ in range(next(numbers)):
        n = next(numbers)
        interviews = [0] * n
        for _, paper, interview in zip(range(n), numbers, numbers):
            interviews[paper - 1] = interview
        best, hired = n + 1, 0
        for interview in interviews:
            if interview < best:
                best = interview
                hired += 1
        answers.append(hired)
    return "\n".join(map(str, answers))
