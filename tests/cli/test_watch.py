"""`submitkit watch`, on a terminal."""

import os
import sys
import time
from pathlib import Path

import pytest
from terminal import Terminal
from workspace import ONE_PLUS_TWO, SUM, is_running, wait_for

CLEAR, WAITING = "\x1b[2J", "waiting for a save"
GENERATE = "def generate(rng, size):\n    return f'{rng.randint(1, 3)} 2'\n"
STUCK = "import os\nopen(__file__ + '.new', 'w').write(str(os.getpid()))\n"
STUCK += "os.rename(__file__ + '.new', __file__ + '.pid')\nwhile True: pass\n"


def save(work, name, text):
    """As most editors do: a new file, moved into place."""
    path = work.root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    work.write("new", text).replace(path)


def test_every_kind_of_file_starts_a_run_on_a_clean_screen(work):
    with Terminal(work.problem(SUM, ONE_PLUS_TWO), "watch", "boj1") as terminal:
        assert "passed 1 sample" in terminal.until(WAITING)
        for name, text, said in [
            ("samples/boj1/sample-1.out", "4", "failed 1 of 1"),
            ("solutions/boj1.py", '"Time limit: soon"', "cannot read"),
            ("solutions/boj1.py", "print(", "SyntaxError"),
            ("solutions/boj1.py", "input(); print(4)", "passed 1 sample"),
            ("tests/checkers/boj1.py", GENERATE, "unchecked: answers"),
            ("tests/references/boj1.py", "print(4)", "passed 1 sample and 3 generated"),
        ]:
            save(work, name, text)
            assert said in terminal.until(WAITING).rpartition(CLEAR)[2]


def test_the_samples_come_first_and_a_counterexample_stays_on_the_screen(work):
    checker = GENERATE + "def slow(text):\n    return int(text[0]) + 2\n"
    work.problem("input(); print(3)", ONE_PLUS_TWO, checker=checker)
    with Terminal(work, "watch", "boj1") as terminal:
        assert "saved as" not in terminal.until("passed 1 sample; generated inputs follow")
        assert "saved as" in terminal.until(WAITING)
        save(work, "solutions/boj1.py", SUM)
        screens = terminal.until(WAITING)
        assert screens.count(CLEAR) == 1 and "passed 2 samples and 3" in screens


def test_a_save_ends_a_stuck_run_and_ctrl_c_leaves_nothing(work):
    work.problem(STUCK, ONE_PLUS_TWO, header="Time limit: 999 s")
    stuck, pid = work.read("solutions/boj1.py"), work.root / "solutions/boj1.py.pid"
    with Terminal(work, "watch", "boj1") as terminal:
        wait_for(pid.exists)
        save(work, "solutions/boj1.py", SUM)
        assert "passed" in terminal.until(WAITING)
        assert not is_running(pid.read_text())
        pid.unlink()
        save(work, "solutions/boj1.py", stuck)
        wait_for(pid.exists)
        terminal.type("\x03")
        assert "Traceback" not in terminal.until("interrupted")
        assert terminal.kit.wait(60) == 130 and not is_running(pid.read_text())


def test_a_file_name_that_is_not_utf_8_does_not_stop_it(work):
    with Terminal(work.problem(SUM, ONE_PLUS_TWO), "watch", "boj1") as terminal:
        for folder in "solutions", "samples/boj1", ".":
            terminal.until(WAITING)
            work.write(folder + os.fsdecode(b"/\xc7\xae.md"), "")
            save(work, "solutions/boj1.py", f"input(); print({folder!r})")
            terminal.until("failed 1 of 1")


def test_a_counterexample_that_another_command_saves_during_a_run(work):
    source = (
        "import os\nopen(__file__ + '.on', 'w')\nwhile not os.path.exists(__file__ + '.go'): 0\n"
    )
    work.problem(source + SUM, ONE_PLUS_TWO, header="Time limit: 99 s")
    with Terminal(work, "watch", "boj1") as terminal:
        wait_for((work.root / "solutions/boj1.py.on").exists)
        work.write("samples/boj1/stress-1.out", "5")
        work.write("samples/boj1/stress-1.in", "1 1")
        work.write("solutions/boj1.py.go", "")
        terminal.until("WA  stress-1")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_quick_saves_leave_nothing_behind(work):
    with Terminal(work.problem(SUM, ONE_PLUS_TWO, checker=GENERATE), "watch", "boj1") as terminal:
        terminal.until(WAITING)
        process = Path(f"/proc/{terminal.kit.pid}")
        before = len(os.listdir(process / "fd"))
        for turn in range(60):
            save(work, "solutions/boj1.py", f"{SUM}# {turn}")
            time.sleep(turn / 1000)
        save(work, "solutions/boj1.py", "print('last')")
        terminal.until("last")
        terminal.until(WAITING)
        wait_for(lambda: not (process / f"task/{terminal.kit.pid}/children").read_text())
        assert len(os.listdir(process / "fd")) <= before
