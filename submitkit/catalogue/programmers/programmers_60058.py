"""괄호 변환"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20
FLIP = str.maketrans("()", ")(")


def describe(x: X) -> None:
    p = x.word((2, 1000), "()")
    x.build(in_any_order, many_short_parts, always=True)
    assert p.count("(") == p.count(")"), "p must have equal numbers of ( and )"


def in_any_order(rng: Random, p: str) -> str:
    brackets = list("()" * (len(p) // 2))
    rng.shuffle(brackets)
    return "".join(brackets)


def many_short_parts(rng: Random, p: str) -> str:
    return "".join(rng.choices(["()", ")("], k=len(p) // 2))


def solution(p: str) -> str:
    """Each balanced part adds something before the result of the rest, and maybe after it."""
    before = after = part = ""
    for bracket in p:
        part += bracket
        if part.count("(") != part.count(")"):
            continue
        # A part that cannot be split is right exactly if it starts by opening.
        if part[0] == "(":
            before += part
        else:
            before += "("
            after = ")" + part[1:-1].translate(FLIP) + after
        part = ""
    return before + after
