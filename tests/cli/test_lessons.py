"""Lessons of the catalogue, from outside. The pages and their examples are made up."""

import re

import pytest
from pages import examples, lesson

from submitkit.judges.programmers import PROGRAMMERS
from submitkit.problem.catalogue import entry_numbered

NAME = "programmers_42885"
CHECKER, SOLUTION = f"tests/checkers/{NAME}.py", f"solutions/{NAME}.py"
LIMITS = "<h5>제한사항</h5><ul><li>people의 길이는 1 이상 9 이하입니다.</li></ul>"
RIGHT = """
def solution(people, limit):
    people.sort()
    low, boats = 0, 0
    while low < len(people):
        heavy = people.pop()
        low += low < len(people) and people[low] + heavy <= limit
        boats += 1
    return boats
"""
TOO_STRICT = RIGHT.replace("<= limit", "< limit")

pytestmark = pytest.mark.usefixtures("one_hash_seed")


def page(row="[41, 90, 42]|95|2", number="42885", parameters="people, limit", story=""):
    head = "|".join([*parameters.split(", "), "return"])
    body = story + LIMITS + (examples(head, row) if row else "")
    return lesson(body, parameters).replace('id="9"', f'id="{number}"')


def new(work, source="", **changes):
    work.write("page.html", page(**changes))
    ran = work.run("new", "page.html", "--name", NAME)
    assert ran.status == 0, ran.said
    if source:
        solve(work, source)
    return ran


def solve(work, source):
    header = re.match(r'(?s)""".*?"""', work.read(SOLUTION))[0]
    work.write(SOLUTION, header + source)


def before(lines):
    return RIGHT.replace("    people.sort()\n", f"    {lines}\n    people.sort()\n")


def is_catalogued(work):
    return (work.root / CHECKER).exists() and "LESSON = 42885" in work.read(CHECKER)


def test_a_mistake_is_found_with_nothing_given_and_the_answer_stays_hidden(work):
    assert "the kit knows the answer" in new(work, TOO_STRICT).said
    ran = work.run("test")
    assert ran.status == 1 and "may not notice" not in ran.said
    assert work.read(f"samples/{NAME}/stress-1.in") == "[40, 40]\n80\n"
    assert "may not notice" not in work.run("copy").said
    solve(work, RIGHT)
    copied = work.run("copy")
    assert copied.status == 0 and "unchecked" not in copied.said
    assert re.search(r"largest inputs and a comparison of speed\n", copied.said)
    assert "lightest" in entry_numbered(PROGRAMMERS, "42885").answer
    assert "lightest" not in ran.said + copied.said + "".join(map(work.read, work.files()))


@pytest.mark.usefixtures("brief_stress")
def test_large_answers_are_compared_and_the_answer_is_not_doubted(work):
    new(work, before("del people[20_000:]"))
    ran = work.run("copy")
    assert ran.status == 1 and "WA" in ran.said and "right only on small" not in ran.said


def test_a_crash_on_a_legal_input_is_the_solutions_fault(work):
    new(work, before("people[1]"))
    ran = work.run("copy")
    assert ran.status == 1 and "IndexError" in ran.said and "not copied" in ran.said


@pytest.mark.parametrize(("ending", "is_said"), [("1 // (n > 1)", True), ("a + (n < 2)", False)])
def test_the_judge_may_not_notice_only_what_it_is_known_to_miss(work, ending, is_said):
    assert entry_numbered(PROGRAMMERS, "12900").unnoticed == ["RE"]
    source = "\ndef solution(n):\n    a = b = 1\n    for _ in range(n):\n"
    source += f"        a, b = b, (a + b) % 1_000_000_007\n    return a if n > 1 else {ending}\n"
    new(work, source, row="5|8", number="12900", parameters="n")
    ran = work.run("test")
    assert ran.status == 1 and "failed on a generated input" in ran.out
    assert ("the judge may not notice" in ran.out) == is_said


def test_a_doubtful_failure_does_not_turn_the_efficiency_test_off(work):
    new(work, before("assert people != [40] or limit != 41"))
    work.write(CHECKER, "DRAFT = True\n" + work.read(CHECKER))
    work.write(f"samples/{NAME}/failed.txt", "[40]\n41\n")
    ran = work.run("copy", "--verbose")
    assert "but take care" in ran.err and "the kit's own answer" in ran.err


@pytest.mark.usefixtures("brief_stress")
def test_far_slower_than_the_answer_is_no_verdict(work):
    new(work, before("if len(people) > 9999 and min(people) == 239: sum(range(5 * 10**7))"))
    for command in "copy", "bench":
        ran = work.run(command)
        assert ran.status == 2 and not ran.out.count("def solution")
        assert re.search(r"yours takes .* the kit's own answer .*all highest", ran.said)
        assert "does not publish" in ran.said and "efficiency test" in ran.said.splitlines()[-1]


def test_a_solution_that_falls_behind_as_the_input_grows_is_told_so(work):
    new(work, before("if len(people) > 9999: sum(range(10**7))"))
    ran = work.run("bench")
    assert ran.status == 2 and "grows 20-fold" in ran.said and "lower complexity" in ran.said


@pytest.mark.usefixtures("brief_stress")
def test_with_no_answer_an_efficiency_test_is_said_to_exist(work):
    new(work, RIGHT, number="7", story="<p>효율성 테스트가 따로 있습니다.</p>")
    assert "Efficiency test: yes" in work.read(SOLUTION) and not is_catalogued(work)
    ran = work.run("copy")
    assert ran.status == 0 and "unchecked: the efficiency test" in ran.said


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"row": "[41, 90, 42]|95|3"}, "it has another answer to example 1"),
        ({"row": "[41, 900]|950|1"}, "does not allow example 1, line 1: 900 is above"),
        (
            {"row": "[41]|95|2|1", "parameters": "people, limit, seats"},
            "does not expect the argument",
        ),
        ({"row": "", "parameters": "people"}, "its parameters are people, limit"),
    ],
)
def test_a_lesson_that_has_changed_goes_to_the_reader(work, changes, why):
    ran = new(work, **changes)
    assert "may have changed" in ran.said and why in ran.said
    assert not is_catalogued(work)
    assert (work.root / CHECKER).exists() == (changes["row"] != "")


def test_a_change_takes_the_catalogues_checker_away_again(work):
    new(work)
    assert "is the kit's own already" in new(work).said
    new(work, row="[41, 90, 42]|95|3")
    assert not is_catalogued(work)


def test_a_page_with_no_examples_is_judged_all_the_same(work):
    new(work, TOO_STRICT, row="")
    assert work.run("test").status == 1


@pytest.mark.parametrize("command", ["new page.html", "draft", f"draft {NAME} page.html"])
@pytest.mark.usefixtures("brief_stress")
def test_a_problem_that_was_started_earlier_gets_it(work, command):
    new(work, RIGHT, number="7")
    work.write(SOLUTION, work.read(SOLUTION).replace("lessons/7", "lessons/42885"))
    work.write("page.html", page())
    # An earlier checker's input, which the statement does not allow, counts no more.
    work.write(f"samples/{NAME}/failed.txt", "[[1]]\n[2]\n")
    assert "the kit knows the answer" in work.run(*command.split()).said and is_catalogued(work)
    ran = work.run("test")
    assert ran.status == 0 and "failed.txt" not in ran.said


def test_a_changed_checker_is_kept_and_still_has_the_answer(work):
    new(work, TOO_STRICT)
    own = work.write(CHECKER, work.read(CHECKER).replace("50_000", "50")).read_text()
    assert "was there already" in new(work).said and work.run("draft").status == 2
    assert work.read(CHECKER) == own
    ran = work.run("test")
    assert ran.status == 1 and "may not notice" not in ran.said


@pytest.mark.usefixtures("brief_stress")
def test_a_reference_of_the_users_comes_first(work):
    new(work, TOO_STRICT)
    work.write(f"tests/references/{NAME}.py", TOO_STRICT.replace("boats", "count"))
    assert work.run("test").status == 0


def test_a_lone_number_is_tried_at_every_scale(work):
    source = """
def solution(n):
    return bin(n).count("1") + (20_000 < n < 90_000)
"""
    new(work, source, row="7|3", number="12980", parameters="n")
    assert work.run("stress", "--seconds", "20").status == 1
    assert 20_000 < int(work.read(f"samples/{NAME}/stress-1.in")) < 90_000


def test_a_checker_of_an_earlier_release_still_has_the_answer(work):
    new(work, TOO_STRICT)
    stored = """LESSON = 42885  # The kit has the answer to this lesson, and compares yours with it.


def describe(x):
    people = x.ints((1, 50_000), 40, 239)
    x.int(max(people) + 1, 240)
"""
    work.write(CHECKER, stored)
    assert work.run("stress").status == 1 and work.read(CHECKER) == stored
