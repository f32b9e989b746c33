"""`submitkit stress`, from outside."""

import os
import re
import shlex
import shutil
import signal
import sys

import pytest
from workspace import finish, wait_for

from submitkit.languages.workers import cores

READ = "n, *a = map(int, open(0).read().split())\n"
RIGHT = READ + "print(max(a))\n"
WRONG = READ + "print(max(a + [0]))\n"
LOGGING = RIGHT + "with open(__file__ + '.log', 'a') as log:\n    print(a, file=log)\n"
LOG = "solutions/boj1.py.log"
GENERATE = """def generate(rng, size):
    a = [rng.randint(-50, 50) for _ in range(rng.randint(1, size))]
    return f"{len(a)}\\n{' '.join(map(str, a))}\\n"
"""
SLOW = "def slow(text):\n    return max(map(int, text.split()[1:]))\n"
CHECKER = GENERATE + SLOW
SMALLEST = ["1\n-1\n", "-1\n"]


def stress(work, *options, name="boj1"):
    return work.run("stress", name, "--seed", "1", *options)


def saved(work, number=1, name="boj1"):
    return [work.read(f"samples/{name}/stress-{number}.{end}") for end in ("in", "out")]


def test_a_pass_says_what_was_tried(work):
    ran = stress(work.problem(RIGHT, checker=CHECKER), "--cases", "3000")
    assert ran.status == 0
    assert re.search("3,000 inputs.*seed 1.*all 101 up to size 1", ran.out)
    assert not work.files("samples/**/*")


def test_a_small_space_is_covered_and_ends_the_run(work):
    checker = "MAX_SIZE = 3\n" + CHECKER.replace("-50, 50", "0, 2")
    ran = stress(work.problem(RIGHT, checker=checker), "--seconds", "999")
    assert re.search("39 inputs .* all the inputs up to size 3", ran.out)


def test_a_seed_repeats_the_order_and_no_input_repeats(work):
    work.problem(LOGGING, checker=CHECKER)
    for seed in "5", "5", "6":
        work.run("stress", "boj1", "--seed", seed, "--cases", "1500")
    lines = work.read(LOG).splitlines()
    assert lines[:1500] == lines[1500:3000] != lines[3000:]
    assert len(set(lines[:1500])) == 1500


def test_a_counterexample_is_saved_once_and_fails_until_mended(work):
    work.write("samples/boj1/stress-1.in", "1\n7\n")
    work.write("samples/boj1/stress-1.out", "7\n")
    assert work.problem(WRONG, checker=CHECKER).run("test").status == 1
    assert stress(work).status == 1
    assert (saved(work), saved(work, 2)) == (["1\n7\n", "7\n"], SMALLEST)
    assert len(work.files("samples/*/*")) == 4
    assert re.search("WA +stress-2", work.run("test").out)
    assert work.problem(RIGHT).run("test").status == 0


@pytest.mark.parametrize(
    ("verdict", "trouble"),
    [
        ("RE", "1 // 0"),
        ("RE", "print(max(a), flush=True); __import__('os')._exit(1)"),
        ("PE", "print()"),
        ("TLE", "while True: pass"),
        ("MLE", "hog = b'x' * 99_000_000"),
        ("OLE", "while True: print('x' * 99999)"),
    ],
)
def test_each_kind_of_failure_is_found_and_shrunk(work, verdict, trouble):
    source = f"{READ}if n > 2:\n    {trouble}\nprint(max(a))\n"
    work.problem(source, checker=CHECKER, header="Time limit: 0.5 s\nMemory limit: 64 MB")
    assert re.search(f"{verdict} +stress-1", stress(work, "--cases", "500").out)
    assert saved(work)[0] == "3\n0 0 0\n"


@pytest.mark.skipif(cores() < 2, reason="needs two cores")
def test_an_open_ended_run_spreads_over_the_cores(work):
    """The solution is wrong only once three processes have run it: a fresh one and two hosts."""
    source = READ + "import os\nos.makedirs(f'{__file__}.pids/{os.getpid()}', exist_ok=True)\n"
    source += "print(max(a + [0] * (len(os.listdir(__file__ + '.pids')) > 2)))\n"
    assert stress(work.problem(source, checker=CHECKER), "--cases", "20000").status == 0
    shutil.rmtree(work.root / "solutions/boj1.py.pids")
    kit = work.start("stress", "boj1", "--seconds", "100")
    assert finish(kit).status == 1
    assert saved(work) == SMALLEST


def test_function_style_with_the_random_module(work):
    checker = "from random import *\ndef generate(rng, size):\n"
    checker += "    return [randint(-9, 9) for _ in range(size)], choice('ab')\n"
    checker += "def slow(a, s):\n    return [s, max(a)]\n"
    source = "def solution(a, s):\n    a.append(0)\n    return s, max(a)\n"
    assert (
        stress(
            work.problem(source, checker=checker, name="programmers_1"), name="programmers_1"
        ).status
        == 1
    )
    assert saved(work, name="programmers_1") == ['[-1]\n"a"\n', '["a", -1]\n']


def test_another_program_as_the_slow_answer(work):
    work.problem(WRONG, checker=GENERATE).write("other one.py", RIGHT)
    command = shlex.join([sys.executable, "-S", "other one.py"])
    assert stress(work, "--against", command, "--cases", "500").status == 1
    assert saved(work) == SMALLEST


@pytest.mark.parametrize("command", ["./missing", "false", "'", ""])
def test_a_faulty_program_is_blamed(work, command):
    ran = stress(work.problem(RIGHT, checker=GENERATE), "--against", command)
    assert ran.status == 2
    assert "--against" in ran.err


@pytest.mark.parametrize(
    ("checker", "message"),
    [
        ("", r" does not exist(.|\n)*def describe(.|\n)*def slow"),
        ("MAX_SIZE = 3", r" lacks `describe` or `generate`(.|\n)*def describe"),
        ("\ndef slow(", ", line 2: the file raised SyntaxError"),
        (CHECKER + "MAX_SIZE = 0", ": MAX_SIZE is 0"),
        (GENERATE + "def slow(text):\n    return 1 // 0", ", line 5: `slow` raised ZeroDivision"),
        (GENERATE + "def slow(text):\n    print(2)", ", line 4: `slow` returned None"),
        (
            GENERATE + "def slow(text):\n    __import__('os')._exit(0)",
            ", `slow`: it ended its process",
        ),
        (GENERATE + "def slow(text):\n    return 1", r" contradicts .*sample-1"),
        (
            GENERATE + "def slow(t):\n    while t[0] == '1': t += ''\n    return 2",
            ", line 5: `slow` was still",
        ),
        (SLOW + "def generate(rng, size):\n    return [1]", ", line 3: `generate` gave"),
        (
            SLOW + "def generate(rng, size):\n    rng.randint(2, size)",
            ", line 4: `generate` raised",
        ),
        (
            SLOW + "def generate(rng, size):\n    while 1: rng.random()",
            ", line 3: `generate` drew over",
        ),
    ],
)
def test_a_faulty_checker_is_blamed_and_nothing_saved(work, checker, message):
    ran = stress(work.problem(WRONG, ("2\n1 2\n", "2\n"), checker=checker))
    assert ran.status == 2
    assert re.search(r"tests/checkers/boj1\.py" + message, ran.err), ran.err
    assert not work.files("samples/*/stress-*")


def test_a_wrong_number_of_arguments_is_the_checkers_fault(work):
    checker = "generate = lambda rng, size: (1, 2)\nslow = lambda *a: 1\n"
    work.problem(
        "def solution(a):\n    return 1\n", ("1", "1"), checker=checker, name="programmers_1"
    )
    assert "`generate` gives 2 arguments" in stress(work, name="programmers_1").err


def test_a_slow_checker_caps_the_size(work):
    checker = CHECKER.replace(
        "    return max", "    while int(text.split()[0]) > 3: pass\n    return max"
    )
    ran = stress(work.problem(RIGHT, checker="MAX_SIZE = 4\n" + checker), "--cases", "500")
    assert ran.status == 0
    assert "ran out of time above size 3" in ran.out


@pytest.mark.parametrize(
    ("given", "warning"),
    [
        ("'1 5'", "always gives the same input"),
        ("f'2 5 {rng.randint(0, 5)}'", "the same answer"),
        ("f'1 {__import__(\"os\").urandom(1)[0]}'", "something other than rng"),
    ],
)
def test_a_weak_generator_gets_a_warning(work, given, warning):
    work.problem(RIGHT, checker=f"{SLOW}def generate(rng, size):\n    return {given}\n")
    assert warning in stress(work, "--cases", "100").out


def test_ctrl_c_saves_the_best_so_far(work):
    source = (
        "import time\n"
        + WRONG
        + "if max(a) < 0:\n    open(__file__ + '.log', 'a').write('x')\ntime.sleep(0.02)\n"
    )
    kit = work.problem(source, checker=CHECKER).start("stress", "boj1", "--seconds", "60")
    wait_for(lambda: work.files(LOG) and len(work.read(LOG)) > 3)
    os.killpg(kit.pid, signal.SIGINT)
    ran = finish(kit)
    assert ran.status == 1 and int(saved(work)[1]) < 0
    assert "so far" in ran.out


def test_a_slow_but_right_solution_is_not_blamed(work):
    source = "import time\n" + READ + "time.sleep(2.2 * (a == [3]))\nprint(max(a))\n"
    ran = stress(work.problem(source, checker=CHECKER), "--cases", "40")
    assert "passed 40 generated inputs" in ran.out


@pytest.mark.parametrize(
    "body",
    [
        "return f'({generate(rng, size)})' if rng.random() < 0.5 else rng.choice('ab')",
        "return str(math.log(rng.random()))",
    ],
)
def test_a_generator_is_not_blamed_for_draws_that_chance_would_never_make(work, body):
    checker = f"import math\ndef generate(rng, size):\n    {body}\nslow = str\n"
    assert stress(work.problem("print(input())", checker=checker), "--cases", "30").status == 0


def test_a_counterexample_that_cannot_be_saved_is_still_shown(work):
    work.problem(WRONG, checker=CHECKER).write("samples", "a file in the way")
    ran = stress(work)
    assert (ran.status, "WA" in ran.out, "samples" in ran.err) == (2, True, True)
