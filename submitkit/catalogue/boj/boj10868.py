"""최솟값"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    queries = x.size(1, 100_000)
    for _ in x.rows(n):
        number = x.int(1, 1_000_000_000)
    # The statement does not say that a range's ends are in order, but solutions rely on it.
    for _ in x.rows(queries):
        first = x.int(1, n)
        last = x.int(first, n)
    x.build(ranges_of_every_scale)


def ranges_of_every_scale(rng: Random, text: str) -> list[object]:
    """Each length is near a power of two, so that short ranges are as common as long ones."""
    lines = text.splitlines()
    n, count = map(int, lines[0].split())
    ranges = []
    for _ in range(count):
        length = max(1, min(n, 2 ** rng.randrange(n.bit_length()) + rng.randint(-1, 1)))
        first = rng.randint(1, n - length + 1)
        ranges.append((first, first + length - 1))
    return [*lines[: n + 1], *ranges]


def solution(stdin: str) -> str:
    """A sparse table."""
    n, _, *rest = map(int, stdin.split())
    table = [rest[:n]]
    for level in range(n.bit_length() - 1):
        row = table[-1]
        table.append([a if a < b else b for a, b in zip(row, row[1 << level :])])
    answers = []
    for first, last in zip(rest[n::2], rest[n + 1 :: 2]):
        level = (last - first + 1).bit_length() - 1
        answers.append(min(table[level][first - 1], table[level][last - (1 << level)]))
    return "\n".join(map(str, answers))
