"""성격 유형 검사하기"""

from collections import Counter

from submitkit.catalogue import X

INDICATORS = [("R", "T"), ("C", "F"), ("J", "M"), ("A", "N")]


def describe(x: X) -> None:
    questions = [a + b for a, b in INDICATORS] + [b + a for a, b in INDICATORS]
    survey = [x.pick(questions) for _ in x.rows((1, 1000))]
    x.ints(len(survey), 1, 7)


def solution(survey: list[str], choices: list[int]) -> str:
    scores: Counter[str] = Counter()
    for question, choice in zip(survey, choices):
        scores[question[0] if choice < 4 else question[1]] += abs(choice - 4)
    # Each pair is in alphabetical order, so its first type wins a tie.
    return "".join(a if scores[a] >= scores[b] else b for a, b in INDICATORS)
