"""Programmers's efficiency test: the time of a solution's call, beside that of the answer's.

The judge allows some multiple of a model answer's time, and does not say which. So the kit speaks
only of a solution that is far slower. docs/performance.md has what accepted ones come to.
"""

from contextlib import closing
from typing import NamedTuple

from submitkit.problem.case import Judgement
from submitkit.problem.lesson import Lesson
from submitkit.run.referee import Referee
from submitkit.run.reference_kinds import LessonReference

MULTIPLE = 10
LEAST_SECONDS = 0.002  # an answer that is quicker is taken to need this long
AGAIN = 2  # more runs of a solution that seems far slower


class Pace(NamedTuple):
    slowest: Judgement
    seconds: float
    answers_seconds: float

    @property
    def is_far_slower(self) -> bool:
        return is_far_slower(self.seconds, self.answers_seconds)


def is_far_slower(seconds: float, answers_seconds: float) -> bool:
    return seconds > MULTIPLE * max(LEAST_SECONDS, answers_seconds)


def pace_of(referee: Referee, lesson: Lesson, judged: list[Judgement]) -> Pace:
    """The solution's longest call, and the answer's.

    The answer may have a short cut on that one input, so it gets the others too if that matters.
    """
    judged = sorted(judged, key=lambda one: one.run.call_seconds, reverse=True)
    pace = Pace(judged[0], judged[0].run.call_seconds, 0)
    with closing(LessonReference(referee.checker, lesson)) as answer:
        for one in judged:
            seconds = max(pace.answers_seconds, answer.seconds(one.case.input))
            pace = pace._replace(answers_seconds=seconds)
            if not pace.is_far_slower:
                return pace
    for _ in range(AGAIN):
        run = referee.solution.run(pace.slowest.case.input)
        if not run.failure:
            pace = pace._replace(seconds=min(pace.seconds, run.call_seconds))
    return pace
