"""The commands on Windows, with a Korean folder and a code page that is not UTF-8."""

import re
import socket
import subprocess

import pytest
from listener import Listener
from workspace import ADD, ONE_PLUS_TWO, SUM, finish, wait_for

SAMPLE = "3\n1 2 2\n", "2\n"
READ = "n, *a = map(int, open(0).read().split())\n"
DESCRIBE = "def describe(x):\n    n = x.size(1, 200_000)\n    x.line()\n    x.ints(n, 1, 9)\n"
SLOW = "def slow(text):\n    return max(map(int, text.split()[1:]))\n"
# A solution that starts a detached child. Each holds a port for as long as it lives.
HOLDER = """import socket, subprocess, sys, time
hold = "import socket; s = socket.create_server(('127.0.0.1', 0)); port = s.getsockname()[1]\\n"
child = hold + "import time; print(port, flush=True); time.sleep(600)"
child = subprocess.Popen([sys.executable, "-c", child], stdout=-1, creationflags=8)
exec(hold)
open(__file__ + ".new", "w").write(f"{port} {int(child.stdout.readline())}")
__import__("os").replace(__file__ + ".new", __file__ + ".ports")
"""
# Wine hangs at a real overflow of the stack, so this ends as Windows would end it.
OVERFLOW = "__import__('os')._exit(0xC00000FD - (1 << 32))"
ON_THE_MAIN_THREAD = "import threading as t\nif t.current_thread() is t.main_thread():\n    "
DEEP_HASH = "\nt = ()\nfor _ in range(300_000):\n    t = (t,)\nhash(t)\n"  # about 20 MB of stack
CACHED = "import functools, sys\n{}\nf = functools.cache(lambda n: n and f(n - 1))\nf(2500)\n"


def read_until(process, text):
    said = ""
    while text not in said:
        line = process.stdout.readline()
        assert line, said
        said += line.decode()
    return said


def held_ports(work):
    def is_held(port):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    return [*filter(is_held, map(int, work.read("solutions/boj1.py.ports").split()))]


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        (SUM, 0, "AC"),
        (ADD + "print(4)", 1, "WA"),
        (ADD + "print(a // 0)", 1, r'(?s)RE.*File "solutions/boj1.py", line 4'),
        (ADD + "while True:\n    pass", 1, r"(?s)TLE.*line [45], in the top level"),
        (ADD + "import time\ntime.sleep(600)", 1, r"(?s)TLE.*time.sleep\(600\)"),
        ("big = [1] * 30_000_000\ndel big\n" + SUM, 1, "MLE"),
        (ADD + "while True:\n    print('x' * 10**6)", 1, "OLE"),
        ("import ctypes\nctypes.pythonapi.Py_FatalError(b'x')", 1, "RE"),
        ("import threading\nthreading.stack_size(1 << 29)\n" + SUM, 0, "AC"),
        ("import resource\n" + SUM, 2, "line 3: resource needs Linux .* WSL"),
        ("import signal\nsignal.alarm(1)\n" + SUM, 2, "line 4: signal.alarm needs .* WSL"),
        ("input = lambda: '1 2'\n" + SUM + "import sys\nsys.stdin", 2, "never read its input"),
    ],
)
def test_each_verdict(work, source, status, said):
    work.problem(source, ONE_PLUS_TWO, header="Time limit: 3 s\nMemory limit: 128 MB")
    ran = work.run("test")
    assert ran.status == status and re.search(said, ran.said), ran.said
    assert not list(work.temporary.glob("submitkit*"))


def test_korean_text_and_line_ends_are_as_on_the_judge(work):
    source = "word = input()\nprint(word, flush=True)\nopen(1, 'w').write(word + '요\\n')"
    work.problem(source, ("안녕\r\n".encode("cp949"), "안녕\n안녕요\n"))
    assert work.run("test", "solutions\\boj1.py").status == work.run("samples").status == 0
    assert work.run("run", "boj1", "1").out == "안녕\n안녕요\n"
    assert work.run("add", "--answer", "둘\r\n둘요", stdin="둘\r\n").status == 0
    assert (work.root / "samples/boj1/sample-2.out").read_bytes() == "둘\n둘요\n".encode()


@pytest.mark.parametrize(
    ("source", "name", "status"),
    [
        (ON_THE_MAIN_THREAD + OVERFLOW + DEEP_HASH, "atcoder_a", 0),
        (OVERFLOW + "\n", "atcoder_a", 2),
        (OVERFLOW + "\n", "codeforces_a", 1),
        (CACHED.format("sys.setrecursionlimit(10**6)"), "atcoder_a", 2),
        (CACHED.format(""), "atcoder_a", 1),
    ],
)
def test_depth_that_only_the_judge_may_have_blames_nobody(work, source, name, status):
    ran = work.problem(source + SUM, ONE_PLUS_TWO, name=name).run("test")
    assert (ran.status, "too deep for Windows" in ran.out) == (status, status == 2), ran.said


@pytest.mark.parametrize("head", ["", "import sys\nsys.stdout.reconfigure()\n"])
def test_stress_finds_the_smallest_input_with_and_without_a_shared_process(work, head):
    work.problem(head + READ + "print(a[-1])", SAMPLE, checker=DESCRIBE + SLOW)
    ran = work.run("stress", "--seconds", "60")
    assert (ran.status, "a new interpreter" in ran.out) == (1, bool(head)), ran.said
    assert (work.root / "samples/boj1/stress-1.in").read_bytes() == b"2\n2 1\n"
    assert not list(work.temporary.glob("submitkit*"))


def test_a_generator_and_a_command_of_the_users(work):
    work.problem(READ + "print(a[-1])", SAMPLE)
    work.write(
        "gen.py", "from random import randint\nprint(2)\nprint(randint(1, 9), randint(1, 9))"
    )
    work.write("my tools/brute.py", READ + "print(max(a))")
    python = work.script("import sys; print(sys.executable)").out.strip()
    against = f'"{python}" "my tools\\brute.py"'
    ran = work.run("stress", "--generator", "gen.py", "--against", against, "--seconds", "60")
    assert ran.status == 1, ran.said
    assert (work.root / "samples/boj1/stress-1.in").read_bytes() == b"2\n2 1\n"


def test_a_checker_that_never_ends_is_stopped_at_its_line(work):
    checker = DESCRIBE + "def slow(text):\n    while True: pass\n"
    ran = work.problem(READ + "print(max(a))", SAMPLE, checker=checker).run("stress")
    assert (ran.status, "line 6: `slow` was still running" in ran.err) == (2, True), ran.said


def test_a_draft_and_the_largest_inputs(work):
    work.problem(READ + "print(max(a))", SAMPLE)
    assert work.run("draft").status == 0
    assert b"\r" not in (work.root / "tests/checkers/boj1.py").read_bytes()
    work.write("tests/checkers/boj1.py", DESCRIBE)
    assert work.run("generate", "--into", "made").status == 0
    assert b"\r" not in (work.root / "made/small-1.in").read_bytes()
    work.problem(READ + "print(max(max(a) for _ in a))", header="Time limit: 1 s")
    ran = work.run("bench")
    assert (ran.status, "TLE largest-1" in ran.out) == (1, True), ran.said
    suggested = re.search("(?:again|time goes): submitkit (.*)", ran.out)[1]
    assert "TLE" in work.run(*suggested.split()).err


def test_a_lesson_is_copied_to_the_clipboard(work):
    source = "def solution(n):\n    return sum(map(int, str(n)))  # 자릿수\n"
    work.problem(source, ("123", "6"), name="programmers_12931")
    assert "the kit knows the answer" in work.run("draft").out
    # Wine's clipboard lasts only while a program runs, so one process does both.
    paste = "import submitkit.cli as c, pyperclip as p; print(c.main(), ascii(p.paste()))"
    assert work.script(paste, "copy").out.strip() == f"0 {source!a}"


def test_nothing_outlives_a_run(work):
    assert work.problem(HOLDER + SUM, ONE_PLUS_TWO).run("test").status == 0
    assert held_ports(work) == []


def test_nothing_outlives_a_kit_that_is_killed(work):
    work.problem(HOLDER + "time.sleep(600)", ONE_PLUS_TWO, header="Time limit: 999 s")
    with work.start("test") as kit:
        wait_for((work.root / "solutions/boj1.py.ports").exists)
        assert len(held_ports(work)) == 2
        kit.kill()
        wait_for(lambda: not held_ports(work))


def test_a_save_ends_a_stuck_run_of_watch(work):
    if work.script(
        "import watchfiles"
    ).status:  # Wine cannot load it, so only time-outs wake watch.
        ticks = (
            "import time\ndef watch(*_, **__):\n    while True:\n        yield time.sleep(0.2)\n"
        )
        work.write("watchfiles/__init__.py", ticks)
        work.write("watchfiles/_rust_notify.py", "WatchfilesRustInternalError = KeyError")
    work.problem(HOLDER + "time.sleep(600)", ONE_PLUS_TWO, header="Time limit: 999 s")
    with work.start("watch", stderr=subprocess.STDOUT) as kit:
        try:
            wait_for((work.root / "solutions/boj1.py.ports").exists)
            work.write("solutions/boj1.py", SUM)
            said = read_until(kit, "waiting for a save")
            assert "passed 1 sample" in said and "error" not in said.lower(), said
            assert held_ports(work) == []
        finally:
            kit.kill()


def test_listen_writes_plain_newlines_and_keeps_its_port(work):
    listener = Listener(work)
    with listener.kit as kit:
        try:
            assert listener.send() == 200
            read_until(kit, "합")
            assert (work.root / "samples/judge_7/sample-1.in").read_bytes() == b"1 2\n"
            assert finish(work.start("listen", "--port", str(listener.port))).status == 2
        finally:
            kit.kill()


@pytest.mark.parametrize(
    ("header", "command"),
    [("Style: interactive", ["test"]), ("", ["run", "boj1", "1", "--profile"])],
)
def test_what_is_not_ported_is_refused_in_one_line(work, header, command):
    ran = work.problem(SUM, ONE_PLUS_TWO, header=header).run(*command)
    assert (ran.status, len(ran.said.splitlines()), "WSL" in ran.err) == (2, 1, True)


def test_a_suggested_command_is_text_to_powershell(work):
    script = (
        "import sys; from submitkit.process import kit; print(ascii(kit.shell_line(sys.argv[1:])))"
    )
    said = work.script(script, "C:\\My Files\\python.exe", "풀이/1.in", "$(it's)", "a&b").out
    assert said.strip() == ascii('''& "C:/My Files/python.exe" 풀이/1.in '$(it''s)' "a&b"''')


def test_add_takes_a_long_line_that_is_typed_at_a_console(work):
    terminals = pytest.importorskip("terminal", reason="Only Wine makes a console of a terminal.")
    with terminals.Terminal(work.problem("print(len(input()))"), "add", "boj1") as terminal:
        terminal.pass_keys_on()
        terminal.until("Ctrl-Z")
        for line, next_words in ("7" * 600, "answer"), ("600", "added"):
            for keys, echo in (line, line[-3:]), ("\r", "\n"), ("\x1a", "^Z"), ("\r", next_words):
                terminal.type(keys)
                terminal.until(echo)
    assert [*map(work.read, work.files("samples/**/*"))] == ["7" * 600 + "\n", "600\n"]
