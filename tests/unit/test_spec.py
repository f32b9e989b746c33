"""Any Spec as a checker, and its worst cases."""

from collections import Counter

import pytest
import shapes
from hypothesis import given, settings
from hypothesis import strategies as st
from law import assert_lawful, load, with_bounds, worst

from submitkit.draft.emit import emit
from submitkit.draft.guess import guess
from submitkit.draft.lines import read_lines, split
from submitkit.draft.shape import Count, Form, Part, Shape, Variable
from submitkit.draft.spec import (
    Choice,
    Commands,
    Constant,
    Edges,
    Fixed,
    Grid,
    List,
    Pattern,
    Real,
    Row,
    Rule,
    Size,
    Spec,
    Value,
    Whole,
    Word,
)

N, M = Count((Variable(0, 0),)), Count((Variable(0, 1),))
CONSTANTS = (
    Constant(("N_MIN", "N_MAX"), (3, 6)),
    Constant(("M_MIN", "M_MAX"), (1, 9)),
    Constant(("A_MIN", "A_MAX"), (-2, 4)),
    Constant(("HUGE_MAX", "LETTERS", "MARKS"), (10**30, 'ab"\\', ("S", "G"))),
    Constant(("SUM_MAX",), (20,)),
)
wholes = st.sampled_from([Whole("A_MIN", "A_MAX"), Whole(1, "n"), Whole(0, "HUGE_MAX")])
words = st.builds(lambda: Word(Choice("LETTERS"), Size(1, "M_MAX", "SUM_MAX")))
leaves = (
    wholes
    | words
    | st.sampled_from(
        [
            Choice("LETTERS"),
            Real("A_MIN", "A_MAX", 2),
            Pattern((Whole(0, 23, 2), Fixed(":"), Whole(0, 59, 2))),
        ]
    )
)


def some(*rules):
    return st.lists(st.sampled_from(rules), unique=True).map(tuple)


rows = st.one_of(
    st.tuples(leaves, leaves).map(lambda two: Row(tuple(map(Value, "ab", two)))),
    st.just(Row((Value("a", Whole(1, "n")), Value("b", Whole("a", "n"))))),
)
PAIRS = Part(Form.FIELDS, Count(plus=2), M)
graph_rules = some(Rule.SIMPLE, Rule.CONNECTED, Rule.ROOTED, Rule.ORDERED)
tables = st.one_of(
    st.tuples(
        st.just(Part(Form.ROW, M)),
        st.builds(List, leaves, st.just("m"), some(Rule.DISTINCT, Rule.RISING)),
    ),
    st.tuples(st.just(PAIRS), st.builds(List, rows, st.just("m"), some(Rule.FALLING))),
    st.tuples(st.just(PAIRS), st.builds(Edges, st.just(Whole(1, "n")), st.just("m"), graph_rules)),
    st.tuples(
        st.just(Part(Form.COMMANDS, rows=M)),
        rows.map(lambda row: List(Commands((("x", row), (2, Row(())))), "m")),
    ),
    st.tuples(
        st.just(Part(Form.ROW, N, N)),
        st.builds(Grid, wholes, st.just("n"), st.just("n"), some(Rule.SYMMETRIC)),
    ),
    st.tuples(
        st.just(Part(Form.FIELDS, Count(plus=1), M)),
        st.sampled_from([None, Fixed("#")]).map(
            lambda border: Grid(
                Choice("LETTERS"), "m", "n", is_text=True, border=border, marks="MARKS"
            )
        ),
    ),
)


@settings(max_examples=150)
@given(st.lists(tables, min_size=1, max_size=2), st.booleans())
def test_the_law_on_any_spec(tables, has_cases):
    parts, domains = zip(*tables)
    names = ["first", "second"][: len(tables)]
    sizes = Value("n", Size("N_MIN", "N_MAX", "SUM_MAX")), Value("m", Size("M_MIN", "M_MAX"))
    shape = Shape((Part(Form.FIELDS, Count(plus=2)), *parts), Count() if has_cases else None)
    values, listed = (*sizes, *map(Value, names, domains)), (("n", "m"), *zip(names))
    assert_lawful(Spec(CONSTANTS, values, shape, listed, Size(1, 4) if has_cases else None))


def cases_of(name, **bounds):
    return {
        title: split(text)
        for title, text in worst(with_bounds(shapes.spec(name), **bounds)).items()
    }


def test_the_worst_lists():
    lists = {title: x[1] for title, x in cases_of("an array", N_MAX=500, VALUES_MAX=10**9).items()}
    assert {len(one) for one in lists.values()} == {500}
    assert list(lists["rising"]) == sorted(set(lists["rising"]))
    assert list(lists["falling"]) == sorted(set(lists["falling"]), reverse=True)
    kinds = [set(lists[title]) for title in ("all lowest", "all highest", "both ends")]
    assert kinds == [{1}, {10**9}, {1, 10**9}]
    assert len(set(lists["random"])) == 500


@pytest.mark.parametrize("name", ["a tree", "a graph"])
def test_the_worst_graphs(name):
    graphs = cases_of(name, N_MAX=100, M_MAX=99)
    degrees = {title: Counter(end for edge in x[1:] for end in edge) for title, x in graphs.items()}
    assert (max(degrees["a path"].values()), degrees["a path"][1]) == (2, 1)
    assert max(degrees["a star"].values()) == 99 and len(degrees["a path"]) == 100


def test_the_worst_queries_and_grids():
    assert set(cases_of("range queries", N_MAX=50)["the widest ranges"][2:]) == {(1, 50)}
    assert {line[0] for line in cases_of("a stack's commands")["only push"][1:]} == {"push"}
    assert set("".join(line[0] for line in cases_of("a maze")["only ."][1:])) == {*"SG."}


def test_test_cases_share_a_sum():
    inputs = cases_of("arrays as test cases", CASES_MAX=100, N_MAX=2000, SUM_MAX=2000)
    assert inputs["random"][:2] == [(1,), (2000,)]
    assert inputs["many test cases"][0] == (100,) and set(inputs["many test cases"][1::2]) == {
        (20,)
    }


def test_a_rule_gives_way_to_the_bounds():
    spec = guess(read_lines(["6\n3 1 4 15 9 2"]))
    assert len(set(split(worst(with_bounds(spec, N_MAX=20))["random"])[1])) == 20
    assert len(split(worst(with_bounds(spec, N_MAX=500))["random"])[1]) == 500
    assert cases_of("a graph", N_MAX=5, M_MAX=99)["random"][0] == (5, 99)
    spec = with_bounds(guess(read_lines(["6\n3 1 4 1 5 1"])), VALUES_MAX=999)
    assert set(split(worst(spec)["all highest"])[1]) == {999}


def test_keys_that_collide_fill_the_slots_that_a_dict_probes_for_one():
    keys = cases_of("an array", N_MAX=4096, VALUES_MAX=10**9)["keys that collide"][1]
    slots = keys[0] - 1
    table, slot, probes = {key % slots for key in keys[: keys.index(1)]}, 1, 0
    while slot in table:
        slot, probes = (5 * slot + 1) % slots, probes + 1
    assert (probes, keys.count(1), slots) == (2048, 2048, 4096)
    assert "collide" not in emit(shapes.spec("an array"))


def test_only_a_spec_that_is_stated_whole_is_no_draft():
    spec = shapes.spec("an array")
    stated = spec._replace(is_stated=True)
    unread = stated._replace(unread=("It is odd.\nDRAFT = False",))
    guessed = stated._replace(guessed=("n",))
    are_drafts = ["DRAFT" in load(one) for one in (spec, stated, unread, guessed)]
    assert are_drafts == [True, False, True, True]
    assert load(unread)["DRAFT"] and "It is odd." in emit(unread)
