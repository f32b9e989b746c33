"""괄호"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the number of test cases.
    cases = x.size(1, 1000)
    for _ in x.rows(cases):
        brackets = x.word((2, 50), "()")
    x.build(balanced_or_nearly, as_many_of_each_kind, deeply_nested)


def balanced(rng: Random, pairs: int) -> str:
    word = ""
    for _ in range(pairs):
        at = rng.randint(0, len(word))
        word = word[:at] + "()" + word[at:]
    return word


def balanced_or_nearly(rng: Random, text: str) -> list[object]:
    """Each string is balanced, and then may have one bracket replaced or dropped."""
    words = []
    for drawn in text.split()[1:]:
        word = balanced(rng, len(drawn) // 2)
        if rng.randrange(2):
            at = rng.randrange(len(word))
            word = word[:at] + rng.choice(["(", ")", ""]) + word[at + 1 :]
        words.append(word.ljust(2, ")"))
    return [len(words), *words]


def as_many_of_each_kind(rng: Random, text: str) -> list[object]:
    """The counts and both ends look right, so only the order inside decides."""
    insides = ["()" * (len(drawn) // 2 - 1) for drawn in text.split()[1:]]
    return [len(insides), *(f"({''.join(rng.sample(one, len(one)))})" for one in insides)]


def deeply_nested(rng: Random, text: str) -> list[object]:
    """All the opening brackets come first, and one closing bracket may be missing."""
    depths = [len(drawn) // 2 for drawn in text.split()[1:]]
    words = ["(" * depth + ")" * max(1, depth - rng.randrange(2)) for depth in depths]
    return [len(words), *words]


def solution(stdin: str) -> str:
    """The depth must never be negative, and must end at zero."""
    answers = []
    for word in stdin.split()[1:]:
        depths = list(accumulate(1 if bracket == "(" else -1 for bracket in word))
        answers.append("YES" if min(depths) == depths[-1] == 0 else "NO")
    return "\n".join(answers)
