import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wrong_solutions import WRONG

from submitkit.guest.choices import Choices, Overrun
from submitkit.search import shrink
from submitkit.search.inputs import Made
from submitkit.search.trial import Outcome


class InProcess:
    """A generator of lists and a failing condition, in the place of the workers."""

    def __init__(self, fails):
        self.fails, self.rng = fails, Choices(1)

    def make(self, requests, deadline=0):
        return [self.one(*request) for request in requests]

    def one(self, recipe, improvise, cap):
        self.rng.start(recipe[1:], improvise, cap)
        try:
            count = self.rng.randint(0, recipe[0])
            given = json.dumps([self.rng.randint(0, 200) for _ in range(count)]).encode()
        except Overrun:
            given = None
        return Made(given, [recipe[0], *self.rng.taken], self.rng.bounds)

    def each(self, batch, deadline):
        return (Outcome(made, b"", self.fails(json.loads(made.input))) for made in batch)


def shrunk(items, fails):
    parts = InProcess(fails)
    first = Outcome(parts.one([30, len(items), *items], False, 99), b"", True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shrink, "MOST_TRIES", 0)
        best = shrink.Shrinker(first, parts, parts, 30, float("inf"), lambda _: None).run().made
    assert parts.one(best.recipe, False, 99) == best
    assert best.weight() <= first.made.weight()
    return json.loads(best.input)


lists = st.lists(st.integers(0, 200), max_size=12)


@given(lists, st.integers(0, 200), lists)
def test_a_threshold_shrinks_to_itself(before, least, after):
    assert shrunk([*before, 200, *after], lambda a: any(x >= least for x in a)) == [least]


@given(lists, st.integers(0, 200), lists)
def test_a_repeat_shrinks_to_two_zeros(before, value, between):
    assert shrunk([*before, value, *between, value], lambda a: len(set(a)) < len(a)) == [0, 0]


@given(st.lists(st.integers(1, 40), min_size=1, max_size=5))
def test_a_sum_gathers_in_one_item(items):
    assert shrunk(items, lambda a: sum(a) >= sum(items)) == [sum(items)]


@pytest.mark.parametrize("name", WRONG)
def test_the_smallest_counterexample(work, name):
    solution, checker, measure, smallest = WRONG[name]
    ran = work.problem(solution, checker=checker).run("stress", "boj1", "--seed", "1")
    assert ran.status == 1
    assert measure(work.read("samples/boj1/stress-1.in")) == smallest
