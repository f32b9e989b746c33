"""색종이 만들기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 16


def describe(x: X) -> None:
    n = x.size(2, 128, where=lambda side: side & (side - 1) == 0)
    paper = x.grid(n, n, [0, 1])
    x.build(squares_of_all_sizes, one_odd_cell)


def patchwork(rng: Random, side: int, is_cut: bool) -> list[list[int]]:
    if side == 1 or not is_cut:
        colour = rng.randrange(2)
        return [[colour] * side for _ in range(side)]
    a, b, c, d = (patchwork(rng, side // 2, rng.randrange(3) > 0) for _ in range(4))
    return [left + right for left, right in zip(a + c, b + d)]


def squares_of_all_sizes(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return [n, *patchwork(rng, n, True)]


def one_odd_cell(rng: Random, text: str) -> list[object]:
    """The paper has one colour but for a single cell."""
    n = int(text.split()[0])
    paper = patchwork(rng, n, False)
    rng.choice(paper)[rng.randrange(n)] ^= 1
    return [n, *paper]


def solution(stdin: str) -> str:
    """Quarter each square that has both colours."""
    n, *cells = map(int, stdin.split())
    counts, squares = [0, 0], [(0, 0, n)]
    for top, left, side in squares:
        colours = {cells[(top + i) * n + left + j] for i in range(side) for j in range(side)}
        if len(colours) == 1:
            counts[colours.pop()] += 1
        else:
            half = side // 2
            squares.extend((top + i, left + j, half) for i in (0, half) for j in (0, half))
    return f"{counts[0]}\n{counts[1]}"
