"""균형잡힌 세상"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X

CLOSING = {"(": ")", "[": "]"}


def describe(x: X) -> None:
    # The statement does not bound the number of lines. A full stop after spaces is an ordinary
    # line, which `until` would take for the last, so the builders write the last line themselves.
    lines = x.texts((2, 1000), r"[a-zA-Z ()\[\]]{0,99}\.")
    x.build(nearly_balanced, any_brackets, longest_lines, always=True)
    assert lines[-1] == ".", "the last line must be a single full stop"


def nearly_balanced(rng: Random, text: str) -> list[str]:
    """Each line is balanced, or is one slip away from it."""
    lines = []
    for drawn in text.splitlines()[1:]:
        length = rng.randint(1, min(99, 2 * len(drawn)))
        lines.append(with_a_slip(rng, balanced(rng, length, rng.choice((0, 0.2, 0.6)))))
    return [*lines, "."]


def any_brackets(rng: Random, text: str) -> list[str]:
    """Brackets come in any order, and some lines have only letters or only spaces."""
    lines = []
    for drawn in text.splitlines()[1:]:
        letters = rng.choice(("()[]", "()", "[]", "([", ")]", "()[] aZ", ascii_letters, " "))
        length = rng.randint(1, min(99, len(drawn)))
        lines.append("".join(rng.choices(letters, k=length)) + ".")
    return [*lines, "."]


def longest_lines(rng: Random, text: str) -> list[str]:
    """Each line has 100 characters, and some nest as deep as they can."""
    lines = []
    for _ in text.splitlines()[1:]:
        opened = rng.choices("([", k=rng.choice((0, 25, 49)))
        inside = balanced(rng, 99 - 2 * len(opened), 0.2)
        closed = [CLOSING[bracket] for bracket in reversed(opened)]
        lines.append(with_a_slip(rng, opened + inside + closed))
    return [*lines, "."]


def balanced(rng: Random, length: int, share_of_text: float) -> list[str]:
    line: list[str] = []
    due: list[str] = []
    while room := length - len(line) - len(due):
        if room == 1 or rng.random() < share_of_text:
            line.append(rng.choice((" ", rng.choice(ascii_letters))))
        elif due and rng.randint(0, 1):
            line.append(due.pop())
        else:
            line.append(rng.choice("(["))
            due.append(CLOSING[line[-1]])
    return line + due[::-1]


def with_a_slip(rng: Random, line: list[str]) -> str:
    """Change a character, swap two or do nothing, and end the line."""
    place = rng.randrange(len(line))
    slip = rng.choice(("none", "change", "swap"))
    if slip == "change":
        line[place] = rng.choice("()[] ")
    elif slip == "swap":
        line[place - 1], line[place] = line[place], line[place - 1]
    return "".join(line) + "."


def solution(stdin: str) -> str:
    """Keep a stack of the closing brackets that are due."""
    lines = stdin.splitlines()
    return "\n".join("yes" if is_balanced(line) else "no" for line in lines[: lines.index(".")])


def is_balanced(line: str) -> bool:
    due = []
    for character in line:
        if character in CLOSING:
            due.append(CLOSING[character])
        elif character in ")]" and (not due or due.pop() != character):
            return False
    return not due
