"""미로 탐색"""

from random import Random

from submitkit.catalogue import X

Cell = tuple[int, int]


def describe(x: X) -> None:
    n = x.size(2, 100)
    m = x.size(2, 100)
    maze = x.grid(n, m, "01", given={(0, 0): "1", (-1, -1): "1"})
    x.build(with_a_way_through, narrow_passages, winding_up_and_down, always=True)
    assert (n - 1, m - 1) in distances(open_cells(maze)), (
        "there must be a way from (1, 1) to (N, M)"
    )


def open_cells(maze: list[str]) -> set[Cell]:
    return {(r, c) for r, row in enumerate(maze) for c, cell in enumerate(row) if cell == "1"}


def around(r: int, c: int) -> list[Cell]:
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def distances(free: set[Cell]) -> dict[Cell, int]:
    found = {(0, 0): 1}
    queue = [(0, 0)]
    for cell in queue:
        for near in around(*cell):
            if near in free and near not in found:
                found[near] = found[cell] + 1
                queue.append(near)
    return found


def opened_up(rng: Random, n: int, m: int, free: set[Cell]) -> list[object]:
    """Take walls away, a few at a time, until the exit can be reached."""
    free = free | {(n - 1, m - 1)}
    walls = [(r, c) for r in range(n) for c in range(m) if (r, c) not in free]
    rng.shuffle(walls)
    while (n - 1, m - 1) not in distances(free):
        free.update(walls.pop() for _ in range(1 + len(walls) // 50))
    return [(n, m), *("".join(str(int((r, c) in free)) for c in range(m)) for r in range(n))]


def with_a_way_through(rng: Random, text: str) -> list[object]:
    n, m, *maze = text.split()
    return opened_up(rng, int(n), int(m), open_cells(maze))


def narrow_passages(rng: Random, text: str) -> list[object]:
    """The passages form a tree, so the way out turns in all four directions."""
    n, m = map(int, text.split()[:2])
    free: set[Cell] = set()
    stack = [(0, 0)]
    while stack:
        r, c = stack.pop()
        touching = len(free.intersection(around(r, c)))
        if 0 <= r < n and 0 <= c < m and (r, c) not in free and touching <= 1:
            free.add((r, c))
            stack += rng.sample(around(r, c), 4)
    return opened_up(rng, n, m, free)


def winding_up_and_down(rng: Random, text: str) -> list[object]:
    n, m = map(int, text.split()[:2])
    free = {(r, c) for r in range(n) for c in range(m) if c % 2 == 0 or c == m - 1}
    free.update((n - 1 if c % 4 == 1 else 0, c) for c in range(1, m, 2))
    return opened_up(rng, n, m, free)


def solution(stdin: str) -> str:
    """Breadth-first search."""
    n, m, *maze = stdin.split()
    return str(distances(open_cells(maze))[int(n) - 1, int(m) - 1])
