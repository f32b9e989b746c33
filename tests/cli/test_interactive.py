"""Interactive problems, on one in which the solution asks for prefix sums to find a list."""

import re
import sys

import pages
import pytest
from terminal import Terminal
from workspace import is_running

GENERATE = """def generate(rng, size):
    return " ".join(str(rng.randint(0, 99)) for _ in range(rng.randint(1, size)))
"""
INTERACT = """def interact(text, send, receive):
    a = list(map(int, text.split()))
    send(len(a))
    for _ in range(len(a) + 1):
        kind, *numbers = receive().split()
        if kind == "!":
            return list(map(int, numbers)) == a
        send(sum(a[: int(numbers[0])]))
    assert False, "one question too many"
"""
ASK = """sums = [0]
for i in range(int(input())):
    print("?", i + 1, flush=True)
    sums.append(int(input()))
a = [y - x for x, y in zip(sums, sums[1:])]
"""
RIGHT = ASK + 'print("!", *a, flush=True)\n'
UNFLUSHED = "import sys\ninput = sys.stdin.readline\n" + RIGHT.replace(", flush=True", "")
NEEDS_PROC = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")


def sums(work, source, checker=INTERACT, limit=60, hidden="5 7\n"):
    header = f"Style: interactive\nTime limit: {limit} s\nMemory limit: 200 MB"
    return work.problem(source, *[(hidden,)] * bool(hidden), header=header, checker=checker)


@pytest.mark.usefixtures("brief_stress")
def test_a_right_solution_goes_through_every_command(work):
    largest = "def largest(rng):\n    yield '1 ' * 2000\n"
    ran = sums(work, RIGHT, GENERATE + INTERACT + largest).run("copy")
    assert ran.status == 0 and RIGHT in ran.out
    assert re.search(r"passed 1 sample, \d+ generated inputs and 1 largest input", ran.err)
    assert work.run("add", stdin="1 2 3").status == 0
    assert work.files("samples/*/*") == [f"samples/boj1/sample-{n}.in" for n in (1, 2)]
    with Terminal(work, "watch") as terminal:
        assert "passed 2 samples and" in terminal.until("waiting")


@pytest.mark.parametrize("checker", [GENERATE + INTERACT, INTERACT])
def test_the_hidden_data_shrinks_and_is_kept(work, checker):
    sums(work, ASK + 'print("!", *(a if len(a) < 3 else sorted(a)))', checker)
    work.write("gen.py", f"import random\n{GENERATE}print(generate(random, 6))")
    ran = work.run("stress", "--seed", "1", *["--generator", "gen.py"] * (checker == INTERACT))
    assert ran.status == 1 and "hidden data\n        0 1 0\n" in ran.out
    assert "judge: 3\n          you: ? 1\n        judge: 0\n" in ran.out
    assert work.files("samples/*/stress*") == ["samples/boj1/stress-1.in"]
    assert "WA  stress-1" in work.run("test").out


@pytest.mark.parametrize(
    "source, verdict, why",
    [
        (ASK + "print('! 5 8')", "WA", "`interact` returned False"),
        (ASK + "print('? 1')", "WA", "one question too many"),
        ("print(flush=True)\nwhile True: pass", "WA", "got 0) (line 5 of the checker)"),
        ("input()", "WA", "ended while the judge was waiting"),
        ("import sys\nsys.excepthook = lambda *_: sys.exit(0)\n1 / 0", "WA", "ended while"),
        (RIGHT + "print('done')", "WA", "goes on printing"),
        ("while True: print('? 1')", "WA", "one question too many"),
        (ASK + "print('!', end=' ')\n1 / 0", "RE", "ZeroDivisionError"),
        (RIGHT + "input()", "RE", "EOFError"),
        (ASK + "a = b'1' * 10**9", "MLE", "over 200 MB"),
        ("while True: print('?' * 9999, end='')", "OLE", "128 MB"),
        pytest.param(UNFLUSHED, "ILE", "did not flush", marks=NEEDS_PROC),
        pytest.param("a = open(0).read()", "ILE", "all its input at once", marks=NEEDS_PROC),
        pytest.param("print('? 1', end='')\ninput()\ninput()", "ILE", "newline", marks=NEEDS_PROC),
    ],
)
def test_each_fault_gets_its_verdict_and_cause(work, source, verdict, why):
    ran = sums(work, source).run("test")
    assert ran.status == 1 and f"  {verdict:<4}sample-1" in ran.out and why in ran.out
    assert "hidden data\n        5 7" in ran.out and "judge: 2" in ran.out


@pytest.mark.parametrize(
    "end", ["while True: pass", "time.sleep(99)", "os.close(1); time.sleep(99)"]
)
@pytest.mark.parametrize("start", [ASK, RIGHT])
def test_time_runs_out_and_nothing_is_left(work, start, end):
    noting = "import os, time\nopen(__file__ + '.pid', 'w').write(str(os.getpid()))\n"
    ran = sums(work, noting + start + end, limit=0.5).run("test")
    assert ran.status == 1 and "TLE" in ran.out and f"in the top level: {end}" in ran.out
    assert not is_running(work.read("solutions/boj1.py.pid"))


def test_a_late_solution_is_asked_once_where_it_is(work):
    """A second question would cut the answer to the first short."""
    source = """import os, signal, time
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
while signal.SIGUSR1 not in signal.sigpending():
    pass
with open(__file__ + ".asked", "w") as asked:
    while signal.SIGUSR1 in signal.sigpending():
        print(signal.sigwait([signal.SIGUSR1]).name, file=asked, flush=True)
        time.sleep(0.3)
os._exit(1)
"""
    assert "TLE" in sums(work, source, limit=0.5).run("test").out
    assert work.read("solutions/boj1.py.asked") == "SIGUSR1\n"


def test_the_judges_time_is_not_the_solutions(work):
    slow = "import time\n" + INTERACT.replace("send(sum", "time.sleep(0.7) or send(sum")
    assert sums(work, RIGHT, slow, limit=1).run("test").status == 0


@pytest.mark.parametrize(
    "start",
    [
        "import subprocess\nsubprocess.run(['sleep', '0.3'], stdout=subprocess.PIPE)\n",
        "import queue, sys, threading, time\nlines = queue.Queue()\ninput = lines.get\n"
        "threading.Thread(target=lambda: [*map(lines.put, sys.stdin)]).start()\ntime.sleep(0.3)\n",
    ],
)
def test_a_solution_that_waits_for_something_else_is_not_idle(work, start):
    assert sums(work, start + RIGHT).run("test").status == 0


def test_both_sides_may_say_much_at_once(work):
    checker = "def interact(text, send, receive):\n    for i in range(50000):\n        send(i)\n"
    checker += "    return all(int(receive()) == i for i in range(50000))\n"
    assert sums(work, "for _ in range(50000): print(input())", checker).run("test").status == 0


def test_each_dialogue_has_a_new_judge(work):
    checker = GENERATE + "seen = []\n" + INTERACT.replace("send(len(a))", "seen.append(1) or send")
    sums(work, RIGHT, checker.replace("or send", "or send(len(a) * len(seen))"))
    assert work.run("stress", "--cases", "5").status == 0


@pytest.mark.parametrize(
    "old, new, why",
    [
        ("send(len(a))", "send(n)", "line 3: `interact` raised NameError"),
        ("send(sum(", "send(1 / 0 + sum(", "line 8: `interact` raised ZeroDivisionError"),
        ("text.split()", "text.split(',')", "line 2: `interact` raised ValueError"),
        ("return list(map(int, numbers)) == a", "return", "returned None"),
        ("return list(map(int, numbers)) == a", "return 'WA'", "True or False"),
        ("send(len(a))", "__import__('os')._exit(0)", "ended its process"),
    ],
)
def test_a_fault_of_interact_is_the_checkers(work, old, new, why):
    ran = sums(work, RIGHT + "while True: pass", INTERACT.replace(old, new)).run("test")
    assert ran.status == 2 and "checkers/boj1.py" in ran.said and why in ran.said


@pytest.mark.usefixtures("brief_stress")
def test_without_interact_the_template_is_a_whole_checker(work):
    source = "a = [print('?', i + 1) or input() for i in range(int(input()))]\nprint('!', *a)"
    sums(work, source, checker="", hidden="")
    for command in "stress", "bench", "copy", "test":
        ran = work.run(command)
        assert ran.status == 2 and "def interact" in ran.said and "sample" not in ran.said
    work.write("tests/checkers/boj1.py", ran.said[ran.said.index("def ") :])
    assert work.run("test").status == 0


def test_what_has_no_use_here_is_named(work):
    sums(work, RIGHT).write("samples/boj1/sample-1.out", "? 1")
    assert "sample-1.out is not read" in work.run("test").out
    for command in ["samples"], ["stress", "--against", "cat"], ["add", "1", "1", "--answer", "1"]:
        ran = work.run(*command)
        assert ran.status == 2 and "interactive" in ran.said
    assert "add `Style: interactive`" in work.problem(RIGHT).run("test").out


def test_run_shows_the_whole_dialogue(work):
    ran = sums(work, "import sys\nprint('hello', file=sys.stderr)\n" + RIGHT).run(
        "run", stdin="1 " * 30
    )
    assert ran.status == 0 and "hello" in ran.err and "AC" in ran.err
    assert ran.out.startswith("judge: 30\n  you: ? 1\njudge: 1\n") and ran.out.count("\n") == 62


@NEEDS_PROC
def test_run_flushes_nothing_for_it(work):
    ran = sums(work, UNFLUSHED).run("run", "1", "1")
    assert (ran.status, ran.out) == (1, "judge: 2\n") and "flush" in ran.err


def test_on_a_terminal_the_user_is_the_judge(work):
    with Terminal(sums(work, RIGHT, checker=""), "run") as terminal:
        terminal.until("you are the judge")
        for said, reply in ("1\n", "? 1"), ("42\n", "! 42"):
            terminal.type(said)
            terminal.until(reply)
        terminal.until("unchecked")
        assert terminal.kit.wait(60) == 0


@pytest.mark.parametrize(
    "page",
    [
        pages.boj(("1", "? 1"), extra='<span class="problem-label-x">인터랙티브</span>'),
        pages.codeforces("An integer.", ("1", "? 1"), story="This is an interactive problem."),
        pages.codeforces("n", ("1", "? 1"), story='<div class="section-title">Interaction</div>'),
    ],
)
def test_new_writes_the_style_and_no_samples(work, page):
    work.write("page.html", page)
    assert work.run("new", "page.html", "--name", "x").status == 0
    assert "Style: interactive\n" in work.read("solutions/x.py")
    assert work.files() == ["page.html", "samples/x/.page", "solutions/x.py"]
