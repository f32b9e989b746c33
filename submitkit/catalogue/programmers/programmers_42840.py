"""모의고사"""

from itertools import cycle

from submitkit.catalogue import X

MAX_SIZE = 50
PATTERNS = [[1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]]


def describe(x: X) -> None:
    x.ints((1, 10_000), 1, 5)


def solution(answers: list[int]) -> list[int]:
    scores = [
        sum(guess == answer for guess, answer in zip(cycle(pattern), answers))
        for pattern in PATTERNS
    ]
    return [student for student, score in enumerate(scores, 1) if score == max(scores)]
