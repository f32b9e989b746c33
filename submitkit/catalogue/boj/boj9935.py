"""문자열 폭발"""

from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X

LETTERS = ascii_letters + digits
MAX_SIZE = 20


def describe(x: X) -> None:
    string = x.word((1, 10**6), LETTERS)
    x.line()
    bomb = x.word((1, 36), LETTERS, distinct=True)
    x.build(one_long_chain_reaction, bombs_within_bombs, bombs_and_duds, near_misses, a_short_bomb)


def one_long_chain_reaction(rng: Random, text: str) -> list[str]:
    """Each explosion makes just one more bomb."""
    string, bomb = text.split()
    bomb = bomb[:2]
    count = max(1, len(string) // 2)
    return [bomb[0] * count + bomb[-1] * count, bomb]


def nested(rng: Random, length: int, bomb: str) -> str:
    """Return about `length` letters that all explode."""
    unopened = max(1, length // len(bomb))
    letters: list[str] = []
    due: list[str] = []
    while unopened:
        if due and rng.random() * len(bomb) > 1:
            letters.append(due.pop())
        else:
            letters.append(bomb[0])
            due += bomb[:0:-1]
            unopened -= 1
    return "".join(letters + due[::-1])


def bombs_within_bombs(rng: Random, text: str) -> list[str]:
    """Nothing is left."""
    string, bomb = text.split()
    bomb = bomb[: len(string) // 3 + 1]
    return [nested(rng, len(string), bomb), bomb]


def bombs_and_duds(rng: Random, text: str) -> list[str]:
    """Bombs lie within bombs, but some letters have been changed."""
    string, bomb = text.split()
    bomb = bomb[: len(string) // 4 + 1]
    letters = list(nested(rng, len(string), bomb))
    for _ in range(len(letters) // 200 + 1):
        letters[rng.randrange(len(letters))] = rng.choice(bomb + bomb.swapcase() + "0")
    return ["".join(letters), bomb]


def near_misses(rng: Random, text: str) -> list[str]:
    """Bombs that lack their first or last letter stand among whole ones."""
    string, bomb = text.split()
    pieces = rng.choices((bomb, bomb[1:], bomb[:-1], bomb[-1]), k=2 * len(string) // len(bomb) + 1)
    return [("".join(pieces) + bomb)[: len(string)], bomb]


def a_short_bomb(rng: Random, text: str) -> list[str]:
    """The string has only the bomb's letters, so there are many explosions and much is left."""
    string, bomb = text.split()
    bomb = bomb[: rng.randint(2, 3)]
    return ["".join(rng.choices(bomb, k=len(string))), bomb]


def solution(stdin: str) -> str:
    """A stack, from which the bomb is taken whenever it is on top."""
    string, bomb = stdin.encode().split()
    stack = bytearray()
    for letter in string:
        stack.append(letter)
        if stack.endswith(bomb):
            del stack[-len(bomb) :]
    return stack.decode() or "FRULA"
