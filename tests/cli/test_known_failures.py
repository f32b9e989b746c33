"""What the kit has once seen fail, it does not pass in silence."""

import re
import sys

import pytest
from terminal import Terminal
from workspace import ONE_PLUS_TWO, SUM

READ = "n, *a = map(int, open(0).read().split())\n"
RIGHT, WRONG = READ + "print(max(a))\n", READ + "print(max(a[:2]))\n"
OTHER = READ + "print(sorted(a)[-1])\n"
SAMPLE = "4\n7 25 2 7\n", "25\n"
GENERATE = """def generate(rng, size):
    return f"{size}\\n" + " ".join(str(rng.randint(0, 99)) for _ in range(size))
"""
SLOW = "def slow(text):\n    return max(map(int, text.split()[1:]))\n"
ACCEPT = "def accept(text, output, _):\n    return int(output) == max(map(int, text.split()[1:]))\n"
FAILED = "samples/boj1/failed.txt"
# Wrong on every so-many-th run that reads 7 numbers, as if by chance.
COUNTING = """import os
with open(__file__ + ".runs", "ab") as runs:
    runs.write(b"x" * (n == 7))
    is_due = n == 7 and runs.tell() % {} == 1
print(max(a) + is_due)
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="would use the real clipboard")


def stress(work, *options):
    return work.run("stress", "boj1", "--seed", "1", "--cases", "100", *options)


@pytest.mark.parametrize("name", ["sample-2", "stress-1"])
def test_stress_fails_on_a_stored_case_that_no_generated_input_is_like(work, name):
    work.problem(READ + "print(max(a[:11]))", SAMPLE, checker=GENERATE + SLOW)
    work.write(f"samples/boj1/{name}.in", "12\n" + "0 " * 11 + "1")
    work.write(f"samples/boj1/{name}.out", "1")
    ran = stress(work)
    assert (ran.status, "100 inputs" in ran.out) == (1, True)
    assert ran.out.endswith(f"failed on {name} (WA)\n")


def test_stress_goes_on_to_a_smaller_input(work):
    ran = stress(work.problem(WRONG, ("4\n1 2 3 4", "4"), checker=GENERATE + SLOW))
    assert re.search(r"WA  sample-1(.|\n)*WA  stress-1", ran.out)
    assert (ran.status, work.read("samples/boj1/stress-1.in")) == (1, "3\n0 0 1\n")


def test_a_drafted_counterexample_keeps_its_answer_until_it_is_edited(work):
    work.problem(WRONG, SAMPLE).write("other.py", OTHER)
    assert stress(work, "--against", "other.py").status == 1
    for ran in work.run("run", "boj1", FAILED), work.run("run", "boj1", stdin=work.read(FAILED)):
        assert (ran.status, "WA  failed.txt" in ran.err) == (1, True)
    for command in "test", "copy":
        ran = work.run(command, "boj1")
        assert (ran.status, f"warning: {FAILED} still fails" in ran.said) == (0, True)
    assert "failed.txt" not in work.problem(RIGHT).run("copy", "boj1").err
    work.write(FAILED, "1\n77\n")
    ran = work.run("run", "boj1", FAILED)
    assert (ran.status, "unchecked" in ran.err) == (0, True)


def test_a_failed_txt_of_an_earlier_release_is_tried_too(work):
    work.problem(WRONG, SAMPLE).write(FAILED, "3\n1 1 2\n")
    work.write("tests/references/boj1.py", OTHER)
    assert "it still fails failed.txt" in work.run("test").out


def test_the_kept_answer_is_ignored_by_git_in_an_older_workspace(work):
    work.problem(WRONG, SAMPLE).write("samples/boj1/.gitignore", "/failed.txt\n/.gitignore\n")
    work.write("other.py", OTHER)
    work.run("init", "-q", program=["git"])
    stress(work, "--against", "other.py")
    assert "failed" not in work.run("status", "--short", "-uall", program=["git"]).out


@pytest.mark.parametrize(
    ("name", "text"),
    [("checkers", SLOW), ("checkers", "DRAFT = True\n" + ACCEPT), ("references", OTHER)],
)
def test_run_asks_whatever_can_judge(work, name, text):
    work.problem(WRONG, SAMPLE).write(f"tests/{name}/boj1.py", text)
    assert " WA " in work.run("run", "boj1", stdin="3\n1 1 2").err
    assert " AC " in work.run("run", "boj1", stdin="3\n2 1 1").err


@pytest.mark.parametrize("reference", [OTHER + "1 // (n - 3)", READ + "print(0)"])
def test_run_blames_nobody_for_a_reference_that_fails(work, reference):
    work.problem(RIGHT, SAMPLE).write("tests/references/boj1.py", reference)
    ran = work.run("run", "boj1", stdin="3\n1 1 2")
    assert (ran.status, "unchecked (tests/references/boj1.py" in ran.err) == (0, True)


def test_run_judges_what_is_typed(work):
    work.problem("print(int(input()) * int(input()))").write("tests/references/boj1.py", "print(5)")
    with Terminal(work, "run", "boj1") as terminal:
        terminal.until("type the input")
        terminal.type("2\n3\n")
        assert "6" in terminal.until("WA  typed")


@pytest.mark.parametrize(
    ("source", "status"),
    [
        (SUM + "import os\nos._exit(0)", 1),
        ("import os\ninput()\nprint('x')\nos.write(1, b'3')\nos._exit(0)", 0),
        ("import os\ninput()\nprint(3)\nos.fork() and os.wait()", 1),
    ],
)
def test_run_and_test_agree_on_what_is_flushed(work, source, status):
    work.problem(source, ONE_PLUS_TWO)
    assert (work.run("run", "boj1", "1").status, work.run("test").status) == (status, status)


def test_run_does_not_count_the_time_of_showing_prints(work):
    """This one never ends while it is watched."""
    source = "import sys\nfor i in range(2000):\n    print(i, file=sys.stderr)\n"
    source += "while sys.stderr is not sys.__stderr__: pass\nprint('last', file=sys.stderr)\n"
    ran = work.problem(source + SUM, ONE_PLUS_TWO, header="Time limit: 1 s").run("run", "boj1", "1")
    assert (ran.status, ran.out, "1999\nlast\n" in ran.err) == (0, "3\n", True)


@pytest.mark.parametrize("period", [3, 20])
@pytest.mark.usefixtures("brief_shrinking")
def test_a_failure_that_comes_and_goes(work, period):
    checker = "MAX_SIZE = 7\n" + GENERATE.replace("0, 99", "5, 5") + SLOW
    ran = stress(work.problem(READ + COUNTING.format(period), checker=checker))
    assert (ran.status, "comes and goes" in ran.out) == (1, True)


def test_a_failure_of_the_first_fresh_run_stands_even_if_it_never_returns(work):
    checker = "generate = lambda rng, size: '7 1 2 3 4 5 6 7'\n" + SLOW
    ran = stress(work.problem(READ + COUNTING.format(10**9), checker=checker))
    assert (ran.status, "comes and goes" in ran.out) == (1, True)


@pytest.mark.usefixtures("brief_shrinking")
def test_a_drafted_input_gets_the_references_whole_time(work):
    work.problem(READ + "print(max(a) + (n == 3))", SAMPLE)
    work.write("other.py", f"import time\n{OTHER}time.sleep(0.3 * (n == 3))")
    assert stress(work, "--against", "other.py").status == 1


def test_inputs_on_which_the_reference_stalls_are_named(work):
    work.problem(RIGHT, SAMPLE).write("other.py", OTHER + "while n == 3: pass")
    ran = work.run("stress", "boj1", "--against", "other.py", "--cases", "10")
    assert re.search(r"warning: the reference ran out of time .*size", ran.out)


@pytest.mark.usefixtures("brief_shrinking")
def test_a_reference_that_leaves_its_thread_by_exit(work):
    threaded = "import sys, threading\ndef main():\n    " + READ + "    a[3]\n"
    threaded += (
        "    print(max(a) + (n == 7))\n    sys.exit()\nthreading.Thread(target=main).start()"
    )
    work.problem(RIGHT, SAMPLE).write("other.py", threaded)
    assert stress(work, "--against", "other.py").status == 1
    assert work.read(FAILED).startswith("7\n")


@pytest.mark.parametrize("against", ["solutions/boj1.py", "copy.py", "python3 solutions/boj1.py"])
def test_a_solution_as_its_own_reference(work, against):
    work.problem(RIGHT, SAMPLE, checker=GENERATE).write("copy.py", f'"""Mine."""\n{RIGHT}# again')
    ran = work.run("stress", "boj1", "--cases", "3", "--against", against)
    assert "is the same as the solution" in ran.out


@pytest.mark.parametrize("names", [("01.txt", "01.txt"), ("01.in", "01.out"), ("01", "01")])
def test_samples_in_the_folders_in_and_out(work, names):
    work.problem(WRONG, SAMPLE).write(f"samples/boj1/in/{names[0]}", "3\r\n1 1 2\r\n")
    assert "has no answer" in work.run("test").err
    work.write(f"samples/boj1/out/{names[1]}", "2\r\n")
    work.write("samples/boj1/out/lone.txt", "2\n")
    ran = work.run("test")
    assert (ran.status, "WA  01" in ran.out, "lone.txt has no input" in ran.out) == (1, True, True)
    assert work.run("run", "boj1", "01").status == 1


DESCRIBE = "def describe(x):\n    n = x.size(1, 50)\n    x.line()\n    x.ints(n, 0, 99)\n"


def test_a_failure_stops_counting_once_the_checker_is_a_draft_again(work):
    work.problem(RIGHT + "a[1]", SAMPLE, checker=DESCRIBE)
    assert work.run("copy").status == 1
    ran = work.problem(RIGHT + "a[1]", checker="DRAFT = True\n" + DESCRIBE).run("copy")
    assert (ran.status, "but take care" in ran.err) == (0, True)


def test_copy_tries_a_drafts_small_inputs_with_no_reference(work):
    ran = work.problem(RIGHT + "a[1]", SAMPLE, checker="DRAFT = True\n" + DESCRIBE).run("copy")
    assert "IndexError" in ran.err and "but take care" in ran.err
    assert work.read(FAILED) == "1\n0\n"


@pytest.mark.parametrize(("command", "above"), [("test", 3), ("bench", 40)])
def test_an_input_that_its_describe_refuses_blames_nobody(work, command, above):
    # This one makes lists of any length, and reads only short ones.
    is_reading = "__import__('sys')._getframe(1).f_code.co_name == 'read'"
    checker = DESCRIBE + f"    assert n <= {above} or not {is_reading}\n" + SLOW
    ran = work.problem(RIGHT + f"assert n <= {above}", ("1\n4\n", "4\n"), checker=checker).run(
        command
    )
    assert ran.status != 1 and "`describe` has made it, but refuses it" in ran.out
