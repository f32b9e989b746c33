"""`submitkit run`, in a pipe and on a terminal."""

import re
import subprocess
import time

import pytest
from terminal import Terminal
from workspace import ADD, ONE_PLUS_TWO, SUM

FUNCTION = "def solution(a, b):\n    print('seen', a)\n    return a * b\n"


@pytest.mark.parametrize("name", ["sample-2", "2", "sample-2.in", "samples/boj1/sample-2.in"])
def test_a_sample_ends_with_its_verdict(work, name):
    ran = work.problem(SUM, ONE_PLUS_TWO, ("5 5\n", "11\n")).run("run", "boj1", name)
    assert (ran.status, ran.out) == (1, "10\n")
    assert re.search(r"WA  sample-2.*\n +expected\n +11\n +got\n +10\n\Z", ran.err)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_file_ends_with_time_and_memory(work, encoding):
    work.write("mine.txt", "가\r\n".encode(encoding))
    ran = work.problem("print(repr(open(0, newline='').read()))").run("run", "boj1", "mine.txt")
    assert (ran.status, ran.out) == (0, "'가\\n'\n")
    assert re.search(r"ran mine.txt +[\d.]+ s, [\d.]+ MB.*went unchecked", ran.err)


def test_every_print_comes_whole_and_in_order(work):
    source = (
        "import sys\nfor i in range(3000):\n    print(i, file=[sys.stdout, sys.stderr][i % 2])\n"
    )
    kit = work.problem(source + "print('x' * 99999)").start("run", "boj1", stderr=subprocess.STDOUT)
    lines = kit.communicate(b"")[0].decode().split("\n")
    assert lines[1:3002] == [*map(str, range(3000)), "x" * 99999]


def test_a_print_shows_before_the_solution_ends(work):
    source = "import os, time\nprint('early')\nwhile not os.path.exists(__file__ + '.go'):\n"
    kit = work.problem(source + "    time.sleep(0.01)", ("", "early")).start("run", "boj1", "1")
    assert kit.stdout.readline() == b"early\n"
    work.write("solutions/boj1.py.go", "")
    kit.communicate()
    assert kit.returncode == 0


@pytest.mark.parametrize(
    ("given", "status", "said"),
    [
        ("[7]\n2\n", 0, "[7, 7]"),
        ("[7]\n", 2, "1 argument, but"),
        ("[7\n2", 2, "a bracket is never closed"),
        ("{}\n2", 1, "TypeError"),
    ],
)
def test_a_function(work, given, status, said):
    ran = work.problem(FUNCTION, name="mine").run("run", "mine", stdin=given)
    assert (ran.status, said in ran.said, "seen" in ran.err) == (status, True, status != 2)


def test_a_name_that_is_neither_sample_nor_file(work):
    ran = work.problem(SUM, ONE_PLUS_TWO).run("run", "boj1", "sample-9")
    assert (ran.status, "has sample-1" in ran.err) == (2, True)


def test_typing_needs_no_end_and_takes_no_time(work):
    with Terminal(work.problem(SUM, header="Time limit: 0.5 s"), "run", "boj1") as terminal:
        terminal.until("type the input")
        time.sleep(1)
        terminal.type("20 22\n")
        assert "42" in terminal.until("ran typed")


def test_a_typed_run_times_out_even_if_nothing_watches_its_clock(work):
    """Without /proc, as on macOS, the launcher cannot. Here it is stopped instead."""
    source = ADD + "import os, signal\n"
    source += "os.kill(os.getppid(), signal.SIGSTOP)\n"
    source += "signal.signal(signal.SIGXCPU, lambda *_: os.kill(os.getppid(), signal.SIGCONT))\n"
    work.problem(source + "while True: pass", header="Time limit: 0.5 s")
    with Terminal(work, "run", "boj1") as terminal:
        terminal.until("type the input")
        terminal.type("20 22\n")
        terminal.until("TLE")
        assert terminal.kit.wait(60) == 1


@pytest.mark.parametrize("command", ["run", "add"])
def test_a_line_that_the_terminal_cuts_is_refused(work, command):
    with Terminal(work.problem("print(len(input()))"), command, "boj1") as terminal:
        terminal.until("Ctrl-D")
        terminal.type("7" * 5000 + "\n")
        terminal.until("put the input in a file")
        assert (terminal.kit.wait(60), work.files("samples/**/*")) == (2, [])


@pytest.mark.parametrize("stop", ["breakpoint()", "import pdb; pdb.set_trace()"])
def test_a_breakpoint_takes_the_terminal_and_lifts_the_limits(work, stop):
    source = f"a = int(input())\n{stop}\nprint(a + int(input()))\n"
    work.problem(source, ("40\n2\n", "42\n"), header="Time limit: 0.5 s")
    with Terminal(work, "run", "boj1", "sample-1") as terminal:
        terminal.until("(Pdb)")
        terminal.type("p a * 3\n")
        terminal.until("120")
        time.sleep(1)
        terminal.type("c\n")
        terminal.until("AC")
    assert "skipped" in work.run("run", "boj1", "sample-1").err


@pytest.mark.parametrize(("count", "status"), [(4000, 0), (10**6, 1)])
def test_the_profile_names_the_line_even_at_the_top_level_or_past_the_limit(work, count, status):
    source = (
        f"seen = []\nfor x in range({count}):\n    if x not in seen * 3:\n        seen.append(x)\n"
    )
    work.problem(ADD + source + "    y = abs(x)\n", header=f"Time limit: {0.5 if status else 60} s")
    ran = work.run("run", "boj1", "--profile", stdin="1 2")
    assert ran.status == status
    assert re.search(r"by line:\n +\d+% +5  if x not in seen .*the top level", ran.err)
