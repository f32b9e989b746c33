"""스킬트리"""

from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.word((1, 26), ascii_uppercase, distinct=True)
    for _ in x.rows((1, 20)):
        x.word((2, 26), ascii_uppercase, distinct=True)
    x.build(trees_nearly_in_order)


def trees_nearly_in_order(rng: Random, skill: str, trees: list[str]) -> tuple[str, list[str]]:
    built = []
    for tree in trees:
        letters = list(skill[: rng.randint(1, len(skill))])
        for letter in tree:
            if letter not in skill:
                letters.insert(rng.randint(0, len(letters)), letter)
        if rng.randrange(2):  # One skill is moved, or else left out.
            moved = letters.pop(rng.randrange(len(letters)))
            if rng.randrange(2):
                letters.insert(rng.randint(0, len(letters)), moved)
        built.append("".join(letters) if len(letters) >= 2 else tree)
    return skill, built


def solution(skill: str, skill_trees: list[str]) -> int:
    """Without its free skills, a tree must be a prefix of the order."""
    orders = ["".join(letter for letter in tree if letter in skill) for tree in skill_trees]
    return sum(skill.startswith(order) for order in orders)
