import functools
import io
import json
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from in_process import Generator, Tester, search, shrunk_text
from wrong_solutions import WRONG

from submitkit.process import work as clocks
from submitkit.search import engine, shrink
from submitkit.search.trials import Status, Trial


def generate(rng, size):
    return json.dumps([rng.randint(0, 200) for _ in range(rng.randint(0, size))])


def shrunk(items, fails):
    sequence = [30, len(items), *items]
    return json.loads(shrunk_text(generate, lambda text: fails(json.loads(text)), sequence))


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
def test_the_smallest_counterexample(name):
    solution, checker, measure, smallest = WRONG[name]
    code, parts = compile(solution, name, "exec"), {}
    exec(checker, parts)

    def fails(text):
        stdin, stdout = io.StringIO(text), io.StringIO()
        streams = {"open": lambda _: stdin, "input": lambda: stdin.readline().rstrip()}
        exec(code, {**streams, "print": functools.partial(print, file=stdout)})
        return stdout.getvalue().strip() != str(parts["slow"](text))

    summary, _ = search(parts["generate"], fails, top=parts.get("MAX_SIZE", 10), cases=100_000)
    assert measure(summary.failure.case.input.decode()) == smallest


def test_shrinking_ends_soon_where_little_is_left_to_lose():
    summary, tried = search(generate, lambda text: "2" in text, top=10, cases=1000)
    assert (summary.failure.case.input, len(tried) < 1500) == (b"[2]", True)


@pytest.mark.parametrize(("wall", "work", "is_cut"), [(6, 1, False), (100, 100, True)])
def test_only_dear_tries_end_shrinking_early(monkeypatch, wall, work, is_cut):
    """Each look at a clock moves it on. On a busy machine, the one on the wall runs far ahead."""

    def tried(wall, work):
        tester, generator = Tester(lambda text: len(json.loads(text)) > 3), Generator(generate)
        monkeypatch.setattr(clocks, "seconds", count(0, work / 10_000).__next__)
        on_the_wall = SimpleNamespace(monotonic=count(0, wall / 10_000).__next__)
        monkeypatch.setattr(clocks, "time", on_the_wall)
        first = Trial(generator.make([30, 9, *range(9)]), None, Status.FAILED)
        list(shrink.Shrinker(generator, tester, 30, 4).run(first))
        return len(tester.tried)

    assert (tried(wall, work) < tried(0, 0)) == is_cut


def test_a_solution_that_is_merely_slow_waits_for_the_whole_limit_once():
    class Slow(Tester):
        """In a hurry, it takes anything above 20 for a timeout. Only 200 is one."""

        def each(self, inputs, deadline, pace):
            for trial in super().each(inputs, deadline, pace):
                is_late = trial.status is Status.FAILED
                yield trial._replace(status=Status.TIMED_OUT) if is_late else trial

        def confirm(self, trial, case):
            confirmed.append(trial.input.text)
            return Tester(lambda text: text == "200").confirm(trial, case)

        def learn(self, false_alarm, result):
            self.can_hurry = False

    confirmed, stuck = [], []
    progress = SimpleNamespace(busy=lambda *_, **__: None, stuck=stuck.append)
    plan = engine.Plan(1, 60, 100)
    generator = functools.partial(Generator, lambda rng, size: str(rng.randint(0, 200)))
    summary = engine.Search(generator, Slow(lambda text: int(text) > 20), plan, progress).run(10)
    assert (stuck, confirmed, summary.failure.case.input) == ([b"200"], [b"21", b"200"], b"200")
