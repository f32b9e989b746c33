import functools
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from in_process import search, shrunk_text
from wrong_solutions import WRONG


def generate(rng, size):
    return json.dumps([rng.randint(0, 200) for _ in range(rng.randint(0, size))])


def shrunk(items, fails):
    recipe = [30, len(items), *items]
    return json.loads(shrunk_text(generate, lambda text: fails(json.loads(text)), recipe))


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
