"""What `copy` does with each thing that it has seen: the table in checks/decide.py."""

import re
import resource
import sys
from hashlib import sha256

import pytest
from workspace import ADD, ONE_PLUS_TWO, SUM

from submitkit.draft.notes import UNREAD, Basis, stamped

FAILED, CHECKER = "samples/boj1/failed.txt", "tests/checkers/boj1.py"
LIMITS = "Time limit: 0.4 s\nMemory limit: 64 MB"
DRAFT = "DRAFT = True\n"
LARGEST = "def largest(rng):\n    yield from ['7 1', '8 1', '9 1']\n"
GENERATE = "def generate(rng, size):\n    return f'{rng.randint(1, 9)} 1'\n"
CRASH = SUM + "assert a < 7\n"
OVER_A_LIMIT = {
    "TLE": SUM + "while a == 9: pass\n",
    "MLE": SUM + "x = b'x' * (a // 9 << 27)\n",
    "too deep": SUM + "f = lambda: a == 9 and f()\nf()\n",
}

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="would use the real clipboard"),
    pytest.mark.usefixtures("one_hash_seed"),
]


def copy(work, *options, **how):
    """Its status and last line. The file must have come out exactly if the status is 0."""
    ran = work.run("copy", "boj1", *options, **how)
    assert bool(ran.out) == (ran.status == 0)
    lines = ran.err.splitlines()
    assert [line for line in lines if line.startswith("boj1: ")] == lines[-1:], ran.err
    return ran.status, lines[-1]


def found_by_a_generator(work, source):
    work.problem(source, ONE_PLUS_TWO).write("gen.py", "print(7, 1)")
    assert work.run("stress", "boj1", "--generator", "gen.py", "--cases", "1").status == 1


def test_an_earlier_failure_on_a_trusted_input_holds_back_until_it_is_mended(work):
    found_by_a_generator(work, CRASH)
    assert copy(work) == (
        1,
        "boj1: not copied: failed on failed.txt (RE); fix that, or use --force",
    )
    assert work.run("test").status == 1
    status, last = copy(work, "--force")
    assert status == 0 and "--force overruled this: failed on failed.txt" in last
    assert copy(work.problem(SUM))[0] == 0


def test_a_later_failure_does_not_wipe_out_a_trusted_one(work):
    found_by_a_generator(work, CRASH)
    work.write(CHECKER, DRAFT + "largest = lambda rng: '8 1'")
    assert work.run("bench").status == 1 and work.read(FAILED) == "8 1\n"
    status, last = copy(work)
    assert status == 1 and "failed-1.txt" in last
    assert copy(work.problem(SUM))[0] == 0 and work.files("samples/*/*failed-*") == []


def test_a_failure_that_came_and_went_holds_back_the_same_code(work):
    once = "import os\nif a == 7 and not os.path.exists(__file__ + '.ran'):\n"
    found_by_a_generator(work, SUM + once + "    os.mkdir(__file__ + '.ran')\n    1 // 0\n")
    assert copy(work)[0] == 1
    assert copy(work.problem(SUM))[0] == 0


def test_an_edited_failed_txt_is_no_longer_trusted(work):
    found_by_a_generator(work, CRASH)
    work.write(FAILED, "70 1\n")
    status, last = copy(work)
    assert status == 0 and "but take care" in last and FAILED in last


def test_a_note_of_the_third_format_keeps_its_answer_and_is_not_trusted(work):
    work.problem(ADD + "print(a | b)", ONE_PLUS_TWO).write(FAILED, "1 1\n")
    work.write("samples/boj1/.failed.answer", sha256(b"1 1").hexdigest() + "\n2\n")
    status, last = copy(work)
    assert status == 0 and "but take care: failed on a guessed input (WA)" in last


@pytest.mark.parametrize("limit", OVER_A_LIMIT)
def test_a_limit_on_a_drafts_input_cannot_be_told(work, limit):
    work.problem(OVER_A_LIMIT[limit], ONE_PLUS_TWO, header=LIMITS, checker=DRAFT + LARGEST)
    for _ in "found now", "found earlier":
        status, last = copy(work)
        assert status == 2 and limit in last and "cannot tell" in last and FAILED in last
    work.write(CHECKER, LARGEST)
    assert copy(work)[0] == 1


@pytest.mark.parametrize("limit", OVER_A_LIMIT)
def test_a_limit_with_no_pypy_to_ask_cannot_be_told(work, limit):
    checker = stamped(LARGEST, Basis.STATEMENT)
    work.problem(OVER_A_LIMIT[limit], ONE_PLUS_TWO, header=f"{LIMITS}\nPython: pypy3")
    work.write(CHECKER, checker)
    status, last = copy(work, "--python", sys.executable)
    assert status == 2 and "PyPy" in last


def test_a_crash_on_a_drafts_input_hides_no_limit_behind_it(work):
    source = OVER_A_LIMIT["too deep"] + "assert a != 7\n"
    work.problem(source, ONE_PLUS_TWO, checker=DRAFT + LARGEST)
    assert (copy(work)[0], work.read(FAILED)) == (2, "9 1\n")


def test_a_wrong_answer_on_a_drafts_input_is_copied_with_a_but(work):
    work.problem(ADD + "print(a | b)", ONE_PLUS_TWO, checker=DRAFT + GENERATE)
    work.write("tests/references/boj1.py", SUM)
    status, last = copy(work)
    assert status == 0 and "but take care: failed on a guessed input (WA)" in last
    assert work.files("samples/*/stress*") == []


def test_each_doubt_is_said_once(work):
    unread = "".join(f"{UNREAD}'Rule {number}.'\n" for number in range(7))
    checker = f"{unread}{UNREAD}'10 more sentences'\n{DRAFT}{LARGEST}"
    source = CRASH + "import os\n" + "if os.path.exists('x'): open('x')\n" * 3
    said = work.problem(source, ONE_PLUS_TWO, checker=checker).run("copy").err
    assert [said.count(x) for x in ("Traceback", "Rule", "local file", "sentences")] == [1, 3, 1, 0]
    assert said.count("warning:") == 1


@pytest.mark.parametrize("checker", ["", DRAFT + GENERATE, stamped(GENERATE, Basis.STATEMENT)])
@pytest.mark.parametrize(("end", "reference"), [("py", "1 // 0"), ("cpp", "int main() { oops }")])
def test_a_reference_that_does_not_work(work, checker, end, reference):
    work.problem(SUM, ONE_PLUS_TWO, checker=checker)
    work.write(f"tests/references/boj1.{end}", reference)
    status, last = copy(work)
    assert status == 2 and re.search(f"cannot tell: .*; check tests/references/boj1.{end}", last)


def test_a_broken_reference_does_not_hide_a_fault(work):
    work.problem(CRASH, ONE_PLUS_TWO, checker=LARGEST).write("tests/references/boj1.py", "1 // 0")
    assert copy(work)[0] == 1


def test_a_disk_that_does_not_hold_the_large_inputs(work):
    checker = stamped("largest = lambda rng: '1 2' + ' ' * 500_000", Basis.STATEMENT)
    work.problem(SUM, ONE_PLUS_TWO, checker=checker)
    limit = resource.RLIMIT_FSIZE, (200_000, 200_000)
    status, last = copy(work, preexec_fn=lambda: resource.setrlimit(*limit))
    assert status == 2 and "large inputs could not be checked" in last


def test_an_interpreter_that_does_not_work(work):
    assert copy(work.problem(SUM, ONE_PLUS_TWO), "--python", "nonesuch")[0] == 2


@pytest.mark.parametrize(("function", "what"), [("generate", "small"), ("largest", "large")])
def test_only_the_kits_own_checker_is_excused_for_making_no_inputs(work, function, what):
    checker = stamped(f"def {function}(*_):\n    1 // 0", Basis.STATEMENT)
    status, last = copy(work.problem(SUM, ONE_PLUS_TWO, checker=checker))
    assert status == 0 and last.endswith("passed 1 sample; the rest went unchecked")
    assert f"unchecked: {what} inputs" in work.run("copy").err
    work.write(CHECKER, checker + "# mine\n")
    assert copy(work)[0] == 2


@pytest.mark.parametrize(("answer", "status"), [("2 1", 0), ("2 2", 1)])
def test_an_accept_in_a_draft_judges_the_samples(work, answer, status):
    accept = "def accept(text, output, _):\n    return sum(map(int, output.split())) == int(text)"
    source = f"input()\nprint({answer!r})"
    work.problem(source, ("3", "1 2"), header="Answers: may differ", checker=DRAFT + accept)
    assert (work.run("test").status, copy(work)[0]) == (status, status)
