"""`submitkit bench` and `submitkit copy`, from outside."""

import re
import sys

import pytest
from workspace import ADD, ONE_PLUS_TWO, SUM

LARGEST = "def largest(rng):\n    yield '1 2'\n    yield '100000 1'\n"
DEEP = "def f(a, b):\n    return f(a - 1, b + 1) if a else b\n"
CALL = "f(*map(int, input().split()))"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="would use the real clipboard")


def with_xclip(work, script="cat > clipboard"):
    work.write("bin/xclip", f"#!/bin/sh\n{script}\n").chmod(0o755)
    work.env |= {"DISPLAY": ":9", "PATH": f"{work.root / 'bin'}:{work.env['PATH']}"}
    return work


def test_bench_shows_time_and_memory_beside_the_limits(work):
    limits = "Time limit: 9 s\nMemory limit: 64 MB"
    ran = work.problem(SUM, checker=LARGEST, header=limits).run("bench", "boj1")
    assert ran.status == 0
    assert re.search(r"largest-2 +[\d.]+ s of 9 s, [\d.]+ MB of 64 MB", ran.out)


@pytest.mark.parametrize(
    ("checker", "message"),
    [
        ("", "def largest"),
        ("def largest(rng):\n    return []", "no input"),
        ("def largest(rng):\n    yield 1 // 0", "line 2"),
    ],
)
def test_bench_needs_a_working_largest(work, checker, message):
    ran = work.problem(SUM, checker=checker).run("bench", "boj1")
    assert ran.status == 2
    assert message in ran.err


def test_the_input_that_fails_the_bench_is_kept_and_ignored_by_git(work):
    work.problem(f"{DEEP}print({CALL})", checker=LARGEST).run("init", "-q", program=["git"])
    for _ in range(2):
        assert "run boj1 samples/boj1/failed.txt\n" in work.run("bench", "boj1").out
    assert work.read("samples/boj1/failed.txt") == "100000 1\n"
    assert "samples" not in work.run("status", "--short", program=["git"]).out


def test_a_crash_in_a_thread_fails_the_bench(work):
    source = f"{DEEP}import threading\nthreading.Thread(target=lambda: print({CALL})).start()"
    assert work.problem(source, checker=LARGEST).run("bench", "boj1").status == 1


def test_the_file_is_copied_byte_for_byte(work):
    source = ("\ufeff# 합\n" + ADD + "print(sum(x for x in (a, b)))\n").replace("\n", "\r\n")
    ran = with_xclip(work).problem(source, ONE_PLUS_TWO).run("copy", "boj1")
    assert (ran.status, ran.out) == (0, "")
    assert (work.root / "clipboard").read_bytes() == source.encode()
    assert "unchecked" in ran.err


@pytest.mark.parametrize("cookie", ["", "# coding: cp949\n"])
def test_cp949_is_pasted_as_utf_8(work, cookie):
    ran = work.problem(f"{cookie}# 합\n{SUM}".encode("cp949"), ONE_PLUS_TWO).run("copy", "boj1")
    assert ran.out == f"{cookie.replace('cp949', 'utf-8')}# 합\n{SUM}"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("print(0)", "WA"),
        (f"{DEEP}print({CALL})", "RecursionError"),
        (SUM + "if a > 10**9:\n    import numpy", "line 4: import numpy"),
    ],
)
def test_held_back_unless_forced(work, source, reason):
    ran = with_xclip(work).problem(source, ONE_PLUS_TWO, checker=LARGEST).run("copy", "boj1")
    assert (ran.status, work.files("clipboard")) == (1, [])
    assert reason in ran.err
    assert work.run("copy", "boj1", "--force").status == 0
    assert work.read("clipboard") == source


def test_an_untested_solution_is_not_copied(work):
    assert work.problem(SUM).run("copy", "boj1")[:2] == (2, "")


def test_a_clipboard_that_fails_is_no_clipboard(work):
    ran = with_xclip(work, "exit 1").problem(SUM, ONE_PLUS_TWO).run("copy", "boj1")
    assert (ran.status, ran.out) == (0, SUM)
    assert "standard output" in ran.err
