"""LCS 2"""

from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    first = x.word((1, 1000), ascii_uppercase)
    x.line()
    second = x.word((1, 1000), ascii_uppercase)
    x.build(three_letters, an_edited_copy, nothing_in_common)


def three_letters(rng: Random, text: str) -> list[str]:
    """Letters match often, so there are many ways to trace the answer back."""
    return ["".join(rng.choices("ABZ", k=len(word))) for word in text.split()]


def an_edited_copy(rng: Random, text: str) -> list[str]:
    """The second word is the first with a few letters moved or changed."""
    first = text.split()[0]
    letters = list(first)
    for _ in range(rng.randint(0, 2 + len(first) // 20)):
        taken = letters.pop(rng.randrange(len(letters)))
        letters.insert(rng.randint(0, len(letters)), rng.choice((taken, "A")))
    return [first, "".join(letters)]


def nothing_in_common(rng: Random, text: str) -> list[str]:
    """The words use different halves of the alphabet."""
    halves = ascii_uppercase[:13], ascii_uppercase[13:]
    return ["".join(rng.choices(half, k=len(word))) for half, word in zip(halves, text.split())]


def accept(text: str, output: str, expected: str | None) -> bool:
    first, second = text.split()
    length = expected.split()[0] if expected else str(lengths(first, second)[-1][-1])
    lines = [line.strip() for line in output.strip().splitlines()]
    if length == "0":
        return lines == ["0"]
    if len(lines) != 2 or lines[0] != length or len(lines[1]) != int(length):
        return False
    return is_subsequence(lines[1], first) and is_subsequence(lines[1], second)


def is_subsequence(part: str, word: str) -> bool:
    rest = iter(word)
    return all(letter in rest for letter in part)


def lengths(first: str, second: str) -> list[list[int]]:
    """Return the length of the longest common subsequence for each pair of prefixes."""
    table = [[0] * (len(second) + 1)]
    for a in first:
        above, row = table[-1], [0]
        for column, b in enumerate(second):
            row.append(above[column] + 1 if a == b else max(above[column + 1], row[-1]))
        table.append(row)
    return table


def solution(stdin: str) -> str:
    """Dynamic programming on prefixes, traced back from the end."""
    first, second = stdin.split()
    table = lengths(first, second)
    row, column, common = len(first), len(second), ""
    while table[row][column]:
        if first[row - 1] == second[column - 1]:
            row, column = row - 1, column - 1
            common = first[row] + common
        elif table[row - 1][column] == table[row][column]:
            row -= 1
        else:
            column -= 1
    return f"{len(common)}\n{common}".strip()
