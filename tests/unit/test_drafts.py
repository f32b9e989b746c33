"""From samples to a generator."""

import json
import random
import string

import pytest
import shapes
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from law import assert_lawful

from submitkit.draft import invariants as keep
from submitkit.draft.arguments import read_arguments
from submitkit.draft.check import obeys
from submitkit.draft.emit import emit
from submitkit.draft.guess import guess
from submitkit.draft.lines import read_lines, split
from submitkit.draft.shape import Count, Form, Part, Shape, Until, Variable
from submitkit.guest.choices import Choices

# What a sample or two cannot tell; the benchmark counts them as misses.
UNKNOWABLE = {"k out of n", "an even count", "a promised answer"}
KNOWABLE = [name for name in shapes.STDIN | shapes.FUNCTIONS if name not in UNKNOWABLE]


@pytest.mark.parametrize("name", KNOWABLE)
def test_a_draft_gives_legal_inputs_whatever_the_search_chooses(name):
    assert shapes.fault(name) is None
    parts, rng = {}, Choices(1)
    exec(shapes.draft(name), parts)
    assert all(shapes.is_legal(name, one) for one in parts["largest"](random.Random(1)))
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
    inputs = shapes.draw(emit(guess(read_lines([sample]), is_bold)))
    assert all(keep.ascending(split(text)[1]) for text in inputs) == is_kept


@pytest.mark.parametrize("is_bold", [False, True])
@pytest.mark.parametrize("name", shapes.STDIN | shapes.FUNCTIONS)
def test_the_law_on_common_kinds_of_problem(name, is_bold):
    assert_lawful(shapes.spec(name, is_bold), shapes.samples(name))


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("an array", "3/1 2"),
        ("an array", "3/1 2 0"),
        ("an array", "3/1 2 x"),
        ("a permutation", "3/1 2 2"),
        ("a sorted array", "3 5/2 1 3"),
        ("range queries", "3 3/1 1 1/1 2/2 3/3 2"),
        ("a graph", "3 3/1 2/2 3/2 1"),
        ("a tree", "4/1 2/2 3/3 1"),
        ("parents", "3/1 3"),
        ("a maze", "2 2/SS/G."),
        ("a table of costs", "3/0 1 2/1 0 3/2 4 0"),
        ("a stack's commands", "3/pop/top/peek"),
        ("times of day", "3/09:05/9:05/12:00"),
        ("a string and its length", "1/3/ab"),
        ("a sentence", "go,on"),
        ("parallel lists", "[1, 2, 3]/[1, 2]"),
        ("names and pairs of them", '["ab", "cd", "ef"]/["ab cd", "ab ef", "ab xy"]'),
    ],
)
def test_a_spec_refuses_what_breaks_it(name, given):
    assert not obeys(shapes.spec(name), given.replace("/", "\n") + "\n")


def test_a_tree_and_then_queries():
    texts = ["4 2\n2 1\n1 3\n4 3\n1 50\n4 9\n", "3 3\n1 2\n2 3\n3 7\n3 8\n2 70\n"]
    assert [part.rows for part in read_lines(texts).shape.parts[1:]] == [N._replace(plus=-1), M]


@pytest.mark.parametrize(
    ("samples", "letters"),
    [(["cold", "mist"], string.ascii_lowercase), (["LLRU", "DDUR"], "DLRU"), (["0110", "1"], "01")],
)
def test_words_draw_from_a_whole_class_unless_a_few_letters_repeat(samples, letters):
    assert guess(read_lines(samples)).bounds["S_LETTERS"] == letters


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


any_shape = st.builds(
    lambda rest, cases: Shape((Part(Form.FIELDS, Count(plus=2)), *rest), cases),
    st.lists(parts, min_size=1, max_size=3),
    st.sampled_from([None, None, Count(), Until((0, 0))]),
)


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
    assert_lawful(guess(reading, is_bold), texts)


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
    assert_lawful(guess(reading, is_bold), texts)


scalars = (
    st.integers(-2, 5)
    | tokens
    | st.booleans()
    | st.sampled_from([0.5, 1e30, 10**30, "", "a b", "\n"])
)
names = st.lists(
    st.sampled_from(["rng", "list", "sample", "N_MIN", "n", "N", "each", "cells", "가", "_"]),
    min_size=2,
    max_size=2,
    unique=True,
)
values = (
    scalars | st.lists(scalars, max_size=4) | st.lists(st.lists(scalars, max_size=3), max_size=3)
)


@given(st.lists(st.tuples(values, values), min_size=1, max_size=2), names, st.booleans())
def test_any_arguments_give_a_draft_that_runs(calls, names, is_bold):
    texts = ["\n".join(map(json.dumps, call)) for call in calls]
    reading = read_arguments(texts, names)
    assume(reading)
    assert_lawful(guess(reading, is_bold), texts)


def test_the_search_gives_up_after_so_many_steps(monkeypatch):
    """Where every number is 1, every count fits."""
    reads, read = [], Part.read
    monkeypatch.setattr(Part, "read", lambda *all: reads.append(1) or read(*all))
    read_lines(["1 1 1\n1\n" * 3000 + "x\n1 2", "1 1 1\n1\n" * 2000 + "1"])
    assert len(reads) < 500_000
