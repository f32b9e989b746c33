"""음식물 피하기"""

from itertools import product
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    height = x.size(1, 100)
    width = x.size(1, 100)
    scraps = x.size(1, height * width)
    for _ in x.rows(scraps):
        row = x.int(1, height)
        column = x.int(1, width)
        x.unique(row, column)
    x.build(heaps_of_many_shapes, a_winding_heap, a_full_floor)


def heaps_of_many_shapes(rng: Random, text: str) -> list[object]:
    """A little over half of the floor is covered, where heaps are large but still apart."""
    height, width = map(int, text.split()[:2])
    cells = floor(height, width)
    return written(rng, height, width, rng.sample(cells, max(1, len(cells) * 55 // 100)))


def a_winding_heap(rng: Random, text: str) -> list[object]:
    """One thin heap winds over the whole floor."""
    height, width = map(int, text.split()[:2])
    cells = [
        (row, column)
        for row, column in floor(height, width)
        if row % 2 or column == (width if row % 4 else 1)
    ]
    return written(rng, height, width, cells)


def a_full_floor(rng: Random, text: str) -> list[object]:
    """Every square is covered, so a recursive search goes deepest."""
    height, width = map(int, text.split()[:2])
    return written(rng, height, width, floor(height, width))


def floor(height: int, width: int) -> list[tuple[int, int]]:
    return list(product(range(1, height + 1), range(1, width + 1)))


def written(rng: Random, height: int, width: int, cells: list[tuple[int, int]]) -> list[object]:
    rng.shuffle(cells)
    return [(height, width, len(cells)), *cells]


def solution(stdin: str) -> str:
    """Flood each heap in four directions."""
    _, _, _, *numbers = map(int, stdin.split())
    scraps = set(zip(numbers[::2], numbers[1::2]))
    sizes = []
    while scraps:
        heap = [scraps.pop()]
        for row, column in heap:
            for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if cell in scraps:
                    scraps.remove(cell)
                    heap.append(cell)
        sizes.append(len(heap))
    return str(max(sizes))
