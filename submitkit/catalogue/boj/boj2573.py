"""빙산"""

from collections.abc import Iterable
from random import Random

from submitkit.catalogue import X

MOST_ICE = 10_000
STRIDE = 300  # A cell is known by its row times this, plus its column.
STEPS = -1, 1, -STRIDE, STRIDE


def describe(x: X) -> None:
    height = x.size(3, 300)
    width = x.size(3, 300)
    sea = x.grid(height, width, range(11), border=0)
    x.build(
        a_ragged_iceberg,
        a_block_of_any_heights,
        a_block_of_the_greatest_height,
        two_blocks_and_a_neck,
        a_winding_strip,
        always=True,
    )
    ice = ice_of(sea)
    assert 1 <= len(ice) <= MOST_ICE, "the iceberg must cover 1 to 10,000 cells"
    assert is_one_piece(ice), "the iceberg must start as one piece"


def ice_of(rows: Iterable[Iterable[int]]) -> dict[int, int]:
    return {i * STRIDE + j: ice for i, row in enumerate(rows) for j, ice in enumerate(row) if ice}


def is_one_piece(ice: dict[int, int]) -> bool:
    unseen = set(ice)
    piece = [unseen.pop()]
    for at in piece:
        for step in STEPS:
            if at + step in unseen:
                unseen.remove(at + step)
                piece.append(at + step)
    return not unseen


def inner_size(text: str) -> tuple[int, int]:
    height, width = map(int, text.split(maxsplit=2)[:2])
    return height - 2, width - 2


def in_the_sea(text: str, block: list[list[int]]) -> list[object]:
    """Put these heights in the last corner of the sea."""
    height, width = inner_size(text)
    rows = [[0]] * (height + 1 - len(block)) + block + [[0]]
    return [(height + 2, width + 2), *([0] * (width + 1 - len(row)) + row + [0] for row in rows)]


def a_ragged_iceberg(rng: Random, text: str) -> list[object]:
    """The ice grows from one cell in random directions, and so has bays and lakes."""
    height, width = inner_size(text)
    block = [[0] * width for _ in range(height)]
    shore = [(height // 2, width // 2)]
    left = min(MOST_ICE, height * width * 3 // 4 + 1)
    while left:
        i, j = shore.pop(rng.randrange(len(shore)))
        if 0 <= i < height and 0 <= j < width and not block[i][j]:
            block[i][j] = rng.randint(1, 10)
            left -= 1
            shore += [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]
    return in_the_sea(text, block)


def a_block_of_any_heights(rng: Random, text: str) -> list[object]:
    height, width = (min(100, side) for side in inner_size(text))
    return in_the_sea(text, [rng.choices(range(1, 11), k=width) for _ in range(height)])


def a_block_of_the_greatest_height(rng: Random, text: str) -> list[object]:
    """It takes many years to melt, and never splits."""
    height, width = (min(100, side) for side in inner_size(text))
    return in_the_sea(text, [[10] * width for _ in range(height)])


def two_blocks_and_a_neck(rng: Random, text: str) -> list[object]:
    """Lower ice lies between two high blocks, so the split comes late."""
    height, width = (min(100, side) for side in inner_size(text))
    row = [10] * width
    row[width // 2] = rng.randint(1, 5)
    return in_the_sea(text, [row] * height)


def a_winding_strip(rng: Random, text: str) -> list[object]:
    """The ice is one long path, which takes a recursive search very deep."""
    height, width = (min(140, side) for side in inner_size(text))
    full, gap = [10] * width, [0] * (width - 1)
    turns = [full, [*gap, 10], full, [10, *gap]]
    return in_the_sea(text, [turns[i % 4] for i in range(height)])


def solution(stdin: str) -> str:
    """Melt the shore year by year, and search the ice whenever some cell has gone."""
    ice = ice_of(map(int, line.split()) for line in stdin.splitlines()[1:])
    shore = {at for at in ice if any(at + step not in ice for step in STEPS)}
    year = 0
    while ice:
        year += 1
        for at in shore:
            ice[at] -= sum(at + step not in ice for step in STEPS)
        gone = {at for at in shore if ice[at] <= 0}
        for at in gone:
            del ice[at]
        shore -= gone
        shore |= {at + step for at in gone for step in STEPS if at + step in ice}
        if gone and ice and not is_one_piece(ice):
            return str(year)
    return "0"
