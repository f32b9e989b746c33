"""Made-up statements, each with a rule of its own that says which inputs are legal.

A rule takes the input's lines, or a function's arguments. It returns the size of a legal input as
a share of the largest, and something false for any other.
"""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from pages import atcoder, boj, codeforces, examples, lesson

from submitkit.judges.read import read_page
from submitkit.statement.reader import read_statement


class Stated(NamedTuple):
    html: str
    rule: Callable


def spec_of(html):
    page = read_page(html.encode(), "page")[1]
    parameters = page.signature and page.signature.parameters
    return read_statement(page, [given for given, _ in page.examples], parameters).spec


def parsed(given):
    if type(given) is not str:
        return json.loads(json.dumps(given))
    words = (line.split() for line in given.splitlines())
    return [[int(x) if re.fullmatch(r"-?(0|[1-9]\d*)", x) else x for x in one] for one in words]


def pairs(*inputs):
    return [(text.replace("/", "\n") + "\n", "1\n") for text in inputs]


def within(low, values, high):
    return all(low <= value <= high for value in values)


def is_connected(n, edges):
    reached = {1}
    for _ in range(n):
        reached |= {end for edge in edges if reached & {*edge[:2]} for end in edge[:2]}
    return reached == {*range(1, n + 1)}


def korean(described, *inputs):
    return boj(*pairs(*inputs), extra=f'<div id="problem_input"><p>{described}</p></div>')


def function(parameters, constraints, *rows):
    items = "".join(f"<li>{line}</li>" for line in constraints)
    table = examples(parameters.replace(", ", "|") + "|result", *(f"{row}|1" for row in rows))
    return lesson(f"<h5>제한사항</h5><ul>{items}</ul>{table}", parameters)


def array(first, values):
    n, k = first
    is_legal = 1 <= k <= n <= 200 and len(values) == n and within(-(10**9), values, 10**9)
    return is_legal and n / 200


def tree(first, *edges):
    [n] = first
    is_legal = 2 <= n <= 60 and len(edges) == n - 1 and all(u < v for u, v in edges)
    return is_legal and is_connected(n, edges) and n / 60


def graph(first, *edges):
    n, m = first
    ends = {frozenset(edge[:2]) for edge in edges}
    is_simple = len(ends) == len(edges) == m <= 90 and all(len(one) == 2 for one in ends)
    is_legal = is_simple and 2 <= n <= 50 and within(1, [edge[2] for edge in edges], 1000)
    return is_legal and is_connected(n, edges) and m / 90


def maze(first, *rows):
    (h, w), cells = first, "".join(row for [row] in rows)
    is_shaped = within(2, first, 20) and [len(row) for [row] in rows] == [w] * h
    return is_shaped and {*cells} <= {*".#S"} and cells.count("S") == 1 and h * w / 400


def commands(first, *rows):
    n, q = first
    is_legal = all(
        within(1, row[1:], n) and (row[1:] == sorted(row[1:])) and len(row) == row[0] + 1
        for row in rows
    )
    return is_legal and within(1, first, 99) and len(rows) == q and q / 99


def increasing(first, values):
    is_legal = values == sorted({*values}) and within(0, values, 70) and first == [len(values)]
    return is_legal and len(values) <= 50 and len(values) / 50


def cases(first, *rows):
    sizes, lists = [n for [n] in rows[::2]], rows[1::2]
    is_legal = all(sorted(one) == [*range(1, n + 1)] for n, one in zip(sizes, lists, strict=True))
    return is_legal and first == [len(sizes)] and len(sizes) <= 40 and 0 < sum(sizes) <= 300 and 1


def ranges(first, word, *rows):
    (n, q), [text] = first, word
    is_word = re.fullmatch("[a-z]{1,80}", text) and len(text) == n
    return is_word and len(rows) == q <= 30 and all(1 <= a <= b <= n for a, b in rows) and n / 80


def heights(first, values):
    is_legal = first == [len(values)] == [len({*values})] and within(1, values, 100_000)
    return is_legal and 3 <= len(values) <= 100 and len(values) / 100


def queries(numbers, rows):
    is_legal = within(0, numbers, 9) and all(0 <= x1 <= x2 < len(numbers) for x1, x2 in rows)
    return is_legal and 1 <= len(numbers) <= 40 and 1 <= len(rows) <= 60 and len(rows) / 60


def board(rows):
    is_legal = len({*map(len, rows)}) == 1 and {*"".join(rows)} <= {*"OX"}
    return is_legal and within(2, [len(rows), len(rows[0])], 15) and len(rows) / 15


def two_lists(s1, s2):
    is_legal = all(re.fullmatch("[a-z]{1,3}", word) for word in s1 + s2)
    return is_legal and within(1, [len(s1), len(s2)], 30) and len(s1) / 30


SURE = {
    "an array": Stated(
        atcoder(
            r"$N$ $K$ / $A_1$ $A_2$ $\ldots$ $A_N$",
            [r"$1 \leq K \leq N \leq 2 \times 10^2$", r"$|A_i| \le 10^9$", "All are integers."],
            *pairs("3 2/5 -1 4"),
        ),
        array,
    ),
    "a tree": Stated(
        atcoder(
            r"$N$ / $U_1$ $V_1$ / $\vdots$ / $U_{N-1}$ $V_{N-1}$",
            [r"$2 \le N \le 60$", r"$1 \le U_i < V_i \le N$", "The edges form a tree."],
            *pairs("3/1 2/1 3"),
            story="Count the non-empty sets among the $2^N$ of them.",
        ),
        tree,
    ),
    "a weighted graph": Stated(
        atcoder(
            r"$N$ $M$ / $A_1$ $B_1$ $C_1$ / $:$ / $A_M$ $B_M$ $C_M$",
            [
                r"$2 \le N \le 50$",
                r"$1 \le M \le 90$",
                r"$1 \le A_i, B_i \le N$",
                r"$1 \le C_i \le 1{,}000$",
                "The graph is simple and connected.",
            ],
            *pairs("3 3/1 2 5/3 2 7/1 3 9"),
        ),
        graph,
    ),
    "a maze": Stated(
        atcoder(
            r"$H$ $W$ / $S_1$ / $\vdots$ / $S_H$",
            [
                "$H$ and $W$ are integers between $2$ and $20$, inclusive.",
                "$S_i$ is a string of length $W$ consisting of `.`, `#` and `S`.",
                "`S` appears exactly once.",
            ],
            *pairs("2 3/S.#/..."),
        ),
        maze,
    ),
    "commands": Stated(
        atcoder(
            r"$N$ $Q$ / $\mathrm{query}_1$ / $\vdots$ / $\mathrm{query}_Q$",
            [r"$1 \le N, Q \le 99$", r"$1 \le x \le N$", r"$1 \le l \le r \le N$"],
            *pairs("5 3/1 4/2 2 5/1 1"),
            more="<p>Each query is one of these:</p><pre>$1$ $x$</pre><pre>$2$ $l$ $r$</pre>",
        ),
        commands,
    ),
    "an increasing list": Stated(
        atcoder(
            r"$N$ / $X_1$ $\dots$ $X_N$",
            [r"$1 \le N \le 50$", r"$0 \le X_1 < X_2 < \cdots < X_N \le 70$"],
            *pairs("3/0 4 9"),
        ),
        increasing,
    ),
    "test cases that share a sum": Stated(
        codeforces(
            r"The first line has an integer $t$ ($1 \le t \le 40$) — the number of test cases."
            r" The first line of each test case has an integer $n$ ($1 \le n \le 300$)."
            r" The second line has $n$ integers $p_1, p_2, \ldots, p_n$ — a permutation."
            r" It is guaranteed that the sum of $n$ over all test cases does not exceed $300$.",
            *pairs("2/3/2 3 1/2/1 2"),
        ),
        cases,
    ),
    "ranges of a word": Stated(
        codeforces(
            r"The first line holds two integers $n$ and $q$ ($1 \le n \le 80$, $1 \le q \le 30$)."
            " The second line holds a string $s$ of $n$ lowercase English letters."
            r" Each of the next $q$ lines holds $l_i$ and $r_i$ ($1 \le l_i \le r_i \le n$).",
            *pairs("4 2/abca/1 3/2 2"),
        ),
        ranges,
    ),
    "Korean prose": Stated(
        korean(
            "첫째 줄에 나무의 수 N(3 ≤ N ≤ 100)이 주어진다. 둘째 줄에 N개의 높이가 주어진다."
            " 높이는 10만보다 작거나 같은 자연수이고, 모두 다르다.",
            "4/7 2 9 30",
        ),
        heights,
    ),
    "a function's rows": Stated(
        function(
            "numbers, queries",
            [
                "1 ≤ numbers의 길이 ≤ 40",
                "numbers의 원소는 0 이상 9 이하입니다.",
                "1 ≤ queries의 길이 ≤ 60",
                "queries의 원소는 [x1, x2] 형태입니다.",
                "0 ≤ x1 ≤ x2 &lt; numbers의 길이",
            ],
            "[3, 1, 4]|[[0, 2], [1, 1], [2, 2]]",
            "[5]|[[0, 0]]",
        ),
        queries,
    ),
    "a function's grid of text": Stated(
        function(
            "board",
            [
                "2 ≤ board의 길이 ≤ 15",
                "2 ≤ board[i]의 길이 ≤ 15",
                "board의 모든 원소의 길이는 같습니다.",
                'board의 원소는 "O"와 "X"로 이루어져 있습니다.',
            ],
            '["OXO", "XXO"]',
            '["OOXO", "XXOX", "OOOO"]',
        ),
        board,
    ),
    "parameters that end in digits": Stated(
        function(
            "s1, s2",
            [
                "1 ≤ s1, s2의 길이 ≤ 30",
                "1 ≤ s1, s2의 원소의 길이 ≤ 3",
                "s1과 s2의 원소는 소문자 알파벳으로만 이루어져 있습니다.",
            ],
            '["a", "bc"]|["abc", "d", "e"]',
        ),
        two_lists,
    ),
}
