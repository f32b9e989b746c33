"""Each lesson of the catalogue reads back what it draws, and its answer runs on that."""

import pytest
from law import builders_of, named
from lessons import Loaded
from workspace import PROJECT

from submitkit.describe.worker import FUNCTIONS
from submitkit.problem.lesson import Lesson, all_lessons, number_in


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.number)
def test_lesson(lesson):
    loaded = Loaded(lesson)
    built = [named(loaded.description, title, 12) for title in builders_of(loaded.description)]
    small = loaded.small(20)
    assert len(small) >= 2
    for given in [*small, *map(loaded.values.as_input, filter(None, built))]:
        loaded.read(given)
        answer = loaded.answer(given)
        assert answer != b"null\n" and loaded.accepts(given, answer, answer)
    assert number_in(lesson.checker) == lesson.number
    assert loaded.names.keys() & {"solution", *FUNCTIONS} <= {"accept"}
    assert "submitkit" not in lesson.checker + lesson.answer


def test_a_lesson_calls_a_verdict_unnoticed_only_if_an_accepted_solution_gets_it():
    rows = (PROJECT / "tests/benchmarks/flawed.txt").read_text("utf-8").splitlines()
    known = {(row.split()[0], row.split()[2]) for row in rows}
    claimed = {(one.number, verdict) for one in all_lessons() for verdict in one.unnoticed}
    assert claimed and claimed <= known


PARTS = '''"""A title"""

import math
from functools import cache, reduce

from submitkit.catalogue import X

EFFICIENCY_TEST = True
# Both need this.
LOW, HIGH = 1, 9


def describe(x: X) -> None:
    x.int(LOW, top())


@cache
def top() -> int:
    return HIGH  # A remark.


def solution(n: int) -> int:
    return reduce(math.gcd, [n, HIGH])
'''


def test_each_part_has_only_what_it_uses(tmp_path):
    (tmp_path / "programmers_7.py").write_text(PARTS)
    lesson = Lesson(tmp_path / "programmers_7.py")
    assert lesson.has_efficiency_test and lesson.parameters == ["n"]
    for text in "import cache\n", "# Both need this.\nLOW", "(x)", "@cache\ndef", "# A remark.":
        assert text in lesson.checker
    assert not any(word in lesson.checker for word in ("math", "reduce", "title", "EFFICIENCY"))
    assert "cache" not in lesson.answer and Loaded(lesson).answer(b"6\n") == b"3\n"
