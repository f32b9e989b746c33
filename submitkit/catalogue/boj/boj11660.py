"""구간 합 구하기 5"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1024)
    queries = x.size(1, 100_000)
    table = x.grid(n, n, range(1, 1001))
    for _ in x.rows(queries):
        top = x.int(1, n)
        left = x.int(1, n)
        bottom = x.int(top, n)
        right = x.int(left, n)
    x.build(large_rectangles)


def large_rectangles(rng: Random, text: str) -> list[object]:
    """The queries differ, but each covers most of the table."""
    lines = text.splitlines()
    n, count = map(int, lines[0].split())
    near, far = range(1, n // 8 + 2), range(n - n // 8, n + 1)
    queries = [rng.choices(near, k=2) + rng.choices(far, k=2) for _ in range(count)]
    return [*lines[: n + 1], *queries]


def solution(stdin: str) -> str:
    """Prefix sums in two dimensions."""
    lines = stdin.strip().splitlines()
    n = int(lines[0].split()[0])
    sums = [[0] * (n + 1)]
    for line in lines[1 : n + 1]:
        row = accumulate(map(int, line.split()), initial=0)
        sums.append([above + here for above, here in zip(sums[-1], row)])
    answers = []
    for line in lines[n + 1 :]:
        top, left, bottom, right = map(int, line.split())
        upper, lower = sums[top - 1], sums[bottom]
        answers.append(lower[right] - lower[left - 1] - upper[right] + upper[left - 1])
    return "\n".join(map(str, answers))
