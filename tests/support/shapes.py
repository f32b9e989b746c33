"""Made-up problems of common kinds: their samples, and what a legal input is. Model-written.

In a sample, / ends a line. A rule takes the input's lines as lists of numbers or words, or else a
function's arguments.
"""

import json
import re
from itertools import pairwise

from law import small

from submitkit.draft.drafts import read_samples
from submitkit.draft.guess import guess
from submitkit.draft.options import GuessOptions
from submitkit.draft.spec import Spec


def within(items, low, high):
    return all(type(item) is int and low <= item <= high for item in items)


def rows(lines, count, *ranges):
    """`count` lines, each with a number in each range."""
    is_even = len(lines) == count and all(len(line) == len(ranges) for line in lines)
    return is_even and all(within(column, *ends) for column, ends in zip(zip(*lines), ranges))


def distinct(items):
    return len(set(map(str, items))) == len(items)


def simple(edges):
    return all(a != b for a, b, *_ in edges) and distinct([sorted(edge[:2]) for edge in edges])


def connected(edges, n):
    seen = {1}
    for _ in range(n):
        seen |= {v for edge in edges if seen & set(edge[:2]) for v in edge[:2]}
    return len(seen) == n


def words(lines, pattern):
    return all(re.fullmatch(pattern, " ".join(map(str, line))) for line in lines)


def cases(lines, height, rule):
    """`height` gives a test case's number of lines from its first."""
    count, rest = lines[0][0], lines[1:]
    for _ in range(count):
        case, rest = rest[: height(rest[0])], rest[height(rest[0]) :]
        if not rule(case):
            return False
    return not rest


def array(x, low=1, high=10**9):
    return rows(x[1:], 1, *[(low, high)] * x[0][0])


def graph(x, *more):
    (n, m, *_), edges = x[0], x[1:]
    return rows(edges, m, (1, n), (1, n), *more) and simple(edges)


def grid(x, pattern):
    (n, m), lines = x[0], x[1:]
    return len(lines) == n and words(lines, f"{pattern}{{{m}}}")


def grids(x):
    while x != [[0, 0]]:
        n, m = x[0]
        if not rows(x[1 : n + 1], n, *[(0, 1)] * m):
            return False
        x = x[n + 1 :]
    return True


STDIN = {
    "one number": (["7", "18"], lambda x: rows(x, 1, (1, 90))),
    "two numbers": (["4 9", "12 5"], lambda x: rows(x, 1, (1, 100), (1, 100))),
    "k out of n": (["6 2"], lambda x: rows(x, 1, (1, 30), (0, x[0][0]))),
    "a range": (["2 11", "5 5", "30 400"], lambda x: 1 <= x[0][0] <= x[0][1] <= 10**6),
    "an array": (["6/4 18 4 9 27 11"], array),
    "signed values": (["7/3 -8 0 12 -1 3 -20"], lambda x: array(x, -1000, 1000)),
    "a window": (["8 3/5 1 9 9 2 14 3 6"], lambda x: array(x) and x[0][1] <= x[0][0]),
    "a permutation": (
        ["5/3 1 5 2 4", "2/2 1"],
        lambda x: sorted(x[1]) == [*range(1, x[0][0] + 1)],
    ),
    "a sorted array": (
        ["7 20/2 3 8 8 15 21 40"],
        lambda x: array(x) and x[1] == sorted(x[1]),
    ),
    "gaps between places": (
        ["4/7 2 9/3 8 1 6"],
        lambda x: [*map(len, x[1:])] == [x[0][0] - 1, x[0][0]],
    ),
    "items and a capacity": (
        ["4 11/5 20/3 9/8 31/3 4"],
        lambda x: rows(x[1:], x[0][0], (1, 10**5), (0, 1000)),
    ),
    "intervals": (
        ["5/0 4/3 9/2 3/7 12/5 9"],
        lambda x: len(x) == x[0][0] + 1 and all(0 <= a < b for a, b in x[1:]),
    ),
    "range queries": (
        ["6 4/9 14 2 2 30 7/1 6/2 4/5 5/3 6"],
        lambda x: (
            array(x[:2]) and len(x) == x[0][1] + 2 and all(1 <= a <= b <= x[0][0] for a, b in x[2:])
        ),
    ),
    "a graph": (["6 5/1 3/3 2/2 1/5 4/6 4"], graph),
    "a graph and a start": (
        ["5 4 2/1 2/4 2/3 5/1 4", "3 1 3/2 3"],
        lambda x: graph(x) and 1 <= x[0][2] <= x[0][0],
    ),
    "a connected, weighted graph": (
        ["4 5/1 2 7/3 2 15/1 3 4/4 3 9/2 4 30"],
        lambda x: graph(x, (1, 10**6)) and connected(x[1:], x[0][0]),
    ),
    "a tree": (
        ["6/4 1/2 4/4 6/3 6/5 1"],
        lambda x: len(x) == x[0][0] and connected(x[1:], x[0][0]) and simple(x[1:]),
    ),
    "parents": (
        ["6/1 1 2 4 2"],
        lambda x: len(x[1]) == x[0][0] - 1 and all(p < v for v, p in enumerate(x[1], 2)),
    ),
    "a maze": (
        ["3 5/S.#../..#.#/#...G", "2 4/.G#S/....", "2 2/SG/#."],
        lambda x: grid(x, "[SG.#]") and str(x).count("S") == str(x).count("G") == 1,
    ),
    "a grid of digits": (["3 5/10110/11011/10001"], lambda x: grid(x, "[01]")),
    "a table of costs": (
        ["4/0 5 12 8/5 0 3 20/12 3 0 6/8 20 6 0"],
        lambda x: x[1:] == [*map(list, zip(*x[1:]))] and not any(r[i] for i, r in enumerate(x[1:])),
    ),
    "a triangle": (
        ["4/6/2 9/7 1 3/5 5 8 4"],
        lambda x: [*map(len, x[1:])] == [*range(1, x[0][0] + 1)],
    ),
    "arrays as test cases": (
        ["3/4/8 1 1 5/1/12/3/6 2 9"],
        lambda x: cases(x, lambda _: 2, array),
    ),
    "graphs as test cases": (
        ["2/4 3/1 2/3 2/4 1/5 2/5 3/1 4"],
        lambda x: cases(x, lambda first: first[1] + 1, graph),
    ),
    "a string and its length": (
        ["2/5/abbab/3/bca"],
        lambda x: cases(x, lambda _: 2, lambda case: words(case[1:], f"[a-z]{{{case[0][0]}}}")),
    ),
    "lines until zeros": (
        ["8 3/14 7/5 30/0 0"],
        lambda x: x[-1] == [0, 0] and rows(x[:-1], len(x) - 1, (1, 10**4), (1, 10**4)),
    ),
    "grids until zeros": (
        ["2 3/1 0 1/0 0 1/1 4/0 1 1 0/0 0"],
        grids,
    ),
    "a stack's commands": (
        ["7/push 4/pop/push 19/top/push 3/pop/pop"],
        lambda x: len(x) == x[0][0] + 1 and words(x[1:], r"push \d+|pop|top"),
    ),
    "numbered commands": (
        ["4 5/1 2 30/2 4/1 4 8/2 1/1 1 12"],
        lambda x: (
            len(x) == x[0][1] + 1
            and words(x[1:], r"1 \d+ \d+|2 \d+")
            and all(line[1] <= x[0][0] for line in x[1:])
        ),
    ),
    "names and scores": (
        ["4/mina 80/jo 95/hyun 7/alex 80"],
        lambda x: words(x[1:], r"[a-z]+ \d+") and distinct([line[0] for line in x[1:]]),
    ),
    "times of day": (
        ["3/09:05/23:41/12:00"],
        lambda x: words(x[1:], r"([01]\d|2[0-3]):[0-5]\d"),
    ),
    "a sentence": (["the cat sat down", "go on"], lambda x: words(x, r"[a-z]+( [a-z]+)*")),
    "decimal points": (
        ["3/1.5 -2.25/0.0 3.75/4.5 1.0"],
        lambda x: words(x[1:], r"-?\d+\.\d+ -?\d+\.\d+"),
    ),
    "an even count": (["4/1 9 3 3", "2/7 5"], lambda x: array(x) and x[0][0] % 2 == 0),
    "a well-formed expression": (["3+14-2", "20-7"], lambda x: words(x, r"\d+([-+]\d+)*")),
    "a promised answer": (
        ["5 11/2 9 4 1 6"],
        lambda x: any(a + b == x[0][1] for a in x[1] for b in x[1]),
    ),
}
FUNCTIONS = {
    "parallel lists": (
        ["[30, 5, 70]/[2, 9, 9]", "[4, 4, 61, 8, 15]/[1, 3, 1, 7, 2]"],
        lambda a, b: len(a) == len(b) and within(a + b, 1, 100),
    ),
    "n and its edges": (
        ["5/[[1, 2], [3, 1], [4, 3], [2, 3], [5, 4]]"],
        lambda n, edges: graph([[n, len(edges)], *edges]),
    ),
    "a square board": (
        ["3/[[1, 0, 1], [0, 1, 0], [1, 0, 1]]", "2/[[1, 1], [1, 1]]"],
        lambda n, board: rows(board, n, *[(0, 1)] * n),
    ),
    "a board of strings": (
        ['["XO.", "..X"]', '["O..X", "XX..", "...O"]'],
        lambda board: len(set(map(len, board))) == 1 and set("".join(board)) <= set("XO."),
    ),
    "slices": (
        ["[8, 3, 12, 5, 5, 9]/[[2, 5], [4, 4], [1, 6], [1, 3]]"],
        lambda a, slices: all(1 <= i <= j <= len(a) for i, j in slices),
    ),
    "names and pairs of them": (
        ['["ann", "bo", "cyd"]/["ann bo", "cyd ann", "bo cyd"]'],
        lambda names, pairs: all(set(pair.split()) <= set(names) for pair in pairs),
    ),
    "rising days": (
        ["[1, 4, 5, 9, 16, 20]/true"],
        lambda days, flag: all(a < b for a, b in pairwise(days)) and type(flag) is bool,
    ),
}


def samples(name):
    return [sample.replace("/", "\n") + "\n" for sample in (STDIN | FUNCTIONS)[name][0]]


def guessed(texts, parameters=None, is_bold=False):
    return guess(Spec(read_samples(texts, parameters)), GuessOptions(is_bold))


def spec(name, is_bold=False):
    return guessed(samples(name), None if name in STDIN else [], is_bold)


def is_legal(name, given):
    try:
        if name in FUNCTIONS:
            return FUNCTIONS[name][1](*json.loads(json.dumps(given)))
        lines = [line.split() for line in given.splitlines()]
        is_number = re.compile(r"0|-?[1-9]\d*").fullmatch
        return STDIN[name][1]([[int(w) if is_number(w) else w for w in line] for line in lines])
    except (LookupError, TypeError, ValueError):
        return False


def fault(name):
    """Why the draft does not give only legal inputs, and enough different ones; else None."""
    inputs = small(spec(name))
    if illegal := [given for given in inputs if not is_legal(name, given)]:
        return f"{len(illegal)} of {len(inputs)} are not legal, such as {min(illegal, key=len)!r}"
    return None if len(set(map(str, inputs))) >= 10 else "fewer than ten different inputs"
