"""스티커"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The number of test cases is left open, so their total size is kept moderate.
    cases = x.size(1, 100)
    for _ in x.rows(cases):
        n = x.size(1, 100_000, total=300_000)
        scores = x.grid(2, n, range(101))
    x.build(few_high_scores)


def few_high_scores(rng: Random, text: str) -> list[object]:
    """It often pays to leave a column out."""
    cases, *lines = text.splitlines()
    built: list[object] = [cases]
    for n in map(int, lines[::3]):
        built += [n, *(rng.choices((0, 1, 2, 3, 90, 100), k=n) for _ in range(2))]
    return built


def solution(stdin: str) -> str:
    """Dynamic programming over the columns, by the row that the last one may have used."""
    lines = stdin.splitlines()
    answers = []
    for upper, lower in zip(lines[2::3], lines[3::3]):
        top = bottom = 0
        for high, low in zip(map(int, upper.split()), map(int, lower.split())):
            top, bottom = max(top, bottom + high), max(bottom, top + low)
        answers.append(max(top, bottom))
    return "\n".join(map(str, answers))
