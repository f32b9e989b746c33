"""Whether a lesson is still the one that the catalogue has."""

from submitkit.core.results import Case
from submitkit.errors import KitError
from submitkit.judges.page import Page
from submitkit.problem.lesson import Lesson
from submitkit.problem.problem import Problem
from submitkit.run.checker import open_checker
from submitkit.run.reference import Reference
from submitkit.run.trust import misfits


def change(lesson: Lesson, problem: Problem, page: Page | None) -> str:
    """What does not fit in the page's examples, or with no page in the samples; or nothing."""
    examples = _examples(problem, page)
    if not examples and len(problem.source.parameters) != len(lesson.parameters):
        return f"its parameters are {', '.join(lesson.parameters)}"
    with open_checker(problem, lesson.checker) as checker:
        answer = Reference(checker, None)
        for case in examples:
            for misfit in misfits(checker, [case.input]).values():
                return f"it refuses {case.name}{misfit}"
            try:
                answer.try_on([case])
            except KitError:
                return f"it has another answer to {case.name}"
    return ""


def _examples(problem: Problem, page: Page | None) -> list[Case]:
    if not (page and page.examples):
        return [case for case in problem.answered if not case.is_counterexample]
    style, names = problem.style, (f"example {i}" for i in range(1, len(page.examples) + 1))
    return [
        Case(name, style.read_input(given, name), style.read_answer(answer, name))
        for name, (given, answer) in zip(names, page.examples)
    ]
