import contextlib
import os
import pty
import re
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from workspace import KIT, ONE_PLUS_TWO, SUM

from submitkit.report.console import inert

HOSTILE = r"""import sys
print("[bold]x[/nope] \x1b[2J")
print("\x1b]0;title\x07", file=sys.stderr)
"""


def on_a_terminal(work, *arguments):
    ours, theirs = pty.openpty()
    work.env["TERM"] = "xterm"
    kit, seen = work.start(*arguments, stdin=theirs, stdout=theirs, stderr=theirs), b""
    os.close(theirs)
    with open(ours, "rb", 0) as screen, contextlib.suppress(OSError):
        while chunk := screen.read(4096):
            seen += chunk
    kit.wait()
    return seen.decode()


def test_colour_on_a_terminal_but_none_from_the_solution(work):
    seen = on_a_terminal(work.problem(HOSTILE, ONE_PLUS_TWO), "test")
    assert "\x1b[1;31m  WA" in seen
    assert r"[bold]x[/nope] \x1b[2J" in seen
    assert "\x1b[2J" not in seen and "\x07" not in seen


def test_no_colour_when_asked_or_in_a_pipe(work):
    assert "\x1b" not in work.problem(SUM, ONE_PLUS_TWO).run("test").out
    work.env["NO_COLOR"] = "1"
    seen = on_a_terminal(work, "test")
    assert "passed" in seen and "\x1b" not in seen


def test_a_progress_bar_on_a_terminal(work):
    checker = "def generate(rng, size):\n    return str(rng.random())\nslow = str\n"
    work.problem("print(input())", checker=checker)
    assert re.search(r"━.*\d inputs", on_a_terminal(work, "stress", "boj1", "--seconds", "0.5"))


def test_many_long_failures_stay_within_the_size_limit(work):
    wall = ("가" * 300 + "\n") * 50
    source = "import sys\nprint(('나' * 300 + '\\n') * 50)\n"
    source += "sys.exit(input() == 'x' and sys.stdin.read())"
    ran = work.problem(source, *[("x\n" + wall, wall), (wall, wall)] * 10).run("test")
    assert "failed 20 of 20 samples" in ran.out  # `run` checks the size


@pytest.mark.parametrize(
    ("output", "expected", "where", "got"),
    [
        (b"1\n2\n 3\t4\n", b"1\n2\n3 4\n", "(line 3): only spaces", r"·3\t4"),
        (b"1\n", b"1\n2\n", "(line 2): expected 2, got (nothing)", "1"),
        (b"", b"1\n", "expected\n        1\n", "(nothing)"),
        (
            "a\xa0b\u200b".encode() + b"\xff",
            b"a b",
            "(line 1): expected a, got a\\xa0b",
            r"a\xa0b\u200b\xff",
        ),
        (b"0" * 5000 + b"1", b"0" * 5001, "(line 1, character 5,001)", "…" + "0" * 30 + "1"),
    ],
)
def test_the_first_difference_is_made_visible(work, output, expected, where, got):
    ran = work.problem(f"import os\nos.write(1, {output})", ("", expected)).run("test")
    assert where in ran.out and f"\n        {got}\n" in ran.out.partition("      got")[2]


@given(st.text())
def test_no_text_can_control_the_terminal(text):
    assert not re.search("[\0-\x1f\x7f-\x9f\u202e\u2028]", inert(text + "\x9b\u202e"))


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("test >&-", 0),
        ("test <&- 2>&-", 0),
        ("test boj2 >&- 2>&-", 1),
        ("run boj1 1 <&- >&- 2>&-", 0),
        ("run boj1 <&-", 2),
        ("new - <&-", 2),
        ("test missing 2>&-", 2),
        ("test missing 2>/dev/full", 2),
        ("test >/dev/full", 2),
        ("copy boj1 >&-", 2),
        ("run boj1 <(echo 1 2)", 0),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="would use the real clipboard")
def test_streams_that_are_closed_full_or_pipes(work, line, status):
    work.problem(SUM, ONE_PLUS_TWO)
    if "boj2" in line:
        work.problem("print(input())", ONE_PLUS_TWO, name="boj2")
    assert work.run("-c", f'"$0" {line}', KIT, program=["bash"]).status == status
