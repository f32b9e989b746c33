"""녹색 옷 입은 애가 젤다지?"""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import product
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the number of test cases.
    for _ in x.rows((1, 6), until="0"):
        n = x.size(2, 125)
        losses = x.grid(n, n, range(10))
    x.build(a_free_winding_way, cheap_cells_among_dear_ones)


def a_free_winding_way(rng: Random, text: str) -> list[object]:
    """The best way turns back again and again, either to the left or upwards."""

    def cave(n: int) -> list[list[int]]:
        rows = [[rng.randint(7, 9) if row % 2 else 0 for _ in range(n)] for row in range(n)]
        for row in range(1, n, 2):
            rows[row][-1 if row % 4 == 1 else 0] = rng.randint(0, 1)
        return rng.choice((rows, [list(column) for column in zip(*rows)]))

    return redrawn(text, cave)


def cheap_cells_among_dear_ones(rng: Random, text: str) -> list[object]:
    """Long detours in any direction pay."""
    return redrawn(text, lambda n: [rng.choices((0, 0, 1, 9, 9), k=n) for _ in range(n)])


def redrawn(text: str, cave: Callable[[int], list[list[int]]]) -> list[object]:
    drawn = text.splitlines()
    lines: list[object] = []
    while n := int(drawn[len(lines)]):
        lines += [n, *cave(n)]
    return [*lines, 0]


def solution(stdin: str) -> str:
    """Dijkstra's algorithm. The cost is the cell's, so the first way to reach one is the best."""
    numbers = map(int, stdin.split())
    answers = []
    while n := next(numbers):
        unseen = {cell: next(numbers) for cell in product(range(n), repeat=2)}
        heap = [(unseen.pop((0, 0)), (0, 0))]
        while heap[0][1] != (n - 1, n - 1):
            lost, (row, column) = heappop(heap)
            for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if cell in unseen:
                    heappush(heap, (lost + unseen.pop(cell), cell))
        answers.append(heap[0][0])
    return "\n".join(f"Problem {number}: {lost}" for number, lost in enumerate(answers, 1))
