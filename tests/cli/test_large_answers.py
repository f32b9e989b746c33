"""Answers on inputs above the small ones."""

import re
import sys

import pytest

from submitkit.draft.notes import Basis, stamped

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="would use the real clipboard"),
    pytest.mark.usefixtures("one_hash_seed"),
]

LIST = "def describe(x):\n    n = x.size(1, 20_000)\n    x.line()\n    x.ints(n, 0, 1000)\n"
READ = "n, *a = map(int, open(0).read().split())\n"
RIGHT = READ + "print(sum(a))\n"
CAPPED = READ + "print(min(sum(a), 5 * 10**6))\n"  # as an infinity that is too low would be
SLOW = "def slow(text):\n    n, *a = map(int, text.split())\n    {}\n    return sum(a)\n"
QUICK = SLOW.format("")
LIMIT = "Time limit: 10 s"
SAMPLE = "2\n3 4\n", "7\n"
COPY, STRESS = ["copy", "boj1"], ["stress", "boj1", "--seconds", "0.05"]


@pytest.mark.parametrize("command", [COPY, STRESS], ids=["copy", "stress"])
@pytest.mark.usefixtures("brief_stress")
def test_a_wrong_large_answer_is_shrunk_kept_and_fails_until_mended(work, command):
    work.problem(CAPPED, SAMPLE, checker=LIST).write("tests/references/boj1.py", RIGHT)
    ran = work.run(*command)
    assert ran.status == 1 and re.search(r"WA .*at size", ran.said)
    assert 5000 < int(work.read("samples/boj1/failed.txt").split()[0]) < 11_000
    assert work.run("test").status == 1
    ran = work.problem(READ + "print(sum(a[::-1]))", header=LIMIT).run(*command)
    assert ran.status == 0 and re.search(r"and [678] largest inputs$", ran.said)


def test_stress_climbs_to_a_bug_in_the_middle_and_shrinks_it(work):
    source = READ + "print(sum(a) + (25 < n < 29))\n"
    work.problem(source, SAMPLE, checker=LIST + QUICK).setting("small.LARGER_SHARE = 5")
    ran = work.run("stress", "boj1", "--seconds", "0.2")
    assert (ran.status, work.read("samples/boj1/stress-1.in")) == (1, "26\n" + "0 " * 25 + "0\n")


@pytest.mark.parametrize("command", [COPY, STRESS], ids=["copy", "stress"])
@pytest.mark.parametrize("trouble", ["while n > 12: pass", "assert n <= 12"])
@pytest.mark.usefixtures("brief_stress")
def test_a_brute_force_is_given_up_on_and_that_is_said_once(work, command, trouble):
    work.problem(CAPPED, SAMPLE, header=LIMIT, checker=LIST + SLOW.format(trouble))
    ran = work.run(*command)
    assert (ran.status, ran.said.count("unchecked: the answers to large inputs")) == (0, 1)
    assert len(re.findall("too slow for large inputs|not used on larger inputs", ran.said)) == 1


@pytest.mark.usefixtures("brief_stress")
def test_a_brute_force_whose_counter_overflows_blames_nobody(work):
    overflow = "while 12 < n < 32: pass\n    a = a[: n % 32]"
    work.problem(RIGHT, SAMPLE, header=LIMIT, checker=LIST + SLOW.format(overflow))
    ran = work.run(*COPY)
    assert (ran.status, "unchecked" in ran.err, work.files("samples/*/failed*")) == (0, True, [])


def test_accept_alone_and_a_largest_of_ones_own_are_enough(work):
    checker = "largest = lambda rng: ['6000\\n' + '1000 ' * 6000]\n"
    checker += "accept = lambda text, output, _: int(output) == sum(map(int, text.split()[1:]))\n"
    ran = work.problem(CAPPED, SAMPLE, checker=checker).run(*COPY)
    assert (ran.status, "failed on largest-1" in ran.err) == (1, True)


@pytest.mark.usefixtures("brief_stress")
def test_a_wrong_answer_on_a_drafts_large_input_does_not_hold_the_copy_back(work):
    ran = work.problem(CAPPED, SAMPLE, checker=f"DRAFT = True\n{LIST}{QUICK}").run(*COPY)
    assert (ran.status, "but take care" in ran.err) == (0, True)


def test_a_reference_that_contradicts_a_sample_blames_nobody(work):
    ran = work.problem(RIGHT, SAMPLE, checker=LIST + SLOW.format("a.pop()")).run(*COPY)
    assert (ran.status, "WA" in ran.err) == (2, False)


def test_one_case_has_the_counts_that_the_kits_limit_cuts_in_the_others(work):
    checker = "def describe(x):\n    x.word((1, 7_000_000), 'a')\n"
    ran = work.problem("assert len(input()) < 7_000_000", checker=checker).run("bench", "boj1")
    assert ran.status == 1 and "(the largest counts)" in ran.out
    assert "limit went unchecked" not in work.problem("input()").run("bench", "boj1").out


def test_a_stuck_input_is_shown_before_its_verdict(work):
    source = READ + "for _ in range(max(a) * 10**7): pass\nprint(sum(a))\n"
    work.problem(source, ("1\n0\n", "0\n"), header="Time limit: 2.5 s", checker=LIST + QUICK)
    ran = work.run("test")
    assert ran.status == 1 and re.search(
        r"seems stuck.*\n +input\n +\d+\n +[\d ]*\d\d\d(.|\n)*TLE", ran.out
    )


@pytest.mark.usefixtures("brief_stress")
def test_a_checker_that_makes_only_small_inputs_still_passes_stress(work):
    checker = "MAX_SIZE = 3\n" + LIST.replace(
        "x.ints(n, 0, 1000)", "assert sum(x.ints(n, 1, 9)) < 9"
    )
    ran = work.problem(RIGHT, SAMPLE, checker=checker + QUICK).run(*STRESS)
    assert (ran.status, "went unchecked" in ran.out) == (0, True)


@pytest.mark.usefixtures("brief_shrinking")
def test_copy_climbs_as_far_as_a_brute_force_can_follow(work):
    checker = LIST + SLOW.format("while n > 200: pass\n    a = [sum(a) % 30_011]")
    ran = work.problem(RIGHT, SAMPLE, checker=checker).run(*COPY)
    assert (ran.status, ran.out, "WA" in ran.err) == (1, "", True)


@pytest.mark.parametrize("command", [COPY, STRESS], ids=["copy", "stress"])
@pytest.mark.usefixtures("brief_stress")
def test_a_failure_under_a_draft_counts_once_the_draft_is_vouched_for(work, command):
    ran = work.problem(CAPPED, SAMPLE, checker=f"DRAFT = True\n{LIST}{QUICK}").run(*COPY)
    assert (ran.status, "but take care" in ran.err) == (0, True)
    work.problem(CAPPED, checker=LIST + QUICK)
    assert (work.run(*command).status, work.run("test").status) == (1, 1)
    assert work.problem(RIGHT).run(*command).status == 0


@pytest.mark.parametrize("command", [COPY, STRESS], ids=["copy", "stress"])
@pytest.mark.usefixtures("brief_stress")
def test_a_doubtful_failure_does_not_turn_the_large_answers_off(work, command):
    checker = stamped(LIST + QUICK, Basis.STATEMENT)
    work.problem(CAPPED + "assert min(a) >= 0", SAMPLE, checker=checker)
    work.write("samples/boj1/failed.txt", "1\n-1\n")
    ran = work.run(*command)
    assert ran.status == 1 and re.search(r"WA .*at size", ran.said)
