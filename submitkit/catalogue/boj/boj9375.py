"""패션왕 신해빈"""

from collections import Counter
from collections.abc import Iterator
from math import prod
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    cases = x.size(1, 100)
    for _ in x.rows(cases):
        clothes = x.size(0, 30)
        for _ in x.rows(clothes):
            name = x.word((1, 20), ascii_lowercase)
            kind = x.word((1, 20), ascii_lowercase)
            x.unique(name)
    x.build(shared_kinds, every_kind_different)


def cases_in(text: str) -> Iterator[list[list[str]]]:
    lines = iter(text.strip().splitlines()[1:])
    for count in lines:
        yield [next(lines).split() for _ in range(int(count))]


def shared_kinds(rng: Random, text: str) -> list[object]:
    """A few kinds come in every test case, and some differ only in their last letter."""
    lines: list[object] = [text.split()[0]]
    for clothes in cases_in(text):
        kinds = ["a", "ab", "b", "c" * 20, "c" * 19 + "d", "ba"][: rng.randint(1, 6)]
        lines += [len(clothes), *((name, rng.choice(kinds)) for name, _ in clothes)]
    return lines


def every_kind_different(rng: Random, text: str) -> list[object]:
    """The answer is the highest possible, since the names also serve as the kinds."""
    lines: list[object] = [text.split()[0]]
    for clothes in cases_in(text):
        names = [name for name, _ in clothes]
        lines += [len(names), *zip(names, reversed(names))]
    return lines


def solution(stdin: str) -> str:
    """Multiply the choices for each kind, counting none as a choice, and take off the empty one."""
    counts = (Counter(kind for _, kind in clothes) for clothes in cases_in(stdin))
    return "\n".join(str(prod(count + 1 for count in one.values()) - 1) for one in counts)
