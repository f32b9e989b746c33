"""[PCCE 기출문제] 4번 / 병과분류"""

from random import Random
from string import ascii_lowercase, digits

from submitkit.catalogue import X

DEPARTMENTS = {
    "_eye": "Ophthalmologyc",
    "head": "Neurosurgery",
    "infl": "Orthopedics",
    "skin": "Dermatology",
}


def describe(x: X) -> None:
    code = x.word((4, 20), ascii_lowercase + digits + "_")
    x.build(a_known_ending, a_misleading_code)


def a_known_ending(rng: Random, text: str) -> str:
    """The code ends as one of the departments."""
    return text.strip()[4:] + rng.choice(list(DEPARTMENTS))


def a_misleading_code(rng: Random, text: str) -> str:
    """A department's ending stands at the start, and the true end has only part of one."""
    first, last = rng.choices(list(DEPARTMENTS), k=2)
    return first + text.strip()[8:] + rng.choice("ax_") + last[1:]


def solution(stdin: str) -> str:
    return DEPARTMENTS.get(stdin.strip()[-4:], "direct recommendation")
