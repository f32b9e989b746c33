"""테트로미노"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    height = x.size(4, 500)
    width = x.size(4, 500)
    paper = x.grid(height, width, range(1, 1001))
    x.build(one_best_piece, a_best_piece_in_the_last_corner)


def all_pieces() -> list[list[tuple[int, int]]]:
    """Grow the 19 pieces cell by cell. Each touches row 0 and column 0."""
    pieces = {frozenset([(0, 0)])}
    for _ in range(3):
        grown = set()
        for piece in pieces:
            near = {(i + a, j + b) for i, j in piece for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]}
            for row, column in near - piece:
                cells = piece | {(row, column)}
                grown.add(frozenset((i - min(row, 0), j - min(column, 0)) for i, j in cells))
        pieces = grown
    return sorted(map(sorted, pieces))


def planted(rng: Random, text: str, is_in_corner: bool) -> list[object]:
    height, width = map(int, text.split(maxsplit=2)[:2])
    paper = [rng.choices(range(1, 900), k=width) for _ in range(height)]
    piece = rng.choice(all_pieces())
    top, left = height - 1 - max(i for i, _ in piece), width - 1 - max(j for _, j in piece)
    if not is_in_corner:
        top, left = rng.randint(0, top), rng.randint(0, left)
    for i, j in piece:
        paper[top + i][left + j] = rng.randint(900, 1000)
    return [(height, width), *paper]


def one_best_piece(rng: Random, text: str) -> list[object]:
    return planted(rng, text, False)


def a_best_piece_in_the_last_corner(rng: Random, text: str) -> list[object]:
    return planted(rng, text, True)


def solution(stdin: str) -> str:
    """Try every piece in every place."""
    height, width, *numbers = map(int, stdin.split())
    paper = [numbers[i * width : (i + 1) * width] for i in range(height)]
    best = 0
    for piece in all_pieces():
        for top in range(height - max(i for i, _ in piece)):
            covered = zip(*(paper[top + i][j:] for i, j in piece))
            best = max(best, max(map(sum, covered)))
    return str(best)
