"""후위 표기식"""

import re
from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

MAX_SIZE = 25


def describe(x: X) -> None:
    infix = x.word((1, 100), ascii_uppercase + "+-*/()")
    x.build(some_brackets, no_brackets, deep_brackets, needless_brackets, always=True)
    letters = re.findall("[A-Z]", infix)
    assert len(set(letters)) == len(letters) and is_expression(infix), (
        "the expression must be well formed, with no letter used twice"
    )


def is_expression(infix: str) -> bool:
    changes = 1
    while changes:
        infix, changes = re.subn(r"[A-Z][-+*/][A-Z]|\([A-Z]\)", "A", infix)
    return len(infix) == 1 and infix.isalpha()


def operands(rng: Random, text: str, room: int) -> list[str]:
    """Draw as many operands as fit, if each takes that much room."""
    return rng.sample(ascii_uppercase, min(26, len(text.strip()) // room + 1))


def some_brackets(rng: Random, text: str) -> str:
    """Neighbours are joined at random, and about half of the results get brackets."""
    parts = operands(rng, text, 3)
    while len(parts) > 1:
        at = rng.randrange(len(parts) - 1)
        joined = rng.choice("+-*/").join(parts[at : at + 2])
        parts[at : at + 2] = [rng.choice((joined, f"({joined})"))]
    return f"{parts[0]}\n"


def no_brackets(rng: Random, text: str) -> str:
    """Only precedence and the order from left to right decide."""
    first, *others = operands(rng, text, 2)
    return first + "".join(rng.choice("+-*/") + letter for letter in others) + "\n"


def deep_brackets(rng: Random, text: str) -> str:
    """Each pair of brackets lies within the next."""
    infix, *others = operands(rng, text, 4)
    for letter in others:
        inner = f"({infix})" if len(infix) > 1 else infix
        infix = rng.choice("+-*/").join(rng.sample((inner, letter), 2))
    return f"{infix}\n"


def needless_brackets(rng: Random, text: str) -> str:
    """Brackets are doubled, or stand around one letter or the whole."""
    parts = operands(rng, text, 6)
    pairs = (len(text.strip()) + 1) // 2 - len(parts)
    while pairs > 0 or len(parts) > 1:
        if rng.randrange(pairs + len(parts) - 1) < pairs:
            at = rng.randrange(len(parts))
            parts[at] = f"({parts[at]})"
            pairs -= 1
        else:
            at = rng.randrange(len(parts) - 1)
            parts[at : at + 2] = [rng.choice("+-*/").join(parts[at : at + 2])]
    return f"{parts[0]}\n"


def solution(stdin: str) -> str:
    """The shunting-yard algorithm."""
    postfix = []
    stack: list[str] = []
    for token in f"({stdin.strip()})":
        if token.isalpha():
            postfix.append(token)
        elif token == "(":
            stack.append(token)
        else:
            earlier = "*/" if token in "*/" else "+-*/"
            while stack[-1] in earlier:
                postfix.append(stack.pop())
            if token == ")":
                stack.pop()
            else:
                stack.append(token)
    return "".join(postfix)
