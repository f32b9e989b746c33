"""State that leaks between test cases, which shows with no reference."""

import pytest
from workspace import NEEDS_CPP

CASE = "        n = x.size(1, 50)\n        x.line()\n        x.ints(n, 1, 99)\n"
COUNTED = f"def describe(x):\n    for _ in x.rows(x.size(1, 9)):\n{CASE}"
UNTIL_ZERO = f"def describe(x):\n    for _ in x.rows((1, 9), until='0'):\n{CASE}"
RISING = "2\n1\n4\n2\n7 5\n"
MAXIMA = """best = 0
for case in range(1, int(input()) + 1):
    input()
    best = max(best, *map(int, input().split()))
    print(FORM)
"""

pytestmark = pytest.mark.usefixtures("brief_stress", "one_hash_seed")


def maxima(form="best", is_reset=False):
    source = MAXIMA.replace("FORM", form)
    return source.replace("max(best,", "max(0,") if is_reset else source


@pytest.mark.parametrize("command", [["test"], ["copy"], ["stress", "--cases", "50"]])
def test_two_test_cases_are_shown_and_kept(work, command):
    ran = work.problem(maxima(), (RISING, "4\n7\n"), checker=COUNTED).run(*command)
    assert ran.status == 2 and "changes the answer to another" in ran.said.splitlines()[-1]
    assert "test case 2" in ran.said and "test case 3" not in ran.said
    assert work.read("samples/boj1/failed.txt").startswith("2\n")
    assert work.problem(maxima(is_reset=True)).run(*command).status == 0


@pytest.mark.parametrize("prefix", ["Case #{}: ", "#{} ", "Scenario {}:\\n\\n", "{}. "])
def test_a_numbered_prefix_is_no_leak_and_hides_none(work, prefix):
    form = f"'{prefix}'.format(case) + str(best)"
    answers = f"{prefix}4\n{prefix}7\n".format(1, 2).replace("\\n", "\n")
    work.problem(maxima(form, is_reset=True), (RISING, answers), checker=COUNTED)
    assert work.run("test").status == 0
    assert work.problem(maxima(form)).run("test").status == 2


def test_test_cases_may_end_with_a_zero(work):
    source = maxima().replace(
        "for case in range(1, int(input()) + 1):\n    input()", "while int(input()):"
    )
    ran = work.problem(source, ("1\n4\n2\n7 5\n0\n", "4\n7\n"), checker=UNTIL_ZERO).run("test")
    assert ran.status == 2 and work.read("samples/boj1/failed.txt").endswith("\n0\n")


@pytest.mark.parametrize(
    "samples",
    [
        [("2\n1\n9\n1\n4\n", "9\n9\n")],
        [(RISING, "4\n7\n"), ("2\n1\n9\n1\n4\n", "9\n9\n")],
        [("1\n1\n9\n", "9\n")],
    ],
    ids=["a sample has a running maximum", "another sample has", "no sample has two test cases"],
)
def test_nothing_is_claimed_unless_the_samples_bear_it_out(work, samples):
    assert work.problem(maxima(), *samples, checker=COUNTED).run("copy").status == 0


def test_answers_that_may_differ_are_no_leak(work):
    work.problem(maxima(), (RISING, "4\n7\n"), checker=COUNTED, header="Answers: may differ")
    assert work.run("copy").status == 0


def test_an_answer_that_depends_on_chance_is_no_leak(work):
    form = "best if best in (4, 7) else __import__('os').urandom(8).hex()"
    work.problem(maxima(form, is_reset=True), (RISING, "4\n7\n"), checker=COUNTED)
    assert work.run("test").status == 0


def test_a_drafts_test_cases_hold_nothing_back(work):
    work.problem(maxima(), (RISING, "4\n7\n"), checker=COUNTED + "DRAFT = True\n")
    ran = work.run("copy")
    assert ran.status == 0 and "but take care" in ran.err and "test case 2" in ran.err


@NEEDS_CPP
def test_a_global_in_cpp_that_is_not_reset(work):
    source = """#include <cstdio>
int t, n, x, best;
int main() {
    for (scanf("%d", &t); t--; printf("%d\\n", best))
        for (scanf("%d", &n); n-- && scanf("%d", &x);) best = x > best ? x : best;
}
"""
    ran = work.cpp(source, (RISING, "4\n7\n"), checker=COUNTED).run("test")
    assert ran.status == 2 and "alone, it gets" in ran.out
