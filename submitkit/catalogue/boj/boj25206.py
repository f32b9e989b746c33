"""너의 평점은"""

from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X

POINTS = {"A+": 4.5, "A0": 4, "B+": 3.5, "B0": 3, "C+": 2.5, "C0": 2, "D+": 1.5, "D0": 1, "F": 0}


def describe(x: X) -> None:
    grades = []
    for _ in x.rows(20):
        subject = x.word((1, 50), ascii_letters + digits)
        x.unique(subject)
        credit = x.pick("1.0", "2.0", "3.0", "4.0")
        grade = x.pick(*POINTS, "P")
        grades.append(grade)
    x.build(all_passes_but_one, only_passes_and_fails)
    assert set(grades) != {"P"}, "at least one grade must not be P"


def with_grades(text: str, grades: list[str]) -> list[object]:
    return [(*line.split()[:2], grade) for line, grade in zip(text.splitlines(), grades)]


def all_passes_but_one(rng: Random, text: str) -> list[object]:
    """Only one subject counts."""
    grades = ["P"] * 20
    grades[rng.randrange(20)] = rng.choice([*POINTS])
    return with_grades(text, grades)


def only_passes_and_fails(rng: Random, text: str) -> list[object]:
    """The average is zero."""
    return with_grades(text, ["F", *rng.choices(("F", "P"), k=19)])


def solution(stdin: str) -> str:
    """A weighted mean of the subjects that have points."""
    words = stdin.split()
    graded = [
        (float(credit), POINTS[grade])
        for credit, grade in zip(words[1::3], words[2::3])
        if grade != "P"
    ]
    total = sum(credit * points for credit, points in graded)
    return f"{total / sum(credit for credit, _ in graded):.6f}"
