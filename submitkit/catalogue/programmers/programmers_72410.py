"""신규 아이디 추천"""

import re
from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X

UNNOTICED = "RE"
MAX_SIZE = 40


def describe(x: X) -> None:
    x.word((1, 1000), ascii_letters + digits + "-_.~!@#$%^&*()=+[{]}:?,<>/")
    x.build(some_dots, mostly_dots)


def some_dots(rng: Random, new_id: str) -> str:
    return "".join(rng.choice([letter, letter, "."]) for letter in new_id)


def mostly_dots(rng: Random, new_id: str) -> str:
    return "".join(rng.choice([letter, ".", ".", "."]) for letter in new_id)


def solution(new_id: str) -> str:
    name = re.sub(r"[^a-z0-9_.-]", "", new_id.lower())
    name = re.sub(r"\.+", ".", name).strip(".") or "a"
    name = name[:15].rstrip(".")
    return name.ljust(3, name[-1])
