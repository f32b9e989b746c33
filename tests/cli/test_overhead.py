"""What a judge is known to add to a run: BOJ's slow `input`, and its large PyPy."""

import re
import shutil
import sys

import pytest
from workspace import ONE_PLUS_TWO, SUM

from submitkit.problem.problem import Problem

BY_INPUT = "print(sum(int(input()) for _ in range(int(input()))))\n"


def lines(count):
    return f"{count}\n" + "1\n" * count, str(count)


@pytest.mark.parametrize(
    "source",
    [
        BY_INPUT,
        "import os\n" + BY_INPUT + "print(end='', flush=True)\nos._exit(0)",
        "import builtins\nclass A:\n    read = builtins.input\n"
        + BY_INPUT.replace("input", "A().read"),
    ],
)
def test_the_calls_of_input_count_on_boj_and_the_cure_works(work, source):
    ran = work.problem(source, lines(300_000), header="Time limit: 7 s").run("test")
    assert ran.status == 1 and re.search(r"TLE(.|\n)*300,000 calls.* add about 7.5 s", ran.out)
    [cure] = re.findall("start the solution with `(.*)`", ran.out)
    assert work.problem(f"{cure}\n{BY_INPUT}", header="Time limit: 7 s").run("test").status == 0


def test_input_is_a_risk_where_its_slowest_would_pass_the_limit(work):
    ran = work.problem(BY_INPUT, lines(300_000), header="Time limit: 11.9 s").run("test")
    assert (ran.status, "may bring it to" in ran.out) == (0, True)


@pytest.mark.parametrize(("name", "python"), [("atcoder_a", "3.13"), ("boj1", "pypy3")])
def test_input_costs_nothing_elsewhere(work, name, python):
    work.problem(BY_INPUT, lines(300_000), name=name, header=f"Time limit: 7 s\nPython: {python}")
    ran = work.run("test", "--python", sys.executable)
    assert (ran.status, "input()" in ran.out) == (0, False)


def test_a_crash_in_input_shows_no_line_of_the_kit(work):
    ran = work.problem("input()\ninput()", ONE_PLUS_TWO).run("test")
    assert (ran.out.count('File "'), "EOFError" in ran.out) == (1, True)


@pytest.mark.parametrize(
    ("name", "written", "allowed"),
    [
        ("boj1", 288, 384),
        ("boj1", 48, 144),
        ("boj1", 384, 384),
        ("boj1", 1024, 1024),
        ("atcoder_a", 288, 288),
    ],
)
def test_pypy_gets_its_own_allowance_of_memory_once(work, name, written, allowed):
    for python, megabytes in ("pypy3", allowed), ("3.13", written):
        work.problem(SUM, name=name, header=f"Memory limit: {written} MB\nPython: {python}")
        assert Problem(work.root / f"solutions/{name}.py").megabytes == megabytes


@pytest.mark.skipif(not shutil.which("pypy3"), reason="needs PyPy")
def test_pypy_starts_larger_on_boj(work):
    header, source = "Memory limit: 200 MB\nPython: pypy3", "a = b'1' * (100 << 20)\n" + SUM
    ran = work.problem(source, ONE_PLUS_TWO, header=header).run("test", "boj1")
    assert ran.status == 1 and re.search(r"MLE.*about 2\d\d MB on BOJ", ran.out)
    work.problem(source, ONE_PLUS_TWO, name="atcoder_a", header=header)
    assert work.run("test", "atcoder_a").status == 0
