"""지게차와 크레인"""

from itertools import product
from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

Lines = list[str]
Cell = tuple[int, int]


def describe(x: X) -> None:
    x.grid((2, 50), (2, 50), ascii_uppercase)
    for _ in x.rows((1, 100)):
        x.text(r"([A-Z])\1?")
    x.build(few_kinds, holes_made_first, nearly_emptied_at_once)


def few_kinds(rng: Random, storage: Lines, requests: Lines) -> tuple[Lines, Lines]:
    kinds = rng.sample(ascii_uppercase, rng.randint(2, 5))
    storage = ["".join(rng.choices(kinds, k=len(row))) for row in storage]
    return storage, [rng.choice(kinds) * rng.choice([1, 1, 1, 2]) for _ in requests]


def holes_made_first(rng: Random, storage: Lines, requests: Lines) -> tuple[Lines, Lines]:
    """The crane leaves closed holes, which the forklift may open later."""
    storage = ["".join(rng.choices("ABC", k=len(row))) for row in storage]
    return storage, ["AA", *rng.choices("BC", k=len(requests) - 1)]


def nearly_emptied_at_once(rng: Random, storage: Lines, requests: Lines) -> tuple[Lines, Lines]:
    """Every later request has a wide empty floor to search."""
    storage = ["".join(rng.choices("ABC", [20, 1, 1], k=len(row))) for row in storage]
    return storage, ["AA", *["B"] * (len(requests) - 1)]


def solution(storage: Lines, requests: Lines) -> int:
    """The forklift takes what a flood from outside touches."""
    height, width = len(storage), len(storage[0])
    left = {(r, c): storage[r][c] for r, c in product(range(height), range(width))}
    for request in requests:
        reached = flooded(left, height, width) if len(request) == 1 else set(left)
        for cell in reached:
            if left.get(cell) == request[0]:
                del left[cell]
    return len(left)


def flooded(containers: dict[Cell, str], height: int, width: int) -> set[Cell]:
    """Start in a ring around the storage, and enter containers but do not pass them."""
    seen, stack = {(-1, -1)}, [(-1, -1)]
    while stack:
        row, column = stack.pop()
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if -1 <= r <= height and -1 <= c <= width and (r, c) not in seen:
                seen.add((r, c))
                if (r, c) not in containers:
                    stack.append((r, c))
    return seen
