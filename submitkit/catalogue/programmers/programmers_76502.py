"""괄호 회전하기"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE WA"
MAX_SIZE = 14
CLOSERS = {"(": ")", "[": "]", "{": "}"}


def describe(x: X) -> None:
    x.word((1, 1000), "()[]{}")
    x.build(a_rotated_right_string, two_neighbours_swapped)


def a_rotated_right_string(rng: Random, s: str) -> str:
    built = ""
    for pair in rng.choices(["()", "[]", "{}"], k=max(1, len(s) // 2)):
        at = rng.choice([0, rng.randint(0, len(built))])
        built = built[:at] + pair + built[at:]
    shift = rng.randrange(len(built))
    return built[shift:] + built[:shift]


def two_neighbours_swapped(rng: Random, s: str) -> str:
    """The counts still match, but two pairs may cross."""
    s = a_rotated_right_string(rng, s)
    at = rng.choice([i for i in range(len(s) - 1) if s[i] != s[i + 1]])
    return s[:at] + s[at + 1] + s[at] + s[at + 2 :]


def solution(s: str) -> int:
    return sum(is_right(s[shift:] + s[:shift]) for shift in range(len(s)))


def is_right(s: str) -> bool:
    awaited = []
    for bracket in s:
        if bracket in CLOSERS:
            awaited.append(CLOSERS[bracket])
        elif not awaited or awaited.pop() != bracket:
            return False
    return not awaited
