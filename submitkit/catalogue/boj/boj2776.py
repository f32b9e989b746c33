"""암기왕"""

from collections.abc import Iterator
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the number of test cases, so they share the size of a full one.
    cases = x.size(1, 10)
    for _ in x.rows(cases):
        n = x.size(1, 1_000_000, total=1_000_000)
        x.line()
        seen = x.ints(n, -(2**31), 2**31 - 1)
        x.line()
        m = x.size(1, 1_000_000, total=1_000_000)
        x.line()
        asked = x.ints(m, -(2**31), 2**31 - 1)
    x.build(hits_and_near_misses, the_same_numbers_in_every_case)


def notebooks(text: str) -> Iterator[tuple[list[str], list[str]]]:
    lines = text.strip().splitlines()
    return zip(map(str.split, lines[2::4]), map(str.split, lines[4::4]))


def hits_and_near_misses(rng: Random, text: str) -> list[object]:
    lines: list[object] = [text.split(maxsplit=1)[0]]
    for seen, asked in notebooks(text):
        flips = rng.choices([0, 1], k=len(asked))
        near = [int(one) ^ flip for one, flip in zip(rng.choices(seen, k=len(asked)), flips)]
        lines += [len(seen), seen, len(near), near]
    return lines


def the_same_numbers_in_every_case(rng: Random, text: str) -> list[object]:
    """Numbers repeat, and one that was seen in an earlier case may be missing from this one."""
    lines: list[object] = [text.split(maxsplit=1)[0]]
    for seen, asked in notebooks(text):
        pool = range(-len(seen) // 2, len(seen) // 2 + 1)
        lines += [len(seen), rng.choices(pool, k=len(seen))]
        lines += [len(asked), rng.choices(pool, k=len(asked))]
    return lines


def solution(stdin: str) -> str:
    """Look each number up in a set."""
    answers = []
    for seen, asked in notebooks(stdin):
        known = set(seen)
        answers += ["1" if number in known else "0" for number in asked]
    return "\n".join(answers)
