"""From samples to a generator."""

import json
import random

import pytest
import shapes
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from submitkit.draft.generator import write_generator

from submitkit.draft import invariants as keep
from submitkit.draft.arguments import read_arguments
from submitkit.draft.lines import read_lines, split
from submitkit.draft.shape import Count, Form, Part, Shape, Until, Variable
from submitkit.guest.choices import Choices, Overrun

# What a sample or two cannot tell; the benchmark counts them as misses.
UNKNOWABLE = {"k out of n", "gaps between places", "an even count", "a promised answer"}
KNOWABLE = [name for name in shapes.STDIN | shapes.FUNCTIONS if name not in UNKNOWABLE]


@pytest.mark.parametrize("name", KNOWABLE)
def test_a_draft_gives_legal_inputs_whatever_the_search_chooses(name):
    assert shapes.fault(name) is None
    parts, rng = {}, Choices(1)
    exec(shapes.draft(name), parts)
    assert shapes.is_legal(name, next(parts["largest"](random.Random(1))))
    for size in [*range(1, 11)] * 10:
        rng.start((), True, 10**6)
        assert shapes.is_legal(name, parts["generate"](rng, size))


@pytest.mark.parametrize(
    ("invariant", "kept", "broken"),
    [
        (keep.distinct, [3, 1, 2], [3, 1, 3]),
        (keep.ascending, [1, 1, 2], [1, 2, 1]),
        (keep.descending, ["b", "a"], ["b", "c"]),
        (keep.parents, [1, 1, 3], [1, 3, 3]),
        (keep.ordered, [(1, 1), (2, 5)], [(1, 1), (5, 2)]),
        (keep.no_loops, [(1, 2), (1, 2)], [(1, 2), (2, 2)]),
        (keep.simple, [(1, 2), (3, 1)], [(1, 2), (2, 1)]),
        (keep.rooted, [(1, 2), (1, 3), (4, 5)], [(1, 2), (3, 2)]),
        (keep.rooted, [(2, 3), (1, 2)], [(1, 2), (2, 1)]),
        (keep.symmetric, ["ab", "bc"], ["ab", "cb"]),
    ],
)
def test_each_invariant(invariant, kept, broken):
    assert invariant(kept) and not invariant(broken)


def test_what_is_read_off_a_grid_or_a_graph():
    grid = ["###", "#S#", "##."]
    assert (keep.border(grid), keep.diagonal(grid), keep.once(grid)) == ({*"#."}, {*"#S."}, {*"S."})
    assert keep.joins([(1, 2), (2, 3), (3, 1), (7, 8)]) == 3


@pytest.mark.parametrize(
    ("sample", "is_bold", "is_kept"),
    [
        ("2\n3 8", False, False),
        ("6\n3 8 9 20 21 50", False, True),
        ("6\n3 8 9 20 21 50", True, False),
    ],
)
def test_an_invariant_needs_evidence(sample, is_bold, is_kept):
    inputs = shapes.draw(write_generator(read_lines([sample]), is_bold))
    assert all(keep.ascending(split(text)[1]) for text in inputs) == is_kept


N, M = Count((Variable(0, 0),)), Count((Variable(0, 1),))
counts = st.sampled_from([N, M, N._replace(plus=-1), M._replace(times=2)])
parts = st.one_of(
    st.builds(
        Part,
        st.just(Form.FIELDS),
        st.integers(1, 4).map(lambda width: Count(plus=width)),
        st.none() | counts,
    ),
    st.builds(Part, st.just(Form.ROW), counts, st.none() | counts),
    st.builds(Part, st.just(Form.LISTED), st.just(Count(plus=1)), st.none() | counts),
    st.builds(Part, st.just(Form.TRIANGLE), st.just(Count()), counts),
)


def is_within_reach(shape):
    """The search is bounded: it may give up on test cases that have doubled counts."""
    counts = [count for part in shape.parts for count in (part.width, part.rows) if count]
    return shape.cases is None or all(count.times == 1 for count in counts)


any_shape = st.builds(
    lambda rest, cases: Shape((Part(Form.FIELDS, Count(plus=2)), *rest), cases),
    st.lists(parts, min_size=1, max_size=3),
    st.sampled_from([None, None, Count(), Until((0, 0))]),
).filter(is_within_reach)


def sample_of(shape, rng):
    lines, cases = [], rng.randint(1, 3) if shape.cases else 1
    for _ in range(cases):
        record = (((rng.randint(2, 6), rng.randint(1, 6)),),)
        lines += record[0]
        for part in shape.parts[1:]:
            for row in range(part.rows.of(record) if part.rows else 1):
                width = {Form.TRIANGLE: row + 1, Form.LISTED: rng.randint(1, 3)}
                line = rng.choices(range(1, 30), k=width.get(part.form, part.width.of(record)))
                lines.append([len(line), *line] if part.form is Form.LISTED else line)
    lines = [[cases], *lines] if shape.cases == Count() else lines
    lines += [[0, 0]] if isinstance(shape.cases, Until) else []
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


@settings(max_examples=30)
@given(any_shape, st.integers(0, 10**6), st.booleans())
def test_samples_of_any_shape_read_back_to_one_that_fits_them_and_its_draft(shape, seed, is_bold):
    rng = random.Random(seed)
    texts = [sample_of(shape, rng) for _ in range(3)]
    assert all(shape.read(split(text)) for text in texts)
    reading = read_lines(texts)
    drafted = shapes.draw(write_generator(reading, is_bold), 10)
    assert all(reading.shape.read(split(text)) for text in texts + drafted)


def runs(source):
    """Draws as the search does; a generator that retries may be stopped."""
    parts, rng = {}, Choices(1)
    exec(source, parts)
    for size in range(1, 11):
        rng.start((), size > 1, 100_000 if size > 1 else 1000)
        try:
            yield parts["generate"](rng, size)
        except Overrun:
            assert size == 1


tokens = st.sampled_from(
    [
        "0",
        "1",
        "2",
        "3",
        "-1",
        "10",
        "007",
        "1.5",
        "a",
        "ab",
        "Ab",
        "가",
        "a-1",
        "²",
        '"""',
        "\\",
        "'{0}'",
        "#.",
    ]
)
strange = st.lists(st.lists(tokens, max_size=4).map(" ".join), min_size=1, max_size=6).map(
    "\n".join
)


@given(st.lists(strange.filter(str.strip), min_size=1, max_size=2), st.booleans())
def test_any_text_stays_text_in_a_draft_that_runs(texts, is_bold):
    reading = read_lines(texts)
    assume(reading)
    assert {type(one) for one in runs(write_generator(reading, is_bold))} == {str}


scalars = (
    st.integers(-2, 5) | tokens | st.booleans() | st.sampled_from([0.5, 1e30, "", "a b", "\n"])
)
values = (
    scalars | st.lists(scalars, max_size=4) | st.lists(st.lists(scalars, max_size=3), max_size=3)
)


@given(st.lists(st.tuples(values, values), min_size=1, max_size=2), st.booleans())
def test_any_arguments_give_a_draft_that_runs(calls, is_bold):
    reading = read_arguments(["\n".join(map(json.dumps, call)) for call in calls], ["rng", "list"])
    assume(reading)
    assert {len(one) for one in runs(write_generator(reading, is_bold))} == {2}


def test_the_search_gives_up_after_so_many_steps(monkeypatch):
    """Where every number is 1, every count fits."""
    reads, read = [], Part.read
    monkeypatch.setattr(Part, "read", lambda *all: reads.append(1) or read(*all))
    read_lines(["1 1 1\n1\n" * 3000 + "x\n1 2", "1 1 1\n1\n" * 2000 + "1"])
    assert len(reads) < 500_000
