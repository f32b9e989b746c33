"""단어 퍼즐"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 20
LONGEST_PIECE = 5

Puzzle = tuple[list[str], str]


def describe(x: X) -> None:
    x.words((1, 100), (1, LONGEST_PIECE), ascii_lowercase, distinct=True)
    x.word((1, 20_000), ascii_lowercase)
    x.build(
        made_of_the_pieces,
        pieces_that_overlap,
        single_letters,
        a_lost_piece,
        a_stray_last_letter,
        always=True,
    )


def made_of_the_pieces(rng: Random, strs: list[str], t: str) -> Puzzle:
    text = ""
    while len(text) < len(t):
        text += rng.choice(strs)
    return strs, text[:20_000]


def pieces_that_overlap(rng: Random, strs: list[str], t: str) -> Puzzle:
    """With few letters there are many ways, and the longest piece is often a bad choice."""
    letters = rng.sample(ascii_lowercase, rng.randint(2, 3))
    pieces = {"".join(rng.choices(letters, k=len(piece))) for piece in strs}
    pieces.update(letters[: len(strs) - len(pieces)])
    return made_of_the_pieces(rng, rng.sample(sorted(pieces), len(pieces)), t)


def single_letters(rng: Random, strs: list[str], t: str) -> Puzzle:
    """The answer is as high as it can be."""
    return made_of_the_pieces(rng, sorted({piece[0] for piece in strs}), t)


def a_lost_piece(rng: Random, strs: list[str], t: str) -> Puzzle:
    strs, t = made_of_the_pieces(rng, strs, t)
    return strs[1:] or strs, t


def a_stray_last_letter(rng: Random, strs: list[str], t: str) -> Puzzle:
    strs, t = pieces_that_overlap(rng, strs, t)
    return strs, t[:-1] + rng.choice(ascii_lowercase)


def solution(strs: list[str], t: str) -> int:
    """Find the fewest pieces for each prefix by trying each length for its last piece."""
    pieces, impossible = set(strs), len(t) + 1
    fewest = [0] + [impossible] * len(t)
    for end in range(1, len(t) + 1):
        for start in range(max(0, end - LONGEST_PIECE), end):
            if t[start:end] in pieces:
                fewest[end] = min(fewest[end], fewest[start] + 1)
    return fewest[-1] if fewest[-1] < impossible else -1
