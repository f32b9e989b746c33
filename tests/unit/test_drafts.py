"""From samples to a generator."""

import json
import random
import string

import pytest
import shapes
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from law import assert_lawful, load, refusal, small, worst

from submitkit.draft import tree
from submitkit.draft.drafts import read_samples
from submitkit.draft.evidence import LIST_RULES, holds
from submitkit.draft.expr import evaluate, op, plus
from submitkit.draft.guess import guess
from submitkit.draft.lines import matches
from submitkit.draft.reading import Reading
from submitkit.draft.refusal import Unread
from submitkit.draft.spec import Claim, Spec
from submitkit.draft.tree import Field, Line, Repeat, fields, split
from submitkit.draft.write import write

# What a sample or two cannot tell; the benchmark counts them as misses.
UNKNOWABLE = {"k out of n", "an even count", "a promised answer"}
KNOWABLE = [name for name in shapes.STDIN | shapes.FUNCTIONS if name not in UNKNOWABLE]


@pytest.mark.parametrize("name", KNOWABLE)
def test_a_draft_gives_legal_inputs_whatever_the_search_chooses(name):
    assert shapes.fault(name) is None
    spec = shapes.spec(name)
    assert all(shapes.is_legal(name, one) for one in [*small(spec, 100), *worst(spec).values()])


@pytest.mark.parametrize(
    ("rule", "kept", "broken"),
    [
        ("distinct", "3 3/1 2/2 1", "3 3/1 2/1 2"),
        ("rising", "1 9/1 1/2 5", "1 1/2 2/1 3"),
        ("falling", "b 1/a 1/a 1", "b 1/c 1/a 1"),
        ("ordered", "1 1/2 5/3 4", "1 1/5 2/3 4"),
        ("loopless", "1 2/1 2/2 1", "1 2/2 2/3 1"),
        ("simple", "1 2/3 1/2 3", "1 2/2 1/3 1"),
        ("rooted", "1 2/1 3/4 5", "1 2/3 2/4 5"),
        ("rooted", "2 3/1 2/4 5", "1 2/2 1/4 5"),
        ("connected", "1 2/2 3/3 1", "1 2/2 3/7 8"),
    ],
)
def test_the_samples_bear_out_a_rule_or_break_it(rule, kept, broken):
    shape = (Repeat("@rows", 3, (Line(fields(0, 2)),)),)
    claim = Claim(rule, ("@0.0",) if rule in ("rising", "falling") else ("@0.0", "@0.1"))
    found = (tree.match(shape, [split(text.replace("/", "\n"))]) for text in (kept, broken))
    assert [holds(Reading.of(one), claim) for one in found] == [True, False]


def test_a_group_of_lines_may_repeat_within_another():
    """No stage knows how deep a tree is."""
    pair = Line((Field("@k"),)), Line((Repeat("@items", "@k", (Field("@a"),)),))
    group = Line((Field("@n"),)), Repeat("@groups", "@n", pair)
    text = "2\n2\n1\n40\n3\n7 9 7\n1\n2\n5 66\n"
    spec = guess(Spec(Reading.of(tree.match(tree.as_cases("@t", group), [split(text)]))))
    assert_lawful(spec, [text])
    assert all(tree.match(spec.reading.tree, [split(one)]) for one in small(spec))


@pytest.mark.parametrize(
    ("sample", "is_bold", "is_kept"),
    [
        ("2\n3 8", False, False),
        ("6\n3 8 9 20 21 50", False, True),
        ("6\n3 8 9 20 21 50", True, False),
    ],
)
def test_an_invariant_needs_evidence(sample, is_bold, is_kept):
    inputs = small(shapes.guessed([sample], is_bold=is_bold))
    assert all(LIST_RULES["rising"](split(text)[1]) for text in inputs) == is_kept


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
    assert refusal(shapes.spec(name), given.replace("/", "\n") + "\n")


def test_a_tree_and_then_queries():
    texts = ["4 2\n2 1\n1 3\n4 3\n1 50\n4 9\n", "3 3\n1 2\n2 3\n3 7\n3 8\n2 70\n"]
    assert [node.count for node in read_samples(texts, None).tree[1:]] == [plus(N, -1), M]


@pytest.mark.parametrize(
    ("samples", "letters"),
    [(["cold", "mist"], string.ascii_lowercase), (["LLRU", "DDUR"], "DLRU"), (["0110", "1"], "01")],
)
def test_words_draw_from_a_whole_class_unless_a_few_letters_repeat(samples, letters):
    assert load(shapes.guessed(samples))["S_LETTERS"] == letters


N, M = "@0.0", "@0.1"
counts = st.sampled_from([N, M, plus(N, -1), op("*", 2, M)])


@st.composite
def any_tree(draw):
    body = [Line(fields(0, 2))]
    for number in range(1, draw(st.integers(2, 4))):
        rows, lead, item = f"@{number}", fields(number, 1), (Field(f"@{number}.*"),)
        items = [
            fields(number, draw(st.integers(1, 4))),
            (Repeat(f"{rows}:", draw(counts), item),),
            (*lead, Repeat(f"{rows}:", lead[0].name, item)),
            (Repeat(f"{rows}:", plus(op("index", rows), 1), item),),
        ]
        form = draw(st.integers(0, 3))
        height = draw(counts if form == 3 else st.none() | counts)
        body.append(Repeat(rows, height, (Line(items[form]),)) if height else Line(items[form]))
    frames = [tuple(body)] * 2 + [
        tree.as_cases("@t", (*body,)),
        tree.as_cases(None, (*body,), (0, 0)),
    ]
    return draw(st.sampled_from(frames))


def text_of(nodes, rng, known):
    text = ""
    for node in nodes:
        if isinstance(node, Field):
            low, high = {N: (2, 6), M: (1, 6)}.get(node.name, (1, 29 if "*" in node.name else 3))
            known[node.name] = rng.randint(low, high)
            if type(node) is Field:
                text += f"{known[node.name]} "
        elif isinstance(node, Line):
            text += text_of(node.items, rng, known) + "\n"
        else:
            for turn in range(evaluate(node.count, known)):
                known[node.name] = turn
                text += text_of(node.body, rng, known)
            if node.until:
                text += "0 0\n"
    return text


@settings(max_examples=30)
@given(any_tree(), st.integers(0, 10**6), st.booleans())
def test_samples_of_any_tree_read_back_to_one_that_fits_them_and_its_draft(shape, seed, is_bold):
    rng = random.Random(seed)
    texts = [text_of(shape, rng, {}) for _ in range(3)]
    assert tree.match(shape, [*map(split, texts)])
    assert_lawful(shapes.guessed(texts, is_bold=is_bold), texts)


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
    assume(next(matches(texts), None))
    assert_lawful(shapes.guessed(texts, is_bold=is_bold), texts)


scalars = (
    st.integers(-2, 5)
    | tokens
    | st.booleans()
    | st.sampled_from([0.5, 1e30, 10**30, "", "a b", "\n"])
)
names = st.lists(
    st.sampled_from(["x", "list", "sample", "N_MIN", "n", "N", "value", "describe", "가", "_"]),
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
    try:
        read_samples(texts, names)
    except Unread:  # such as lists beside plain values
        assume(False)
    assert_lawful(shapes.guessed(texts, names, is_bold), texts)


def test_the_search_gives_up_after_so_many_steps(monkeypatch):
    """Where every number is 1, every count fits."""
    reads, fits = [], tree._fits
    monkeypatch.setattr(tree, "_fits", lambda *all: reads.append(1) or fits(*all))
    next(matches(["1 1 1\n1\n" * 3000 + "x\n1 2", "1 1 1\n1\n" * 2000 + "1"]), None)
    assert len(reads) < 500_000


def test_only_a_spec_that_is_stated_whole_is_no_draft():
    spec = shapes.spec("an array")
    stated = Spec(spec.reading, tuple(x._replace(source="So.") for x in spec.claims), (), True)
    unread = Spec(spec.reading, stated.claims, (("It is odd.\nDRAFT = False", "why"),), True)
    guessed = stated.with_claims(Claim("meant", (N,)))
    are_drafts = ["DRAFT" in load(one) for one in (spec, stated, unread, guessed)]
    assert are_drafts == [True, False, True, True]
    assert load(unread)["DRAFT"] and "It is odd." in write(unread)
