"""뱀과 사다리 게임"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    ladders = x.size(1, 15)
    snakes = x.size(1, 15)
    jumps = []
    for _ in x.rows(ladders):
        foot = x.int(2, 98)
        top = x.int(foot + 1, 99)
        jumps.append((foot, top))
    for _ in x.rows(snakes):
        head = x.int(3, 99)
        tail = x.int(2, head - 1)
        jumps.append((head, tail))
    x.build(
        jumps_of_any_length,
        short_jumps,
        a_snake_that_helps,
        rows_of_snakes,
        a_row_of_ladders,
        always=True,
    )
    # One ladder or snake to a square is taken to hold for both of its ends.
    assert len({square for jump in jumps for square in jump}) == 2 * len(jumps), (
        "a square may hold only one end of a ladder or a snake"
    )
    assert 100 in fewest_rolls(dict(jumps)), "square 100 must be reachable"


def board(rng: Random, text: str, planned: list[tuple[int, int]], reach: int) -> list[object]:
    """Fill up the planned jumps with others, each over at most `reach` free squares."""
    ladder_count, snake_count = map(int, text.split()[:2])
    ladders = [(a, b) for a, b in planned if a < b]
    snakes = [(a, b) for a, b in planned if a > b]
    free = sorted(set(range(2, 100)).difference(*planned))
    while len(ladders) < ladder_count or len(snakes) < snake_count:
        at = rng.randrange(len(free) - 1)
        high = free.pop(rng.randint(at + 1, min(at + reach, len(free) - 1)))
        low = free.pop(at)
        if len(ladders) < ladder_count:
            ladders.append((low, high))
        else:
            snakes.append((high, low))
    rng.shuffle(ladders)
    rng.shuffle(snakes)
    return [(len(ladders), len(snakes)), *ladders, *snakes]


def jumps_of_any_length(rng: Random, text: str) -> list[object]:
    return board(rng, text, [], 100)


def short_jumps(rng: Random, text: str) -> list[object]:
    return board(rng, text, [], 10)


def a_snake_that_helps(rng: Random, text: str) -> list[object]:
    """A ladder leads to a snake, which leads down to a ladder that goes much higher."""
    top, tail = rng.randint(50, 65), rng.randint(25, 40)
    planned = [
        (rng.randint(2, 7), top),
        (top + rng.randint(1, 6), tail),
        (tail + rng.randint(1, 6), rng.randint(94, 99)),
    ]
    return board(rng, text, planned, 5)


def rows_of_snakes(rng: Random, text: str) -> list[object]:
    """Heads lie five in a row, so a player who could ignore them would be quicker."""
    count = int(text.split()[1])
    starts = [rng.randint(low, low + 9) for low in (85, 65, 45)]
    heads = [start + i for start in starts for i in range(5)][:count]
    return board(rng, text, list(zip(heads, rng.sample(range(2, 45), count))), 3)


def a_row_of_ladders(rng: Random, text: str) -> list[object]:
    """A player must climb one of six ladders, and so misses a far better one just after them."""
    first = rng.randint(2, 20)
    planned = [(first + i, first + 8 + i) for i in range(6)]
    return board(rng, text, [*planned, (first + 6, rng.randint(90, 99))], 3)


def fewest_rolls(jumps: dict[int, int]) -> dict[int, int]:
    """Return how many rolls lead to each square on which a player can rest."""
    rolls, queue = {1: 0}, [1]
    for square in queue:
        for hit in range(square + 1, min(square + 6, 100) + 1):
            end = jumps.get(hit, hit)
            if end not in rolls:
                rolls[end] = rolls[square] + 1
                queue.append(end)
    return rolls


def solution(stdin: str) -> str:
    """Breadth-first search over the squares."""
    _, _, *ends = map(int, stdin.split())
    return str(fewest_rolls(dict(zip(ends[::2], ends[1::2])))[100])
