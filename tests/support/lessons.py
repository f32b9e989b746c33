"""A lesson of the catalogue, run in this process."""

import contextlib
import json
from functools import cached_property

from law import load

from submitkit.core.rule import Rule
from submitkit.core.values import values_for
from submitkit.describe.description import Description
from submitkit.describe.drawing import Drawing
from submitkit.referee.generators import constants_in
from submitkit.search.choices import Choices, Sampler

ON_STANDARD_INPUT = {"12969"}


class Loaded:
    """Inputs and answers are bytes, as in the files of a sample."""

    def __init__(self, lesson):
        self.lesson, self.names = lesson, load(lesson.checker)
        self.is_called = lesson.number not in ON_STANDARD_INPUT
        self.values = values_for(self.is_called)
        self.description = Description(self.names["describe"], self.is_called)
        self.dropped = 0

    @cached_property
    def solution(self):
        return load(self.lesson.answer)["solution"]

    def small(self, count):
        """As the search draws them. There are fewer if they repeat or are dropped."""
        rng, found = Choices(1), {}
        rng.sampler = Sampler(1, constants_in([self.lesson.answer]))
        for number in range(count):
            rng.start((), number > 0, 10**6)
            size = 1 + number % self.names.get("MAX_SIZE", 10)
            self.dropped += 1
            with contextlib.suppress(AssertionError):
                made = self.description.make(Drawing(rng, size, lambda: rng.is_random))
                found[self.values.as_input(made)] = None
                self.dropped -= 1
        return list(found)

    def read(self, given):
        self.description.read(self.values.whole(given))

    def answer(self, given):
        return self.values.as_answer(self.solution(*self.values.arguments(given)))

    def accepts(self, given, answer, expected):
        if "accept" in self.names:
            values = self.values.whole(given), *map(self.values.value, (answer, expected))
            with contextlib.suppress(ValueError, LookupError, AssertionError, TypeError):
                return self.names["accept"](*values)
            return False
        if answer == expected:
            return True
        if not self.is_called:
            return answer.split() == expected.split()
        return Rule().same_value(json.loads(answer), json.loads(expected))
