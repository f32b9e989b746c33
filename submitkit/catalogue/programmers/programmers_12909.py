"""올바른 괄호"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 20


def describe(x: X) -> None:
    x.word((1, 100_000), "()")
    x.build(matched_pairs, deeply_nested_pairs, two_brackets_swapped)


def matched_pairs(rng: Random, s: str) -> str:
    brackets: list[str] = []
    for _ in range((len(s) + 1) // 2):
        place = rng.randint(0, len(brackets))
        brackets[place:place] = "()"
    return "".join(brackets)


def deeply_nested_pairs(rng: Random, s: str) -> str:
    pairs = (len(s) + 1) // 2
    return "(" * pairs + ")" * pairs


def two_brackets_swapped(rng: Random, s: str) -> str:
    brackets = list(matched_pairs(rng, s))
    opening = rng.choice([i for i, bracket in enumerate(brackets) if bracket == "("])
    closing = rng.choice([i for i, bracket in enumerate(brackets) if bracket == ")"])
    brackets[opening], brackets[closing] = ")", "("
    return "".join(brackets)


def solution(s: str) -> bool:
    """No bracket may close while none is open, and none may stay open."""
    depth = 0
    for bracket in s:
        depth += 1 if bracket == "(" else -1
        if depth < 0:
            return False
    return depth == 0
