"""An entry of the catalogue, run in this process."""

import contextlib
import json
from functools import cached_property

from law import load

from submitkit.core.results import Verdict
from submitkit.core.rule import Rule
from submitkit.core.values import values_for
from submitkit.describe.description import Description
from submitkit.describe.drawing import Drawing
from submitkit.referee.generators import constants_in
from submitkit.referee.trust import NUMBER
from submitkit.search.choices import Choices, Sampler


class Loaded:
    """Inputs and answers are bytes, as in the files of a sample."""

    def __init__(self, entry, tolerance=None):
        self.entry, self.names = entry, load(entry.checker)
        self.is_called, self.rule = entry.is_called, Rule(tolerance, entry.judge.spacing)
        self.values = values_for(self.is_called)
        self.description = Description(self.names["describe"], self.is_called)
        self.dropped = 0

    @cached_property
    def solution(self):
        return load(self.entry.answer)["solution"]

    def small(self, count):
        """Yield inputs as the search draws them. There are fewer if they repeat or are dropped."""
        rng, found = Choices(1), set()
        rng.sampler = Sampler(1, constants_in([self.entry.answer]))
        top = self.names.get("MAX_SIZE", 10)
        for number in range(count):
            rng.start((), number > 0, 10**6)
            size = top if number % 4 == 3 else 1 + number % top
            try:
                made = self.description.make(Drawing(rng, size, lambda: rng.is_random))
            except AssertionError:
                self.dropped += 1
                continue
            if (given := self.values.as_input(made)) not in found:
                found.add(given)
                yield given

    def read(self, given):
        self.description.read(self.values.whole(given))

    def answer(self, given):
        return self.values.as_answer(self.solution(*self.values.arguments(given)))

    def keeps_promise(self, answer):
        most = self.names.get("ANSWER_MAX")
        return most is None or all(int(digits) <= most for _, digits in NUMBER.findall(answer))

    def accepts(self, given, answer, expected):
        if "accept" in self.names:
            values = self.values.whole(given), *map(self.values.value, (answer, expected))
            with contextlib.suppress(ValueError, LookupError, AssertionError, TypeError):
                return self.names["accept"](*values)
            return False
        if answer == expected:
            return True
        if not self.is_called:
            return self.rule.of_texts(answer, expected).diagnosis.verdict is Verdict.AC
        return self.rule.same_value(json.loads(answer), json.loads(expected))
