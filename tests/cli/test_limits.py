"""Nothing that a solution starts harms the machine or outlives the command."""

import os
import re
import signal
import subprocess

import pytest
from workspace import finish, is_running, wait_for

from submitkit.guest.family import Family

STUBBORN = """import os, signal, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
signal.signal(signal.SIGINT, signal.SIG_IGN)
if os.fork() == 0:
    os.setsid()
    if os.fork():
        os._exit(0)
    with open("part", "w") as file:
        file.write(str(os.getpid()))
    os.rename("part", "pid")
    time.sleep(100)
while not os.path.exists("pid"):
    time.sleep(0.01)
"""
CHECKER = "def generate(rng, size):\n    return str(size)\ndef slow(text):\n    return ''\n"
linux = pytest.mark.skipif(not os.path.exists("/proc/self/stat"), reason="needs Linux")


@linux
def test_a_detached_child_ends_with_the_case(work):
    assert work.problem(STUBBORN, ("", "")).run("test").status == 0
    assert not is_running(work.read("pid"))


@linux
@pytest.mark.parametrize("command", [["test"], ["stress", "boj1"]])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_the_kit_stops_the_solution(work, command, number):
    work.problem(STUBBORN + "time.sleep(100)", ("", ""), header="Time limit: 99 s", checker=CHECKER)
    work.env["TMPDIR"] = str(work.root)
    kit = work.start(*command)
    wait_for((work.root / "pid").exists)
    os.killpg(kit.pid, number)
    ran = finish(kit)
    if number == signal.SIGKILL:
        wait_for(lambda: not is_running(work.read("pid")))
    else:
        assert (ran.status, ran.err) == (130, "interrupted\n")
        assert not is_running(work.read("pid"))
        assert not list(work.root.glob("submitkit-*"))


def test_too_many_processes(work):
    source = (
        "import os, time\nfor _ in range(80):\n    if not os.fork():\n        break\ntime.sleep(99)"
    )
    assert "over 64 processes" in work.problem(source, ("", "")).run("test").out


def test_children_count_towards_memory(work):
    source = "import os, time\nos.fork(); os.fork()\nhog = b'x' * 40_000_000\ntime.sleep(5)"
    assert "MLE" in work.problem(source, ("", ""), header="Memory limit: 100 MB").run("test").out


def test_memory_is_the_solutions_own(work):
    source = "hog = b'x' * (int(input()) << 20)"
    ran = work.problem(source, ("0", ""), ("100", "")).run("test")
    small, large = map(float, re.findall(r"ms +([\d.]+) MB", ran.out))
    assert small < 20
    assert 95 < large - small < 105


def test_a_thread_may_reserve_a_stack_above_the_limit(work):
    source = (
        "import threading\nthreading.stack_size(1 << 28)\nthreading.Thread(target=print).start()"
    )
    assert work.problem(source, ("", ""), header="Memory limit: 64 MB").run("test").status == 0


def test_ps_finds_a_child_where_there_is_no_proc():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True) as child:
        parent, group, _ = Family(child.pid).from_ps()[child.pid]
    assert (parent, group) == (os.getpid(), child.pid)
