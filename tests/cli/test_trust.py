"""No false pass and no false blame, on code as people write it."""

import re
import sys

import pytest
from workspace import ADD, ONE_PLUS_TWO, SUM, installed

READ = "n, *a = map(int, open(0).read().split())\n"
RIGHT = READ + "print(max(a))\n"
SAMPLE = "2\n1 2\n", "2\n"
GENERATE = """def generate(rng, size):
    return f"{size}\\n" + " ".join(str(rng.randint(-99, 99)) for _ in range(size))
"""
CHECKER = GENERATE + "def slow(text):\n    return max(map(int, text.split()[1:]))\n"
IF_THERE = "import os, sys\nif os.path.exists({0}):\n    sys.stdin = open({0})\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="would use the real clipboard")


def test_a_slow_solution_gets_its_thirty_inputs(work):
    work.problem(RIGHT, checker=CHECKER)
    ran = work.setting("test.BUDGET = test.BUDGET._replace(seconds=1e-6)").run("test")
    assert "passed 30 generated inputs" in ran.out and "warning" not in ran.out


@pytest.mark.usefixtures("brief_shrinking")
def test_however_slow_the_runs_are_the_first_few_reach_the_top_size(work):
    work.problem(RIGHT + "assert n < 10", checker=CHECKER)
    ran = work.setting("test.BUDGET = test.BUDGET._replace(seconds=1e-6, overtime=1e-6)").run(
        "test"
    )
    assert (ran.status, "AssertionError" in ran.out) == (1, True)


def test_too_few_inputs_get_a_warning(work):
    ran = work.problem(RIGHT, checker=CHECKER).run("stress", "boj1", "--cases", "3")
    assert re.search(r"warning: only 3 inputs ran.*\n.*up to size 10", ran.out)


@pytest.mark.parametrize("order", ["ant bee", "bee ant"])
def test_an_answer_in_the_order_of_a_set_is_named(work, order):
    ran = work.problem("print(*set(input().split()))", ("ant bee", order)).run("copy", "boj1")
    assert (ran.status, "hash seed, so the answer follows" in ran.err) == (1, True)


@pytest.mark.parametrize(("head", "runs"), [("", 1), ("set()\n", 13)])
def test_a_slow_solution_runs_once_unless_it_has_sets(work, head, runs):
    work.problem(head + "open(__file__ + '.runs', 'a').write('x')\n" + SUM, ONE_PLUS_TWO)
    # No interpreter starts within a millisecond, so not one more run fits.
    work.setting("samples.SEED_SECONDS, samples.SEED_SECONDS_WITH_SETS = 0.001, 999").run(
        "copy", "boj1"
    )
    assert work.read("solutions/boj1.py.runs") == "x" * runs


@pytest.mark.parametrize("command", ["test", "samples", "stress"])
def test_the_workspaces_files_are_neither_read_nor_overwritten(work, command):
    work.write("input.txt", "1\n7\n")
    source = IF_THERE.format("'input.txt'") + "input()\nprint(max(map(int, input().split())))\n"
    work.problem(source + "open('input.txt', 'w').write('1\\n0')", SAMPLE, SAMPLE, checker=CHECKER)
    ran = work.run(command, "boj1", *["--cases", "99"] * (command == "stress"))
    assert (ran.status, work.read("input.txt"), "slower" in ran.out) == (0, "1\n7\n", False)


@pytest.mark.parametrize("text", ["1 2", "5 5"])
def test_a_file_beside_the_solution_in_place_of_its_input_is_no_verdict(work, text):
    work.write("solutions/boj1.py.txt", text)
    ran = work.problem(IF_THERE.format("__file__ + '.txt'") + SUM, ONE_PLUS_TWO).run("test")
    assert (ran.status, "never read its input" in ran.out) == (2, True)


@pytest.mark.parametrize("name", ["mine", "boj1", "atcoder_a"])
@pytest.mark.parametrize("package", ["rich", "submitkit"])
def test_the_kits_packages_cannot_be_imported(work, name, package):
    work.problem(f"import {package}\n{SUM}", ONE_PLUS_TWO, name=name)
    ran = work.run("test", "--python", sys.executable)
    assert (ran.status, f"has no {package}" in ran.out) == (1, True)


def test_copy_ends_by_saying_that_the_judges_python_is_missing(work):
    ran = work.problem(SUM, ONE_PLUS_TWO, header="Python: 3.99").run("copy", "boj1")
    assert re.search(r"Python 3\.99 .*\n.* install 3\.99\n( .*\n)*.*copied.*\n\Z", ran.err)


def test_syntax_that_only_the_judges_python_knows_is_still_examined(work):
    installed(3, 13)
    source = SUM + 'if a > 99:\n    import numpy\n    f"{"a"}"\n'
    ran = work.problem(source, ONE_PLUS_TWO).run("copy", "boj1")
    assert (ran.status, "line 4: import numpy" in ran.err) == (1, True)


@pytest.mark.parametrize(
    ("line", "status"),
    [("import math; math.lcm(1)", 2), ('f"{"a"}"', 2), ("1 // 0", 1), ("print(", 1)],
)
def test_an_older_python_does_not_blame_what_the_judges_takes(work, line, status):
    work.problem(SUM + line, ONE_PLUS_TWO)
    assert work.run("test", "--python", installed(3, 8)).status == status


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("import io, sys\nsys.stdin = io.StringIO(' 1 2'.strip())\n" + SUM, 1),
        ("lines = ['1 2']\ndef input():\n    return lines.pop()\n" + SUM, 1),
        ("from io import BytesIO\nget = BytesIO(b'1 2').read\nprint(len(get()))", 1),
        ("import io, sys\ninput = io.StringIO(sys.stdin.read()).readline\n" + SUM, 0),
        ("print(sum(map(int, open('/dev/stdin').read().split())))", 0),
        ("import sys\ninput = sys.stdin.readline\nnumber = lambda: int(input())\nprint(3)", 0),
        ("import sys\ndef f(local=False):\n    if local: sys.stdin = open('in')\nf()\n" + SUM, 0),
    ],
)
def test_a_run_shows_whether_the_input_is_read(work, source, status):
    assert work.problem(source, ONE_PLUS_TWO).run("copy", "boj1").status == status


def test_a_main_that_is_never_called_is_a_wrong_answer(work):
    assert work.problem(f"def main():\n    {ADD}", ONE_PLUS_TWO).run("test").status == 1


def test_a_counterexample_from_a_reference_that_was_wrong(work):
    work.write("samples/boj1/stress-1.in", "1\n-1\n")
    work.write("samples/boj1/stress-1.out", "0\n")
    ran = work.problem(RIGHT, SAMPLE, checker=CHECKER).run("test")
    assert (ran.status, "stress-1.out" in ran.err, "WA" in ran.out) == (2, True, False)


@pytest.mark.parametrize("samples", [[], [SAMPLE, ("3\n0 0 0", "0"), ("3\n1 1 1", "1")]])
def test_a_slow_that_keeps_a_global_is_blamed(work, samples):
    slow = "seen = []\ndef slow(text):\n    seen.extend(map(int, text.split()[1:]))\n"
    work.problem(RIGHT, *samples, checker=GENERATE + slow + "    return max(seen)\n")
    ran = work.run("stress", "boj1")
    assert (ran.status, "keep a global" in ran.err) == (2, True)
    assert not work.files("samples/*/stress-*")


@pytest.mark.parametrize(("method", "status"), [("lower", 1), ("lowr", 2)])
def test_accept_trips_over_none(work, method, status):
    checker = (
        f"def accept(args, result, expected):\n    return result == expected or result.{method}()"
    )
    work.problem("def solution(a):\n    pass", ("1", '"a"'), name="mine", checker=checker)
    assert work.run("test").status == status


def test_a_checkers_near_misses_get_the_spelling_that_works(work):
    checker = "max_size = 3\n" + CHECKER.replace("generate", "genrate").replace("slow", "brute")
    said = work.problem(RIGHT, SAMPLE, checker=checker).run("test").out
    assert re.findall(r"uses (\w+); the kit looks for (.*)", said) == [
        ("max_size", "MAX_SIZE"),
        ("genrate", "generate"),
        ("brute", "describe, generate, slow, accept, largest, legal"),
    ]


@pytest.mark.usefixtures("brief_stress", "brief_shrinking", "one_hash_seed")
def test_crashes_on_nearly_all_of_a_drafts_inputs_tell_against_the_draft(work):
    draft = (
        "# Guessed from the samples: s\nDRAFT = True\ndef describe(x):\n    x.word((3, 9), 'ab:')\n"
    )
    work.problem("print({'ab:ba': 1, 'b:b': 2}[input()])", ("ab:ba", "1"), checker=draft)
    ran = work.run("copy")
    assert ran.status == 0 and "the guess seems to miss a rule" in ran.err
    assert "unchecked: small inputs\n  unchecked: large inputs\n" in ran.err
    assert work.run("stress").status == 2 and not work.files("samples/boj1/failed*")
    ran = work.problem("assert 'bb' not in input()\nprint(1)").run("copy")
    assert "but take care" in ran.err and work.files("samples/boj1/failed*")
