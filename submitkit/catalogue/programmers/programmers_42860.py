"""조이스틱"""

from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    x.word((1, 20), ascii_uppercase)
    x.build(many_letters_already_right)


def many_letters_already_right(rng: Random, name: str) -> str:
    kept = rng.sample(range(len(name)), rng.randint(0, (len(name) + 1) // 2))
    return "".join(letter if i in kept else "A" for i, letter in enumerate(name))


def solution(name: str) -> int:
    """The cursor skips one run of A's. It covers both sides of it, the shorter side twice."""
    turns = sum(min(step, 26 - step) for step in map(ascii_uppercase.index, name))
    routes = []
    for right in range(len(name)):
        left = len(name[right + 1 :].lstrip("A"))
        routes.append(left + right + min(left, right))
    return turns + min(routes)
