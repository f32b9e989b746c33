"""에디터"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement gives no least length, and the first line is taken not to be empty.
    word = x.word((1, 100_000), ascii_lowercase)
    x.line()
    commands = x.size(1, 500_000)
    for _ in x.rows(commands):
        command = x.pick("L", "D", "B", "P")
        if command == "P":
            letter = x.word(1, ascii_lowercase)
    x.build(typing_at_the_front, editing_in_the_middle, bumping_into_the_front)


def after_moving_left(rng: Random, text: str, share: float, kinds: str) -> list[object]:
    """Move left over that share of the word, and then give commands of these kinds."""
    word, stated = text.split(maxsplit=2)[:2]
    count = int(stated)
    moves = min(int(len(word) * share), count - 1)
    commands = [
        f"P {rng.choice(ascii_lowercase)}" if kind == "P" else kind
        for kind in rng.choices(kinds, k=count - moves)
    ]
    return [word, count, *["L"] * moves, *commands]


def typing_at_the_front(rng: Random, text: str) -> list[object]:
    """In an array, each new letter moves most of the others."""
    return after_moving_left(rng, text, 1, "PPL")


def editing_in_the_middle(rng: Random, text: str) -> list[object]:
    """The cursor stays far from both ends."""
    return after_moving_left(rng, text, 0.5, "PPPBBLD")


def bumping_into_the_front(rng: Random, text: str) -> list[object]:
    """Many commands find nothing to the left of the cursor."""
    return after_moving_left(rng, text, 1, "PBBLLD")


def solution(stdin: str) -> str:
    """One stack on each side of the cursor."""
    word, _, *commands = stdin.strip().splitlines()
    left = list(word.strip())
    right: list[str] = []
    for command in commands:
        if command[0] == "P":
            left.append(command[2])
        elif command[0] == "L" and left:
            right.append(left.pop())
        elif command[0] == "D" and right:
            left.append(right.pop())
        elif command[0] == "B" and left:
            left.pop()
    return "".join(left + right[::-1])
