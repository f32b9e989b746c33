"""Nothing that a solution starts harms the machine or outlives the command."""

import os
import re
import signal
import subprocess
import sys

import pytest
from workspace import KIT, finish, is_running, wait_for

from submitkit.process.posix.supervisor import Family

STUBBORN = """import os, signal, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
signal.signal(signal.SIGINT, signal.SIG_IGN)
if os.fork() == 0:
    os.setsid()
    if os.fork():
        os._exit(0)
    with open(__file__ + ".part", "w") as file:
        file.write(str(os.getpid()))
    os.rename(__file__ + ".part", __file__ + ".pid")
    time.sleep(100)
while not os.path.exists(__file__ + ".pid"):
    time.sleep(0.01)
"""
PID = "solutions/boj1.py.pid"
CHECKER = "def generate(rng, size):\n    return str(size)\ndef slow(text):\n    return ''\n"
linux = pytest.mark.skipif(not os.path.exists("/proc/self/stat"), reason="needs Linux")


@linux
def test_a_detached_child_ends_with_the_case(work):
    assert work.problem(STUBBORN, ("", "")).run("test").status == 0
    assert not is_running(work.read(PID))


@linux
@pytest.mark.parametrize("command", [["test"], ["stress", "boj1"]])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_the_kit_stops_the_solution(work, command, number):
    work.problem(STUBBORN + "time.sleep(100)", ("", ""), header="Time limit: 99 s", checker=CHECKER)
    work.env["TMPDIR"] = str(work.root)
    kit = work.start(*command)
    wait_for((work.root / PID).exists)
    os.killpg(kit.pid, number)
    ran = finish(kit)
    if number == signal.SIGKILL:
        wait_for(lambda: not is_running(work.read(PID)))
    else:
        assert (ran.status, ran.err) == (130, "interrupted\n")
        assert not is_running(work.read(PID))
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


@linux
def test_waiting_for_a_core_does_not_count_for_a_thread(work):
    """It shares one core with five busy processes, so it takes six times its own 0.3 s."""
    source = "import threading, time\ndef main():\n    while time.process_time() < 0.3: pass\n"
    work.problem(
        source + "threading.Thread(target=main).start()", ("", ""), header="Time limit: 1 s"
    )
    pinned = "taskset", "-c", str(min(os.sched_getaffinity(0)))
    busy = [work.start("sh", "-c", "while :; do :; done", program=pinned) for _ in range(5)]
    try:
        assert work.run(KIT, "test", program=pinned).status == 0
    finally:
        for process in busy:
            process.kill()
            process.communicate()


def test_no_room_for_the_output_is_no_verdict(work):
    """The limit on a file's size stands in for a full disk."""
    work.problem("print('x' * 3_000_000)", ("", "x"))
    ran = work.run("-c", 'ulimit -f 2000; exec "$0" test', KIT, program=["sh"])
    assert (ran.status, "RE" in ran.out, "TMPDIR" in ran.err) == (2, False, True)


def test_the_launcher_pauses_between_listings_through_ps(work):
    script = f"""from submitkit.process import launcher
from submitkit.process.posix import supervisor
from submitkit.process.jobs import Job
import os
listings = []
supervisor.Family.from_proc = lambda self: listings.append(1) or self.from_ps()
launcher.main(os.getppid(), Job(["sleep", "1"], {str(work.root)!r}, 9999).plain())
print(len(listings))"""
    # A pause is 0.05 s, and the run ends when the sleep does, however slow the machine is.
    assert int(work.run("-c", script, program=[sys.executable]).out.split()[-1]) <= 25


def test_ctrl_c_while_the_kit_is_being_imported(work):
    script = """import sys
class Interrupt:
    def find_spec(self, name, *_):
        if name == "argparse": raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())
from submitkit.cli import main
sys.exit(main())"""
    assert work.run("-c", script, program=[sys.executable]) == (130, "", "interrupted\n")
