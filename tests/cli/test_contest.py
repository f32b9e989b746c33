"""What saves time in a contest: short names, a template, `add`, and one's own generator."""

import ast
import os
import shutil
import time

import pages
import pytest
from terminal import Terminal
from workspace import ADD, ONE_PLUS_TWO, SUM

ROUND = "codeforces_118_A", "codeforces_118_B", "boj1640", "atcoder_abc7_b"
VALUES = "n, *a = map(int, open(0).read().split())\n"
EACH = "for _ in range(int(input())):\n    input()\n    a = list(map(int, input().split()))\n"
FORTY = (
    "40\n" + "".join(f"2\n{500 + i} {i}\n" for i in range(1, 41)),
    "".join(f"{500 + 2 * i}\n" for i in range(1, 41)),
)


def saved_in_turn(work, *names):
    for second, name in enumerate(names):
        work.problem(SUM, ONE_PLUS_TWO, name=name)
        os.utime(work.root / f"solutions/{name}.py", (second, second))
    return work


@pytest.mark.parametrize(
    "command, name",
    [
        ("test 118_b", "codeforces_118_B"),
        ("test B", "atcoder_abc7_b"),
        ("test 7_b", "atcoder_abc7_b"),
        ("run 1640 1", "boj1640"),
        ("run 1", "atcoder_abc7_b"),
        ("samples a", "codeforces_118_A"),
        ("copy", "atcoder_abc7_b"),
    ],
)
def test_the_end_of_a_name_or_none_is_the_one_saved_last(work, command, name):
    ran = saved_in_turn(work, *ROUND).run(*command.split())
    assert ran.status == 0 and f"{name}  Python" in ran.said


def test_a_whole_name_comes_first_and_one_that_fits_none_lists_the_latest(work):
    assert saved_in_turn(work, "b", *ROUND).run("test", "B").out.startswith("b  ")
    ran = work.run("test", "640")
    assert ran.status == 2 and "latest are atcoder_abc7_b, boj1640, codeforces_118_B" in ran.said


def test_a_sample_goes_before_the_end_of_an_older_name(work):
    saved_in_turn(work, "atcoder_abc001_1", "atcoder_abc001_2", "atcoder_abc400_a")
    assert work.run("run", "1").err.startswith("atcoder_abc400_a")
    assert "no such file or sample; samples/atcoder_abc400_a" in work.run("run", "2").err
    assert work.run("run", "2", "1").err.startswith("atcoder_abc001_2")


def test_a_letter_fits_the_parts_of_a_problem(work):
    saved_in_turn(work, "codeforces_1_D", "codeforces_2_D1")
    assert work.run("test", "d").out.startswith("codeforces_2_D1")
    assert work.run("test", "1_d").out.startswith("codeforces_1_D")


@pytest.mark.parametrize(
    ("name", "template"), [("boj2", None), ("programmers_2", None), ("boj2", "#!x\nimport os\n")]
)
def test_an_untouched_starter_is_not_the_one_saved_last(work, name, template):
    saved_in_turn(work, "boj1")
    if template:
        work.write("template.py", template)
    work.run("new", name)
    assert work.run("run", "1").err.startswith("boj1")
    work.write(f"solutions/{name}.py", work.read(f"solutions/{name}.py") + "x = 1\n")
    assert name in work.run("run", "1").err


def test_a_letter_means_todays_starter_rather_than_last_weeks_solution(work):
    saved_in_turn(work, "codeforces_1_D").run("new", "codeforces_2_D")
    assert "codeforces_2_D" in work.run("test", "d").said
    os.utime(work.root / "solutions/codeforces_1_D.py", (time.time() - 600,) * 2)
    assert "codeforces_1_D: passed" in work.run("test", "d").out


@pytest.mark.parametrize("header", ["", "URL: https://codeforces.com/contest/12/problem/A"])
@pytest.mark.parametrize("command", ["new page.html --name a", "draft a page.html"])
def test_another_problems_page_changes_nothing(work, header, command):
    """Where the addresses differ, not even the same samples make it the same problem."""
    example = ONE_PLUS_TWO if header else ("5 5\n", "10\n")
    work.write(
        "page.html", pages.codeforces("Two integers $a, b$ ($1 \\le a, b \\le 9$).", example)
    )
    before = work.problem(SUM, ONE_PLUS_TWO, name="a", header=header).files()
    ran = work.run(*command.split())
    assert (ran.status, "another problem" in ran.err, work.files()) == (2, True, before)


def test_watch_stays_with_its_problem_when_a_starter_comes(work):
    with Terminal(saved_in_turn(work, "boj1"), "watch") as terminal:
        terminal.until("waiting")
        work.run("new", "boj2")
        work.write("new", "print(0)").replace(work.root / "solutions/boj1.py")
        assert "boj2" not in terminal.until("boj1: failed")


def test_watch_follows_whichever_is_saved(work):
    with Terminal(saved_in_turn(work, *ROUND), "watch") as terminal:
        assert "atcoder_abc7_b: passed" in terminal.until("waiting")
        work.write("new", "print(0)").replace(work.root / "solutions/boj1640.py")
        assert "boj1640: failed" in terminal.until("waiting")


@pytest.mark.parametrize(
    "template, body",
    [
        ('"""Python: pypy3"""\nx = "{0} \\n"\n', 'x = "{0} \\n"\n'),
        ("\ufeff'''\r\nPython: pypy3\r\nTime limit: 9 s\r\n'''\r\nx = 1\r\n", "x = 1\n"),
        ('"""Python: pypy3"""\n# 입력\n'.encode("cp949"), "# 입력\n"),
        ('import sys\n"Python: pypy3"\nx = 1\n', "import sys\n\nx = 1\n"),
        ('"""Python: pypy3"""\ndef main():\n', "def main():\n"),
    ],
)
def test_a_template_is_the_body_and_the_page_has_the_last_word(work, template, body):
    work.write("template.py", template)
    work.write("page.html", pages.boj(ONE_PLUS_TWO))
    assert work.run("new", "page.html", "--name", "boj1").status == 0
    _, header, rest = work.read("solutions/boj1.py").split('"""')
    assert header.endswith("Time limit: 5 s\nMemory limit: 288 MB\nPython: pypy3\n")
    assert rest == "\n\n" + body


def test_a_templates_prose_stays_text_and_a_function_has_no_template(work):
    work.write("template.py", "#!/bin/python\nr'''by \"\"\"me\\N\nPython: pypy3'''\nx = 1\n")
    assert work.run("new", "boj1").status == work.run("new", "programmers_1").status == 0
    text = work.read("solutions/boj1.py")
    assert text.startswith("#!") and 'by """me\\N' in ast.get_docstring(ast.parse(text))
    assert "x = 1" not in work.read("solutions/programmers_1.py")


def test_add_keeps_an_input_once(work):
    work.problem(SUM, ONE_PLUS_TWO)
    for said in "added samples/boj1/sample-2.in", "already has":
        assert said in work.run("add", "--answer", "9", stdin="4 5\r\n").out
    for ran, why in [
        (work.run("add", "1", "--answer", "8", stdin="4 5"), "another answer"),
        (work.run("add", "1", stdin="6 6"), "--answer"),
        (work.run("add", "1", "--answer", "8"), "empty"),
    ]:
        assert ran.status == 2 and why in ran.said
    assert "passed 2 samples" in work.run("test").out and len(work.files("samples/*/*")) == 4


def test_add_takes_what_is_typed(work):
    with Terminal(work.problem(SUM, ONE_PLUS_TWO), "add") as terminal:
        terminal.until("Ctrl-D")
        terminal.type("4 5\n\x04")
        terminal.until("Ctrl-D")
        terminal.type("9\n\x04")
        terminal.until("added")
    assert [work.read(f"samples/boj1/sample-2.{end}") for end in ("in", "out")] == ["4 5\n", "9\n"]


def test_add_checks_a_functions_arguments_and_result(work):
    work.problem("def solution(a, b):\n    return a\n", ('"x"\n1\n', '"x"'), name="programmers_1")
    assert "takes 2" in work.run("add", "--answer", "1", stdin="1\n").said
    assert "`y` is not a value" in work.run("add", "--answer", "y", stdin='"y"\n2\n').said
    assert work.run("add", "--answer", '"y"', stdin='"y"\n2\n').status == 0
    assert "passed 2 samples" in work.run("test").out


def test_a_drafts_counterexample_shows_the_line_that_keeps_it(work):
    work.problem(ADD + "print(a | b)", ONE_PLUS_TWO).write("other.py", SUM)
    line = work.run("stress", "--against", "other.py").out.partition("submitkit add")[2]
    assert work.run("add", *line.splitlines()[0].split()).status == 0
    assert "WA  stress-1" in work.run("test").out


def test_an_input_without_an_answer_lets_the_others_run(work):
    work.problem(SUM, ONE_PLUS_TWO).write("samples/boj1/mine.in", "4 5\n")
    ran = work.run("test", "1")
    assert ran.status == 2 and "AC  sample-1" in ran.said and "mine.in has no answer" in ran.said
    work.write("tests/references/boj1.py", SUM)
    assert work.run("add", "1", "mine").status == 0 and work.read("samples/boj1/mine.out") == "9\n"


def test_only_the_test_case_that_fails_is_shown(work):
    said = work.problem(EACH + "    print(sum(a) + (a[1] == 27))", FORTY).run("test").out
    assert "test case 27 of 40" in said and "527 27" in said and "503 3" not in said
    said = work.problem("b = []\n" + EACH + "    b += a\n    print(sum(b))").run("test").out
    assert "test case 2 of 40" in said and "alone, this test case passes" in said


@pytest.mark.parametrize(
    "start",
    [
        "import random, sys\nrandom.seed(int(sys.argv[1]))\nfrom random import randint",
        "from random import *\nseed(5)",
        "import random, sys\nrandint = random.Random(sys.argv[1]).randint",
    ],
)
def test_a_generator_script_shrinks_however_it_seeds(work, start):
    work.problem(VALUES + "print(max(a[:2]))").write("other.py", VALUES + "print(max(a))")
    draws = "\nn = randint(1, 9)\nprint(n)\nprint(*(randint(0, 500) for _ in range(n)))"
    work.write("gen.py", start + draws)
    assert work.run("stress", "--generator", "gen.py", "--against", "other.py").status == 1
    assert work.read("samples/boj1/stress-1.in") == "3\n0 0 1\n"


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_a_generator_in_another_language_gets_its_seed(work):
    work.problem(ADD + "print(a + b + (a % 7 == 3))").write("other.py", SUM)
    work.write("gen.cpp", '#include <cstdio>\nint main(int, char** v) { printf("%s 1\\n", v[1]); }')
    assert work.run("stress", "--generator", "gen.cpp", "--against", "other.py").status == 1
    assert int(work.read("samples/boj1/stress-1.in").split()[0]) % 7 == 3


@pytest.mark.parametrize("script, why", [("1 / 0", "ZeroDivision"), ("", "printed nothing")])
def test_a_generators_fault_is_not_the_solutions(work, script, why):
    work.problem(SUM).write("other.py", ADD + "print(b + a)")
    work.write("gen.py", script)
    ran = work.run("stress", "--generator", "gen.py", "--against", "other.py")
    assert ran.status == 2 and "gen.py" in ran.said and why in ran.said


def test_large_inputs_are_mentioned_only_where_they_can_matter(work):
    assert "large inputs" not in work.problem(SUM, ONE_PLUS_TWO).run("copy").err
    for repeats in "sum(1 for _ in 'a' * a) + b", "(f := lambda n: n and 1 + f(n - 1))(a) + b":
        assert "large inputs" in work.problem(f"{ADD}print({repeats})").run("copy").err


def test_pypy_is_no_advice_for_a_wide_miss(work):
    largest = "def largest(rng):\n    yield '0 0'\n"
    work.problem(
        SUM + "while not a: pass", ONE_PLUS_TWO, header="Time limit: 0.4 s", checker=largest
    )
    ran = work.run("bench")
    assert "TLE" in ran.out and "while not a" in ran.out and "PyPy" not in ran.out


def test_an_assert_in_accept_is_a_refusal_with_its_message(work):
    accept = "def accept(text, got, expected):\n    assert int(got) == 3, 'not the sum'\n"
    ran = work.problem("print(4)", ONE_PLUS_TWO, checker=accept + "    return True").run("test")
    assert ran.status == 1 and "not the sum" in ran.out and "cannot read" not in ran.out
