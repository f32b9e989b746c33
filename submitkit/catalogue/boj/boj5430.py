"""AC"""

from collections import deque
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    cases = x.size(1, 100)
    for _ in x.rows(cases):
        program = x.word((1, 100_000, 700_000), "RD")
        x.line()
        n = x.size(0, 100_000, total=700_000)
        x.line()
        with x.string(",", brackets="[]"):
            values = x.ints(n, 1, 100)
    x.build(deletions_that_just_fit, mostly_reversals)


def deletions_that_just_fit(rng: Random, text: str) -> list[str]:
    """The array is left with one value or with none, or one deletion is too many."""
    lines = text.split()
    for at in range(1, len(lines), 3):
        deletions = int(lines[at + 1]) + rng.randint(-1, 1)
        lines[at] = program_with(rng, len(lines[at]), deletions)
    return lines


def mostly_reversals(rng: Random, text: str) -> list[str]:
    """The array stays long while it is reversed again and again."""
    lines = text.split()
    for at in range(1, len(lines), 3):
        deletions = rng.randint(0, int(lines[at + 1]) // 3)
        lines[at] = program_with(rng, len(lines[at]), deletions)
    return lines


def program_with(rng: Random, length: int, deletions: int) -> str:
    letters = list(("D" * deletions + "R" * length)[:length])
    rng.shuffle(letters)
    return "".join(letters)


def solution(stdin: str) -> str:
    """A deque, with a flag in place of each reversal."""
    _, *lines = stdin.split()
    return "\n".join(map(result, lines[::3], lines[2::3]))


def result(program: str, array: str) -> str:
    values = deque(filter(None, array.strip("[]").split(",")))
    is_reversed = False
    for letter in program:
        if letter == "R":
            is_reversed = not is_reversed
        elif not values:
            return "error"
        elif is_reversed:
            values.pop()
        else:
            values.popleft()
    return "[" + ",".join(reversed(values) if is_reversed else values) + "]"
