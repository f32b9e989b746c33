"""아기 상어"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 8
Cell = tuple[int, int]


def describe(x: X) -> None:
    n = x.size(2, 20)
    sea = x.grid(n, n, [0, 1, 2, 3, 4, 5, 6], once=[9])
    x.build(mostly_small_fish, scattered_prey, prey_behind_large_fish, enough_to_outgrow_all)


def stocked(rng: Random, text: str, kinds: list[int]) -> list[object]:
    n = int(text.split()[0])
    sea = [rng.choices(kinds, k=n) for _ in range(n)]
    sea[rng.randrange(n)][rng.randrange(n)] = 9
    return [n, *sea]


def mostly_small_fish(rng: Random, text: str) -> list[object]:
    return stocked(rng, text, [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6])


def scattered_prey(rng: Random, text: str) -> list[object]:
    """Several fish are often equally far away, in different directions."""
    return stocked(rng, text, [0, 0, 0, 0, 0, 0, 1, 1, 2])


def prey_behind_large_fish(rng: Random, text: str) -> list[object]:
    return stocked(rng, text, [0, 0, 0, 0, 0, 1, 1, 2, 3, 6, 6, 6])


def enough_to_outgrow_all(rng: Random, text: str) -> list[object]:
    """The shark's size passes 9, which is also its mark on the map."""
    return stocked(rng, text, [1, 1, 1, 2, 2, 3, 4, 5, 6])


def next_meal(sea: dict[Cell, int], start: Cell, size: int) -> tuple[Cell, int] | None:
    seen, level, distance = {start}, {start}, 0
    while level:
        if prey := [cell for cell in level if 0 < sea[cell] < size]:
            return min(prey), distance
        around = {
            near for r, c in level for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
        }
        level = {cell for cell in around - seen if cell in sea and sea[cell] <= size}
        seen |= level
        distance += 1
    return None


def solution(stdin: str) -> str:
    """A breadth-first search for each meal."""
    n, *cells = map(int, stdin.split())
    sea = {divmod(place, n): cell for place, cell in enumerate(cells)}
    shark = divmod(cells.index(9), n)
    sea[shark] = 0
    size, eaten, seconds = 2, 0, 0
    while meal := next_meal(sea, shark, size):
        shark, distance = meal
        sea[shark] = 0
        seconds += distance
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
    return str(seconds)
