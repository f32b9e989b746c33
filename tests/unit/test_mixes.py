"""Each call of a description can be set by itself, and the search tries the mixes in good order."""

import itertools
import random
from collections import Counter

import pytest
from descriptions import description
from law import described, mixed, refusal, source_of

from submitkit.describe import settings, walk
from submitkit.describe.mixes import Mix
from submitkit.draft.tree import split
from submitkit.search.mixes import MixOrder

TWO_LISTS = "n = x.size(1, 40)/k = x.int(1, 10**6)/x.line()/a = x.ints(n, 1, 99)"
TWO_LISTS += "/x.line()/b = x.ints(n, 1, 99)"


def lines(body, *chosen):
    given = mixed(source_of(body), *chosen).given
    assert refusal(source_of(body), given) == ""
    return split(given)


@pytest.mark.parametrize("seed", range(60))
def test_any_mix_of_a_random_description_is_legal(seed, monkeypatch):
    monkeypatch.setattr("submitkit.describe.description.MOST_EFFORT", 5000)
    monkeypatch.setattr("submitkit.describe.biased.MOST_WASTED", 1000)
    rng, subject = random.Random(seed), described(description(seed), is_called=seed % 3 == 0)
    for fewest_vectorised in [2, 10**9] * 3:
        monkeypatch.setattr(walk, "FEWEST_VECTORISED", fewest_vectorised)
        mix = Mix(tuple(map(rng.choice, subject.mixes.choices(is_hacked=True))))
        if case := subject.worst(mix, 14):
            assert refusal(subject, case.given) == "", (description(seed), mix)


def test_one_list_rises_while_the_other_falls():
    head, a, b = lines(TWO_LISTS, None, "lowest", "rising", "falling")
    assert head == (40, 1) and a == b[::-1] == tuple(sorted(set(a)))


@pytest.mark.parametrize(
    "rows",
    [
        "for _ in x.rows(n):/  a = x.int(1, 30)/  b = x.int(1, 30)",
        "for _ in x.rows(n): x.int(1, 30), x.int(1, 30)",
        "for _ in x.rows(n):/  assert x.int(1, 30) + x.int(1, 30)",
    ],
)
def test_columns_are_set_apart_whether_or_not_the_loop_is_vectorised(rows):
    made = lines(f"n = x.size(1, 30)/{rows}", None, "falling", "all alike but a higher last")
    assert made[1:] == [(30 - i, 1 + (i == 29)) for i in range(30)]


@pytest.mark.parametrize("setting", [*settings.COURSES, *settings.LEVELS])
@pytest.mark.parametrize(("count", "high"), [(1, 1), (2, 2), (9, 9), (9, 10**12)])
def test_every_setting_stays_in_its_range_and_can_be_distinct(setting, count, high):
    subject = described(source_of(f"x.ints({count}, 1, {high}, distinct=True)"))
    assert refusal(subject, subject.worst(Mix((setting,)), count).given) == ""


def test_a_pick_keeps_to_two_of_many_commands():
    body = "for _ in x.rows(x.size(1, 99)):/  x.pick(*'abcdefgh')"
    assert {row[0] for row in lines(body, None, "only b or g")[1:]} == {"b", "g"}


def test_one_size_is_high_and_another_low():
    body = "n = x.size(2, 10_000)/m = x.size(1, 500)/x.edges(n, m)"
    assert [lines(body, one)[0] for one in ("lowest", "middling")] == [(2, 500), (101, 500)]


def test_a_shuffled_path_still_leads_from_the_first_vertex_to_the_last():
    edges = lines("x.tree(x.size(2, 50))", None, "as a shuffled path")[1:]
    degrees = Counter(end for edge in edges for end in edge)
    assert {vertex for vertex in degrees if degrees[vertex] != 2} == {1, 50}
    assert sum(abs(a - b) == 1 for a, b in edges) < 10


def test_a_dense_corner_leaves_the_last_vertex_out_of_reach():
    body = "n, m = x.size(2, 50), x.size(1, 45)/x.edges(n, m, simple=True)"
    assert max(map(max, lines(body, None, None, "as one dense corner")[1:])) == 10


def test_a_call_that_the_dry_run_misses_is_set_as_the_lists_are():
    body = "n = x.size(1, 500)/x.line()/x.ints(n, 1, 9)/if n > 400:/  x.line()/  x.ints(9, 1, 7)"
    assert set(lines(body, None, "highest")[2]) == {7}


def test_a_mix_gives_way_to_rules_that_cut_the_sizes():
    body = "n = x.size(1, 10**5)/x.line()/x.ints(n, 1, 100, distinct=True)"
    [count], values = lines(body, None, "falling")
    assert count >= 75 and list(values) == sorted(values, reverse=True)


def test_in_a_trial_the_test_cases_shrink_as_much_as_the_sizes():
    body = "for _ in x.rows(x.size(1, 1000)):/  x.size(1, 20_000, total=20_000)"
    [many] = [mix for mix in described(source_of(body)).named if mix.title == "many test cases"]
    assert described(source_of(body)).worst(many, 2000, 3000).given.startswith("100\n")


def all_of(order):
    return list(iter(order.next, None))


def test_the_search_tries_every_mix_once():
    choices = [["a", "b", "c"], ["a"], ["a", "b"], ["a", "b", "c", "d"]]
    start = "b", "a", "b", "b"
    assert sorted([start, *all_of(MixOrder(choices, [start], {}))]) == [
        *itertools.product(*choices)
    ]


def test_opposite_lists_come_first_and_a_records_neighbours_soon_after():
    choices = [["random", "up", "down", "flat", "odd"]] * 3
    order = MixOrder(choices, [("up",) * 3], {"up": "down"})
    assert order.next() == ("down", "up", "up")
    order.climb_from(("odd", "flat", "odd"))
    assert ("odd", "flat", "down") in all_of(order)[:20]
