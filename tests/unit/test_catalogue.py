"""Each lesson of the catalogue reads back what it draws, and its answer runs on that."""

import pytest
from lessons import Loaded

from submitkit.guest.checker import FUNCTIONS
from submitkit.problem.lesson import all_lessons, number_in


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.number)
def test_lesson(lesson):
    loaded = Loaded(lesson)
    built = [loaded.description.worst(kind, 12) for kind in loaded.description.survey.built]
    small = loaded.small(20)
    assert len(small) >= 2
    for given in [*small, *map(loaded.style.as_input, filter(None, built))]:
        loaded.read(given)
        answer = loaded.answer(given)
        assert answer != b"null\n" and loaded.accepts(given, answer, answer)
    assert number_in(lesson.checker) == lesson.number
    assert loaded.names.keys() & {"solution", *FUNCTIONS} <= {"accept"}
    assert "submitkit" not in lesson.checker + lesson.answer
