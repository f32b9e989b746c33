"""The search for the slowest input, from outside."""

import re

import pytest
from cpp import SAMPLE, ending_with
from workspace import NEEDS_CPP, NEEDS_JAVA, NEEDS_NODE

LIMITS = "Time limit: 0.5 s\nMemory limit: 200 MB"
FAILED = "samples/boj1/failed.txt"
TWO_LISTS = """def describe(x):
    n = x.size(1, 20_000)
    x.line()
    a = x.ints(n, 1, 10**6)
    x.line()
    b = x.ints(n, 1, 10**6)
"""
READ_LISTS = "_, a, b = [list(map(int, line.split())) for line in open(0)]\n"
ONE_PAIR = "1\n5\n7\n", "1\n"
UNBEATEN = f"""{READ_LISTS}best = []
for p, q in zip(a, b):
    if not any(c <= p and d <= q for c, d in best):
        best = [(c, d) for c, d in best if c < p or d < q] + [(p, q)]
print(len(best))
"""

pytestmark = pytest.mark.usefixtures("brief_stress", "one_hash_seed", "whole_hunt")


def test_copy_finds_lists_that_go_opposite_ways_and_keeps_the_input(work):
    ran = work.problem(UNBEATEN, ONE_PAIR, header=LIMITS, checker=TWO_LISTS).run("copy")
    assert (ran.status, ran.out) == (1, "")
    assert re.search(r"TLE .*n highest; a (rising|falling).*; b (falling|rising)", ran.err)
    assert "the judge's own tests may have none like it" in ran.err
    assert work.read(FAILED).startswith("20000\n")


def test_a_pass_shows_only_the_slowest_input_and_bench_shows_all(work):
    work.problem(READ_LISTS + "print(1)", ONE_PAIR, header="Time limit: 9 s", checker=TWO_LISTS)
    ran = work.setting("copy.BUDGET = copy.BUDGET._replace(hunt_seconds=0.2)").run("copy")
    assert (ran.status, ran.err.count(" of 9 s"), "slowest input: " in ran.err) == (0, 1, True)
    ran = work.run("bench", "--seconds", "0.2")
    assert ran.status == 0 and re.search(r"(?s)largest-6.*slowest.*compared \d+ kind", ran.out)


def test_the_mixes_answers_are_compared_too(work):
    is_odd = "len(a) > 99 and a == sorted(set(a)) and b == sorted(set(b))[::-1]"
    checker = TWO_LISTS + "def slow(text):\n    return 1\n"
    work.problem(f"{READ_LISTS}print(1 + ({is_odd}))", ONE_PAIR, checker=checker)
    ran = work.setting("small.LARGER_SHARE = 0.1").run("copy")
    assert ran.status == 1 and re.search("WA .*a rising; b falling", ran.err)
    assert work.read("samples/boj1/stress-1.in").startswith("100\n")


def test_a_crash_on_one_mix_is_confirmed_and_a_drafts_is_no_verdict(work):
    crash = "assert len(a) < 99 or len(set(a)) < 9 or set(b[:-1]) != {1} or b[-1] == 1\nprint(1)"
    work.problem(READ_LISTS + crash, ONE_PAIR, checker=TWO_LISTS + "DRAFT = True\n")
    work.setting("slowest.FALSE_ALARMS = 1")
    ran = work.run("copy")
    assert ran.status == 0 and "b all equal but for a higher last value" in ran.err
    work.write("tests/checkers/boj1.py", TWO_LISTS)
    assert work.run("copy").status == 1


# Each takes memory by the quotient of two numbers, which is small in every named case.
QUOTIENT = """def describe(x):
    n = x.size(3, 3)
    x.line()
    other, money, rate = x.int(1, 7), x.int(1, 10**8), x.int(1, 10**8)
"""
GREEDY = {
    "py": "_, a, b, c = map(int, open(0).read().split())\n"
    "table = [1] * (b // c * (a > 3))\nprint(a + b + c)",
    "cpp": "#include <cstdio>\n#include <vector>\nint main() { long n, a, b, c;"
    ' scanf("%ld %ld %ld %ld", &n, &a, &b, &c); std::vector<long> table(b / c * (a > 3) + 1, 1);'
    ' printf("%ld\\n", a + b + c - 1 + table[c % table.size()]); }',
    "java": "public class Main { public static void main(String[] z) {"
    " java.util.Scanner in = new java.util.Scanner(System.in); in.nextInt();"
    " int a = in.nextInt(), b = in.nextInt(), c = in.nextInt();"
    " long[] table = new long[a > 3 ? b / c : 0]; java.util.Arrays.fill(table, 1);"
    " System.out.println(a + b + c); } }",
    "js": 'const [, a, b, c] = require("fs").readFileSync(0, "utf8").split(/\\s+/).map(Number);'
    " new Float64Array(a > 3 ? b / c : 0).fill(1); console.log(a + b + c);",
}


@pytest.mark.parametrize(
    "ending",
    [
        "py",
        pytest.param("cpp", marks=NEEDS_CPP),
        pytest.param("java", marks=NEEDS_JAVA),
        pytest.param("js", marks=NEEDS_NODE),
    ],
)
def test_bench_finds_the_most_memory_in_every_language(work, ending):
    options = {"header": "Time limit: 9 s\nMemory limit: 200 MB", "checker": QUOTIENT}
    if ending == "py":
        work.problem(GREEDY[ending], SAMPLE, **options)
    else:
        work.braced(ending, GREEDY[ending], SAMPLE, **options)
    ran = work.run("bench")
    assert ran.status == 1 and re.search("MLE .*rate lowest", ran.out), ran.out


@NEEDS_CPP
def test_the_checked_build_tries_the_mixes_too(work):
    checker = "def describe(x):\n    n = x.size(1, 1000)\n    x.line()\n    x.ints(n, 0, 9)\n"
    # Only a long list of zeros with a one at its end makes this overflow.
    overflow = "volatile int big = 2147483647; big += size > 99 && total == 1 && x == 1;"
    source = ending_with(overflow).replace('scanf("%d", &n);', 'scanf("%d", &n), size = n;')
    ran = work.cpp(source.replace("int n, x;", "int n, x, size;"), SAMPLE, checker=checker).run(
        "copy"
    )
    assert ran.status == 2 and re.search("(?s)a higher last.*overflows an int", ran.err)


SLEEPY = """import time
n, *a = map(int, open(0).read().split())
time.sleep(n / 40_000 * {})
print(max(a))
"""
ONE_LIST = "def describe(x):\n    n = x.size(1, 8000)\n    x.line()\n    x.ints(n, 1, 9)\n"


@pytest.mark.parametrize(
    ("factor", "status", "said"),
    [
        ("1", 0, "unchecked: the full size of [0-9] more of the large inputs"),
        ("(n / 150 if n > 900 and a == sorted(a)[::-1] != a[::-1] else 1)", 1, "TLE .*falling"),
    ],
)
def test_once_the_runs_have_taken_long_only_a_costlier_input_runs_in_full(
    work, brief_stress, factor, status, said
):
    work.setting("copy.BUDGET = copy.BUDGET._replace(largest_seconds=0.1)")
    work.problem(
        SLEEPY.format(factor), ("1\n5\n", "5\n"), header="Time limit: 1 s", checker=ONE_LIST
    )
    ran = work.run("copy")
    assert ran.status == status and re.search(said, ran.err), ran.err
