"""The two solutions beside their floors and the usual methods, as ratios within one run."""

import itertools
import random
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "support"))
from workspace import KIT, PROJECT, load

ONLY_READS = "import sys\nsys.stdin.buffer.read()\n"
PER_CELL = """n, m = map(int, input().split())
rows, columns = [0] * n, [0] * m
for i in range(n):
    for j, cell in enumerate(input()):
        rows[i] ^= int(cell)
        columns[j] ^= int(cell)
r, c = sum(rows), sum(columns)
k = r + (m - c if r % 2 else c)
print(min(k, n + m - k))
"""


def show(name, measure, floor, rounds):
    """The median of `rounds` ratios, each from two measurements taken back to back."""
    pairs = [(measure(), floor()) for _ in range(rounds)]
    ratio = statistics.median(ours / theirs for ours, theirs in pairs)
    seconds = statistics.median(ours for ours, _ in pairs)
    print(f"  {name:<30}{ratio:14,.2f}x {seconds * 1e6:14,.1f} µs", flush=True)


def boj1640(folder):
    print("boj1640 at 999x999, the whole process, to an interpreter that only reads the input")
    rng = random.Random(1)
    rows = "".join(f"{rng.getrandbits(999):0999b}\n" for _ in range(999))
    (folder / "in").write_text(f"999 999\n{rows}")
    (folder / "floor.py").write_text(ONLY_READS)
    (folder / "cells.py").write_text(PER_CELL)
    answers = set()

    def seconds(script):
        with (folder / "in").open() as given:
            start = time.perf_counter()
            answers.add(subprocess.check_output([sys.executable, "-I", script], stdin=given))
            return time.perf_counter() - start

    def floor():
        return seconds(folder / "floor.py")

    show("solutions/boj1640.py", lambda: seconds(PROJECT / "solutions/boj1640.py"), floor, 201)
    show("cell by cell", lambda: seconds(folder / "cells.py"), floor, 7)
    assert len(answers - {b""}) == 1
    subprocess.run([KIT, "bench", "boj1640", "--python", sys.executable], cwd=PROJECT, check=True)


def only_visits(*boards):
    for board in boards:
        for row in board:
            for _ in row:
                pass


def cell_by_cell(beginning, target):
    difference = [[a ^ b for a, b in zip(*rows)] for rows in zip(beginning, target)]
    first = difference[0]
    for row in difference:
        for coin, top in zip(row, first):
            if coin ^ top != row[0] ^ first[0]:
                return -1
    moves = sum(first) + sum(row[0] ^ first[0] for row in difference)
    return min(moves, len(difference) + len(first) - moves)


def rows_and_columns(beginning, target):
    n, m = len(beginning), len(beginning[0])
    cells = [*itertools.product(range(n), range(m))]
    costs = (
        sum(plan)
        for plan in itertools.product((0, 1), repeat=n + m)
        if all(beginning[i][j] ^ plan[i] ^ plan[n + j] == target[i][j] for i, j in cells)
    )
    return min(costs, default=-1)


def programmers_coin():
    print("programmers_coin at 10x10, one call, to a loop that only visits the cells")
    solution = load("solutions/programmers_coin.py")["solution"]
    checker = load("tests/checkers/programmers_coin.py")
    boards = next(checker["largest"](random.Random(1)))

    def timer(function, calls):
        return lambda: timeit.timeit(lambda: function(*boards), number=calls) / calls

    for name, function, calls, rounds in (
        ("solutions/programmers_coin.py", solution, 500, 201),
        ("cell by cell", cell_by_cell, 100, 51),
        ("all 2^n sets of rows", checker["slow"], 1, 21),
        ("all 2^(n+m) sets", rows_and_columns, 1, 3),
    ):
        assert function(*boards) == solution(*boards) >= 0
        show(name, timer(function, calls), timer(only_visits, 500), rounds)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        boj1640(Path(scratch))
    programmers_coin()
