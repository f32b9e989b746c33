"""OX퀴즈"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    for _ in x.rows((1, 10)):
        with x.string(" "):
            left = x.int(-10_000, 10_000)
            sign = x.pick("+", "-")
            right = x.int(-10_000, 10_000)
            x.pick("=")
            claimed = x.int(-20_000, 20_000)
    x.build(true_or_nearly)


def true_or_nearly(rng: Random, quiz: list[str]) -> list[str]:
    """Each claim is right, or has the wrong sign, or is the other operation's result."""
    made = []
    for question in quiz:
        left, sign, right, *_ = question.split()
        a, b = int(left), int(right)
        made.append(f"{a} {sign} {b} = {rng.choice([a + b, a - b, a + b, a - b, b - a, -a - b])}")
    return made


def solution(quiz: list[str]) -> list[str]:
    marks = []
    for question in quiz:
        left, sign, right, _, claimed = question.split()
        value = int(left) + int(right) if sign == "+" else int(left) - int(right)
        marks.append("O" if value == int(claimed) else "X")
    return marks
