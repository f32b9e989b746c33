"""The search with no worker and no clock: its results depend on counts alone."""

import math
from types import SimpleNamespace
from unittest.mock import patch

from submitkit.core.results import Case, Result, Verdict
from submitkit.search import engine, shrink
from submitkit.search.choices import Choices, Overrun
from submitkit.search.trials import Input, Status, Trial

STOPPED_CLOCK = SimpleNamespace(time=lambda: 0, seconds=0)
NO_PROGRESS = SimpleNamespace(
    busy=lambda *_, **__: None, stuck=lambda _: None, found=lambda _: None
)


class Generator:
    def __init__(self, generate, seed=1):
        self.generate, self.rng, self.ceiling = generate, Choices(seed), math.inf

    def send(self, requests, deadline):
        self.requests = requests

    def receive(self):
        return [self.make(*request) for request in self.requests]

    def case(self, given, expected):
        return Case("", given, expected)

    def why_illegal(self, case):
        return ""

    def without_records(self, given):
        return ()

    def make(self, sequence, is_random=False, cap=1000):
        self.rng.start(sequence[1:], is_random, cap)
        try:
            text = self.generate(self.rng, sequence[0]).encode()
        except Overrun:
            text = None
        return Input(text, [sequence[0], *self.rng.taken], self.rng.bounds)


class Tester:
    __test__ = False  # its name is no reason for pytest to collect it
    can_hurry = True

    def __init__(self, fails):
        self.fails, self.tried = fails, []

    def each(self, inputs, deadline, pace):
        for one in inputs:
            self.tried.append(one)
            yield Trial(
                one, None, Status.FAILED if self.fails(one.text.decode()) else Status.PASSED
            )

    def promising(self, inputs):
        return []

    def confirm(self, trial, case):
        verdict = Verdict.WA if self.fails(trial.input.text.decode()) else Verdict.AC
        return Result(case, None, verdict)


def search(generate, fails, top, cases, seed=1):
    """The summary, and the inputs that were tried."""
    tester, plan = Tester(fails), engine.Plan(seed, math.inf, cases)
    with (
        patch.object(engine, "time", STOPPED_CLOCK),
        patch.object(shrink, "Stopwatch", lambda: STOPPED_CLOCK),
    ):
        found = engine.Search(lambda: Generator(generate, seed), tester, plan, NO_PROGRESS)
        return found.run(top), tester.tried


def shrunk_text(generate, fails, sequence):
    """By descending alone."""
    generator = Generator(generate)
    first = Trial(generator.make(sequence), None, Status.FAILED)
    with patch.object(shrink, "IDLE_TRIES", 0):
        *_, best = shrink.Shrinker(generator, Tester(fails), sequence[0], math.inf).run(first)
    assert generator.make(best.input.sequence) == best.input
    assert best.input.weight() <= first.input.weight()
    return best.input.text
