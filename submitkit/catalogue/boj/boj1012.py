"""유기농 배추"""

from collections.abc import Callable, Iterator
from random import Random

from submitkit.catalogue import X

Cell = tuple[int, int]


def describe(x: X) -> None:
    # The statement does not bound the number of test cases.
    cases = x.size(1, 15)
    for _ in x.rows(cases):
        width = x.size(1, 50)
        height = x.size(1, 50)
        cabbages = x.size(1, width * height)
        for _ in x.rows(cabbages):
            column = x.int(0, width - 1)
            row = x.int(0, height - 1)
            x.unique(column, row)
    x.build(ragged_patches, checkerboards, winding_beds)


def fields(text: str) -> Iterator[tuple[int, int, set[Cell]]]:
    numbers = map(int, text.split())
    for _ in range(next(numbers)):
        width, height, count = next(numbers), next(numbers), next(numbers)
        yield width, height, {(next(numbers), next(numbers)) for _ in range(count)}


def replanted(rng: Random, text: str, is_planted: Callable[[int, int], bool]) -> list[object]:
    lines: list[object] = [text.split()[0]]
    for width, height, _ in fields(text):
        cells = [(a, b) for a in range(width) for b in range(height) if is_planted(a, b)]
        cells = cells or [(0, 0)]
        rng.shuffle(cells)
        lines += [(width, height, len(cells)), *cells]
    return lines


def ragged_patches(rng: Random, text: str) -> list[object]:
    return replanted(rng, text, lambda a, b: rng.random() < 0.55)


def checkerboards(rng: Random, text: str) -> list[object]:
    """Cabbages touch only at their corners, which gives the most patches."""
    return replanted(rng, text, lambda a, b: (a + b) % 2 == 0)


def winding_beds(rng: Random, text: str) -> list[object]:
    """Every other row is planted, and the rows of a full field join at alternate ends."""
    return replanted(rng, text, lambda a, b: b % 2 == 0 or a == (49 if b % 4 == 1 else 0))


def solution(stdin: str) -> str:
    """Flood fill."""
    answers = []
    for _, _, cabbages in fields(stdin):
        patches = 0
        while cabbages:
            patches += 1
            stack = [cabbages.pop()]
            while stack:
                a, b = stack.pop()
                for near in (a - 1, b), (a + 1, b), (a, b - 1), (a, b + 1):
                    if near in cabbages:
                        cabbages.remove(near)
                        stack.append(near)
        answers.append(patches)
    return "\n".join(map(str, answers))
