"""`legal`, values that matter, and largest inputs that are the worst ones."""

import re
import sys

import pytest
from workspace import ADD, ONE_PLUS_TWO, SUM

CHECKER = "tests/checkers/boj1.py"
PAIRS = "def generate(rng, size):\n    return f'{rng.randint(0, 9)} {rng.randint(0, 9)}'\n"
SLOW = "def slow(text):\n    return sum(map(int, text.split()))\n"
NUMBER = "def generate(rng, size):\n    return str(rng.randint(-10**12, 10**12))\n"
DEPTH = """n, *ends = map(int, open(0).read().split())
near = {v: [] for v in range(1, n + 1)}
for a, b in zip(ends[::2], ends[1::2]):
    near[a].append(b), near[b].append(a)
def count(v, above):
    return 1 + sum([count(w, v) for w in near[v] if w != above])
print(count(1, 0))
"""

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="would use the real clipboard"),
    pytest.mark.usefixtures("one_hash_seed"),
]


def stress(work, *options, cases=2000):
    return work.run("stress", "boj1", "--seed", "1", "--cases", str(cases), *options)


@pytest.mark.usefixtures("brief_stress")
def test_copy_names_the_worst_case_that_fails(work):
    work.problem(DEPTH, ("6\n4 1\n2 4\n4 6\n3 6\n5 1\n", "6")).run("draft", "boj1")
    work.write(CHECKER, work.read(CHECKER) + "DRAFT, N_MAX = False, 5000\n")
    ran = work.run("copy", "boj1")
    assert (ran.status, "RecursionError" in ran.err) == (1, True)
    assert re.search(r"RE  largest-2 .*a path of 5,000 vertices", ran.err)
    assert "largest-3" not in ran.err


@pytest.mark.parametrize("body", ["return '1' not in text", "assert '1' not in text; return True"])
def test_legal_holds_while_searching_and_shrinking(work, body):
    checker = f"{PAIRS}{SLOW}def legal(text):\n    {body}\n"
    ran = stress(work.problem(ADD + "print(a + b + (a == 1))", checker=checker))
    assert (
        re.search(r"dropped .* kept 81(?s:.*)no other could be found", ran.out) and ran.status == 0
    )
    assert stress(work.problem(ADD + "print(a | b)")).status == 1
    assert work.read("samples/boj1/stress-1.in") == "2 2\n"


def test_legal_alone_rules_out_a_drafted_counterexample(work):
    work.problem(ADD + "print(a + b - (a == b))", ("4 9", "13")).write("a.py", SUM)
    assert "def legal(text)" in stress(work, "--against", "a.py").out
    work.write(CHECKER, "def legal(text):\n    return len(set(text.split())) == 2\n")
    ran = stress(work, "--against", "a.py", cases=100)
    assert (ran.status, "failed.txt" in ran.out + work.run("test").out) == (0, False)


def test_legal_takes_a_functions_arguments_and_drops_largest_inputs(work):
    checker = "largest = lambda rng: [(0, 1), (5, 1)]\nlegal = lambda a, b: a > 0\n"
    work.problem("def solution(a, b):\n    return b // a", ("1\n1", "1"), name="f", checker=checker)
    assert "crashes on 1 largest input;" in work.run("bench", "f").out


@pytest.mark.parametrize(
    ("legal", "samples", "message"),
    [
        ("return text[0] != '1'", [ONE_PLUS_TWO], "`legal` refuses samples/boj1/sample-1.in"),
        ("return False", [], "`legal` refuses all"),
        ("return 'no'", [], "must return True or False"),
        ("1 // 0", [], "`legal` raised ZeroDivisionError"),
    ],
)
def test_a_legal_at_fault(work, legal, samples, message):
    ran = stress(work.problem(SUM, *samples, checker=f"{PAIRS}{SLOW}def legal(text):\n    {legal}"))
    assert (ran.status, message in ran.err) == (2, True)


def test_a_stored_checker_with_a_helper_named_legal(work):
    slow = "def legal(a, b):\n    return a + b\n"
    slow += "def slow(text):\n    return legal(*map(int, text.split()))"
    assert work.problem(SUM, ONE_PLUS_TWO, checker=PAIRS + slow).run("test").status == 0


@pytest.mark.parametrize(
    ("ours", "theirs", "found"),
    [
        ("x == 2 * 10**9 + 7", "False", 2_000_000_007),
        ("False", "x == -(1 << 33) - 1", -(2**33) - 1),
        ('x == -65536 * 32768 and "Integer.MIN_VALUE" > ""', "False", -(2**31)),
        ("x > 5e8", "x >= 500_000_000", 500_000_000),
    ],
)
def test_the_numbers_in_either_source_are_tried(work, ours, theirs, found):
    work.problem(f"x = int(input())\nprint({ours})", checker=NUMBER)
    work.write("a.py", f"x = int(input())\nprint({theirs})")
    assert stress(work, "--against", "a.py", cases=20_000).status == 1
    assert int(work.read("samples/boj1/stress-1.in")) == found


def test_values_keep_small_where_a_brute_force_stalls_on_large_ones(work):
    slow = "def slow(text):\n    while abs(int(text)) > 10**7: pass\n    return int(text)\n"
    ran = stress(work.problem("print(input())", checker=NUMBER + slow), cases=300)
    assert (ran.status, "ran out of time on large values" in ran.out) == (0, True)
    assert stress(work.problem("print(min(int(input()), 7 * 7))")).status == 1
