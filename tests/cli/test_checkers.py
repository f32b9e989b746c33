"""From a page to a held-back copy or a counterexample, with no line of a checker written."""

import pytest
from pages import atcoder

NAME = "atcoder_abc1_a"
SOLUTION, CHECKER = f"solutions/{NAME}.py", f"tests/checkers/{NAME}.py"
PROMISE = "Some pebble is the heaviest."
READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(len(set(a)))\n"
QUADRATIC = READ + "print(sum(x not in a[:i] for i, x in enumerate(a)))\n"
OFF_BY_ONE = READ + "print(sum(x in a for x in range(100)))\n"
DEEP = """n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
def depth(v, parent):
    return 1 + max([depth(w, v) for w in near[v] if w != parent], default=0)
print(depth(1, 0))
"""

pytestmark = pytest.mark.usefixtures("one_hash_seed")


def page(*more, n="10^5", top="10^9", **parts):
    constraints = [rf"$1 \le N \le {n}$", rf"$1 \le A_i \le {top}$", *more]
    examples = ("3\n2 4 2\n", "2\n"), ("1\n8\n", "1\n")
    return atcoder(r"$N$ / $A_1$ $\ldots$ $A_N$", constraints, *examples, **parts)


def new(work, html, source=""):
    work.write("page.html", html)
    ran = work.run("new", "page.html")
    work.write(SOLUTION, work.read(SOLUTION).partition("import sys")[0] + source)
    return ran


@pytest.mark.usefixtures("brief_stress")
def test_a_slow_solution_is_held_back_and_a_right_one_copied(work):
    assert "every constraint was understood" in new(work, page(), QUADRATIC).out
    ran = work.run("copy", NAME)
    assert (ran.status, ran.out) == (1, "")
    assert "TLE" in ran.err and "x not in a[:i]" in ran.err
    work.write(SOLUTION, RIGHT)
    assert work.run("copy", NAME)[:2] == (0, RIGHT)


@pytest.mark.usefixtures("brief_stress")
def test_deep_recursion_is_shown_on_a_path(work):
    block = r"$N$ / $U_1$ $V_1$ / $\vdots$ / $U_{N-1}$ $V_{N-1}$"
    bounds = [r"$2 \le N \le 5000$", r"$1 \le U_i, V_i \le N$", "The graph is a tree."]
    new(work, atcoder(block, bounds, ("3\n1 2\n2 3\n", "3\n")), DEEP)
    ran = work.run("copy", NAME)
    assert ran.status == 1 and "a path of 5,000 vertices" in ran.err
    assert "RecursionError" in ran.err


@pytest.mark.usefixtures("brief_stress")
def test_under_a_draft_the_same_failure_is_a_doubt_that_quotes_the_statement(work):
    assert f"not understood: {PROMISE}" in new(work, page(PROMISE), QUADRATIC).out
    ran = work.run("copy", NAME)
    assert (ran.status, ran.out) == (2, "") and "failed.txt" in ran.err and PROMISE in ran.err


@pytest.mark.parametrize(
    ("more", "kept", "has_doubt"), [([], "stress-1.in", False), ([PROMISE], "failed.txt", True)]
)
def test_a_counterexample_needs_checking_only_under_a_draft(work, more, kept, has_doubt):
    new(work, page(*more, top="100"), OFF_BY_ONE)
    work.write("brute.py", QUADRATIC)
    ran = work.run("stress", NAME, "--against", "brute.py", "--seed", "1")
    assert (ran.status, work.read(f"samples/{NAME}/{kept}")) == (1, "1\n100\n")
    assert ("check that" in ran.out) == (PROMISE in ran.out) == has_doubt


@pytest.mark.parametrize("reference", [QUADRATIC + "1 // (n - 2)", "print(0)"])
def test_the_kits_own_checker_excuses_no_fault_of_the_reference(work, reference):
    new(work, page(), RIGHT)
    work.write(f"tests/references/{NAME}.py", reference)
    for command in "test", "copy":
        ran = work.run(command, NAME)
        assert ran.status == 2 and f"error: tests/references/{NAME}" in ran.err


def test_a_statement_that_cannot_be_read_costs_nothing(work):
    ran = new(work, atcoder("?", ["?"], ("{[(\n\n)) 1\n", "1\n"), ("1 2 3\n", "2\n")))
    assert ran.status == 0 and "every constraint was understood" not in ran.out
    assert len(work.files("s*/**/*")) == 6


def test_new_adds_the_checker_to_a_problem_that_exists_and_keeps_the_users(work):
    work.problem(RIGHT, ("1\n8\n", "1\n"), name=NAME).write("page.html", page())
    assert work.run("new", "page.html").status == 0
    assert "stdin, 1 s, 256 MB" in work.run("run", NAME, "sample-1").said
    assert work.read(SOLUTION) == RIGHT and "x.size(1, 100_000)" in work.read(CHECKER)
    work.write(CHECKER, "# mine\n")
    assert work.run("new", "page.html").status == 0
    assert work.read(CHECKER) == "# mine\n"


def test_draft_replaces_only_what_the_kit_wrote(work):
    work.problem(RIGHT, ("3\n2 4 2\n", "2\n"), ("1\n8\n", "1\n"), name=NAME)
    assert work.run("draft", NAME).status == 0 and "DRAFT" in work.read(CHECKER)
    text = "The first line has n (1 ≤ n ≤ 70). The next line has n integers a_i (1 ≤ a_i ≤ 9)."
    assert work.run("draft", NAME, "-", stdin=text).status == 0
    read = work.read(CHECKER)
    assert "x.size(1, 70)" in read and "DRAFT" not in read
    assert work.run("draft", NAME).status == 0 and work.read(CHECKER) == read
    work.write(CHECKER, edited := read.replace("70", "80"))
    assert work.run("draft", NAME, "-", stdin=text).status == 2 and work.read(CHECKER) == edited


@pytest.mark.parametrize("text", ["Dear diary, it rained.", atcoder("$N$", [], ("77\n", "1\n"))])
def test_draft_refuses_text_that_is_about_something_else(work, text):
    work.problem(RIGHT, ("1\n8\n", "1\n"), name=NAME).write("notes.txt", text)
    ran = work.run("draft", NAME, "notes.txt")
    assert (ran.status, work.files("tests/**/*")) == (2, []) and "notes.txt" in ran.err
