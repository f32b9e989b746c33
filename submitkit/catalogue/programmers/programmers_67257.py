"""수식 최대화"""

import re
from itertools import permutations
from math import prod
from operator import add, mul, sub
from random import Random

from submitkit.catalogue import X

NUMBER = "([0-9]|[1-9][0-9]|[1-9][0-9][0-9])"
OPERATIONS = {"+": add, "-": sub, "*": mul}


def describe(x: X) -> None:
    expression = x.text(NUMBER + "([-+*]" + NUMBER + "){1,49}")
    x.build(within_the_limits, always=True)
    assert len(expression) <= 100 and cannot_overflow(expression), (
        "expression must have at most 100 characters, and stay safely below 2^63"
    )


def within_the_limits(rng: Random, expression: str) -> str:
    expression = expression[:100].rstrip("+-*")
    while not cannot_overflow(expression):
        at = rng.choice([i for i, symbol in enumerate(expression) if symbol == "*"])
        expression = expression[:at] + rng.choice("+-") + expression[at + 1 :]
    return expression


def cannot_overflow(expression: str) -> bool:
    """This bounds every value in every order. It also refuses a few expressions that just fit."""
    sums = [sum(map(int, re.split("[-+]", factor))) for factor in expression.split("*")]
    return prod(max(1, total) for total in sums) < 2**63


def solution(expression: str) -> int:
    return max(abs(evaluate(expression, order)) for order in permutations(OPERATIONS))


def evaluate(expression: str, order: tuple[str, ...]) -> int:
    """The first operator in the order binds the most loosely."""
    if not order:
        return int(expression)
    value, *others = (evaluate(part, order[1:]) for part in expression.split(order[0]))
    for other in others:
        value = OPERATIONS[order[0]](value, other)
    return value
