"""랜선 자르기"""

from random import Random

from submitkit.catalogue import X

LONGEST, MOST_PIECES = 2**31 - 1, 1_000_000


def describe(x: X) -> None:
    cables = x.size(1, 10_000)
    needed = x.int(cables, MOST_PIECES)
    lengths = [x.int(1, LONGEST) for _ in x.rows(cables)]
    x.build(just_enough_pieces, pieces_of_length_one, the_longest_cables_uncut, one_long_cable)
    assert sum(lengths) >= needed, "it must be possible to make N cables"


def short_cables(rng: Random, text: str) -> list[int]:
    return rng.choices(range(1, 31), k=int(text.split()[0]))


def just_enough_pieces(rng: Random, text: str) -> list[object]:
    """Some length gives just the pieces that are needed, or one too few."""
    lengths = short_cables(rng, text)
    piece = rng.randint(1, max(lengths))
    pieces = sum(length // piece for length in lengths) + rng.randrange(2)
    return [(len(lengths), max(len(lengths), min(pieces, sum(lengths)))), *lengths]


def pieces_of_length_one(rng: Random, text: str) -> list[object]:
    """A search that tries the length 0 divides by it."""
    lengths = short_cables(rng, text)
    return [(len(lengths), sum(lengths)), *lengths]


def the_longest_cables_uncut(rng: Random, text: str) -> list[object]:
    """The answer is the largest 32-bit number, so the sum of a search's two ends is larger."""
    cables = int(text.split()[0])
    return [(cables, cables), *[LONGEST] * cables]


def one_long_cable(rng: Random, text: str) -> list[object]:
    """The short cables are of no use, since the pieces are longer than they are."""
    lengths = short_cables(rng, text)
    lengths[rng.randrange(len(lengths))] = rng.randint(LONGEST // 2, LONGEST)
    return [(len(lengths), len(lengths) + rng.randrange(3)), *lengths]


def solution(stdin: str) -> str:
    """Binary search on the length of a piece."""
    _, needed, *lengths = map(int, stdin.split())
    low, high = 1, max(lengths)
    while low < high:
        middle = (low + high + 1) // 2
        if sum(length // middle for length in lengths) >= needed:
            low = middle
        else:
            high = middle - 1
    return str(low)
