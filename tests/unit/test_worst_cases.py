"""The largest inputs of a description are the worst ones."""

from collections import Counter

import pytest
import shapes
from law import described, source_of, worst

from submitkit.draft.tree import split


def cases_of(name, **bounds):
    return {title: split(text) for title, text in worst(shapes.spec(name), **bounds).items()}


def lines_of(body):
    return {title: split(text) for title, text in worst(source_of(body)).items()}


def test_the_worst_lists():
    lists = {title: x[1] for title, x in cases_of("an array", N_MAX=500, VALUES_MAX=10**9).items()}
    assert {len(one) for one in lists.values()} == {500}
    assert list(lists["rising"]) == sorted(set(lists["rising"]))
    assert list(lists["falling"]) == sorted(set(lists["falling"]), reverse=True)
    kinds = [
        set(lists[title]) for title in ("all lowest", "all highest", "lowest and highest in turn")
    ]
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
    spec = shapes.guessed(["6\n3 1 4 15 9 2"])
    assert len(set(split(worst(spec, N_MAX=20)["random"])[1])) == 20
    assert len(split(worst(spec, N_MAX=500)["random"])[1]) == 500
    assert cases_of("a graph", N_MAX=5, M_MAX=99)["random"][0] == (5, 99)
    spec = shapes.guessed(["6\n3 1 4 1 5 1"])
    assert set(split(worst(spec, VALUES_MAX=999)["all highest"])[1]) == {999}


def test_keys_that_collide_fill_the_slots_that_a_dict_probes_for_one():
    array = described(shapes.spec("an array"), N_MAX=4096, VALUES_MAX=10**9)
    keys = split(worst(array)["keys that collide"])[1]
    slots = keys[0] - 1
    table, slot, probes = {key % slots for key in keys[: keys.index(1)]}, 1, 0
    while slot in table:
        slot, probes = (5 * slot + 1) % slots, probes + 1
    assert (probes, keys.count(1), slots) == (2048, 2048, 4096)
    assert "colliding in a dict" not in array.mixes.choices(is_hacked=False)[1]


@pytest.mark.parametrize(
    "sizes", ["n = x.size(1, 1000)/k = x.size(1, n)", "k = x.size(1, 1000)/n = x.size(k, 1000)"]
)
def test_a_window_is_tried_well_inside_its_list_and_as_all_of_it(sizes):
    firsts = {tuple(sorted(x[0])) for x in lines_of(f"{sizes}/x.line()/x.ints(n, 1, 9)").values()}
    assert firsts == {(600, 1000), (1000, 1000)}


def test_as_many_test_cases_as_a_total_allows_are_at_their_largest():
    body = "for _ in x.rows(x.size(1, 500)):/  x.word(x.size(1, 100, total=3000), 'ab')"
    inputs = lines_of(body)
    assert [line[0] for line in inputs["random"]] == [30] + [100] * 30
    assert [line[0] for line in inputs["many test cases"]] == [500] + [6] * 500


def test_fewer_test_cases_leave_the_lists_in_them_at_their_largest():
    source = """def describe(x):
    for _ in x.rows(x.size(1, 50)):
        for _ in x.rows(x.size(1, 10_000)):
            x.word((1, 10), "ab")
"""
    [cases], [count], *_ = split(worst(source)["random"])
    assert 1 < cases < 50 and count == 10_000


def test_lists_of_neighbours_are_not_taken_for_test_cases():
    body = "n = x.size(1, 900)/for _ in x.rows(n):/  x.ints(x.size(0, n, total=1800), 1, n)"
    assert {len(lines) for lines in lines_of(body).values()} == {901}


def test_a_bound_that_is_divided_among_test_cases_goes_to_one_of_them():
    inputs = lines_of("t = x.size(1, 50)/for _ in x.rows(t):/  x.size(1, min(900, 1000 ÷ t))")
    assert (inputs["random"], inputs["many test cases"][:2]) == ([(1,), (900,)], [(50,), (20,)])


@pytest.mark.parametrize(
    ("body", "least"),
    [
        ("n = x.size(1, 10**5)/x.line()/x.ints(n, 1, 100, distinct=True)", 75),
        ("n, m = x.size(1, 10**5), x.size(1, 10**5)/assert n * m <= 10**4", 75),
        ("for _ in x.rows(x.size(1, 9000)):/  x.int(1, 10**9, distinct=True)", 9000),
        ("n = x.size(1, 1000)/assert n % 7 == 0", 990),
        ("n, m = x.size(1, 1000), x.size(1, 1000)/assert n < m", 990),
    ],
)
def test_sizes_give_way_only_as_far_as_the_rules_need(body, least):
    assert next(iter(lines_of(body).values()))[0][0] >= least


@pytest.mark.parametrize("rule", ["x.size(1, 900 ÷ h)", "x.size(1, 900)/assert h * w <= 900"])
def test_a_grid_with_a_bound_on_its_area_is_square_tall_and_wide(rule):
    description = described(source_of(f"h = x.size(1, 900)/w = {rule}/x.grid(h, w, 'ab')"))
    sides = {split(case.given)[0] for case in description.largest()}
    assert {(900, 1), (1, 900)} < sides and any(min(h, w) > 22 for h, w in sides)


def test_sizes_are_never_cut_to_make_luck_likelier():
    with pytest.raises(AssertionError):
        lines_of("n = x.size(1, 5000)/x.line()/assert sum(x.ints(n, 2, 9)) < 100")


@pytest.mark.parametrize(
    "body",
    [
        "h, w = x.size(1, 10**6), x.size(1, 10**6)/x.grid(h, w, range(10**18))",
        "for _ in x.rows(x.size(1, 10**5)):/  x.ints(x.size(1, 10**5), 1, 10**18)",
    ],
)
def test_inputs_stay_within_the_kits_limits(body):
    text = next(described(source_of(body)).largest()).given
    assert 1 << 20 < len(text) < 64 << 20
