"""신입 사원"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    cases = x.size(1, 20)
    for _ in x.rows(cases):
        n = x.size(1, 100_000)
        for _ in x.rows(n):
            paper = x.int(1, n, distinct=True)
            interview = x.int(1, n, distinct=True)
    x.build(nearly_opposite_ranks)


def nearly_opposite_ranks(rng: Random, text: str) -> list[object]:
    """Most are hired, so a search for somebody better seldom ends early."""
    cases, *lines = text.splitlines()
    built: list[object] = [cases]
    for n in (int(line) for line in lines if " " not in line):
        interviews = sorted(range(1, n + 1), key=lambda rank: 3 * rng.random() - rank)
        people = [f"{paper} {interview}" for paper, interview in enumerate(interviews, 1)]
        rng.shuffle(people)
        built += [n, *people]
    return built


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
