"""The worst cases that have a shape: mazes, chains, cycles and periods."""

import pytest
from law import described, mixed, refusal, source_of, worst

from submitkit.describe.settings import PERIODIC
from submitkit.draft.tree import split

CORRIDOR = "a corridor of . that winds through #"


def legal_cases(body):
    cases = worst(source_of(body))
    assert not any(refusal(source_of(body), text) for text in cases.values())
    return cases


def distances(start, neighbours):
    far, todo = {start: 0}, [start]
    for here in todo:
        for there in neighbours(here):
            if there not in far:
                far[there] = far[here] + 1
                todo.append(there)
    return far


def walk(rows, start, floor):
    cells = {(i, j) for i, row in enumerate(rows) for j, cell in enumerate(row) if cell in floor}
    steps = (0, 1), (1, 0), (0, -1), (-1, 0)
    return distances(start, lambda at: {(at[0] + i, at[1] + j) for i, j in steps} & cells)


def distances_from_vertex_1(lines, is_directed):
    """Return how far each vertex is from vertex 1."""
    near = {}
    for a, b, *_ in lines:
        near.setdefault(a, []).append(b)
        near.setdefault(b, []).extend([] if is_directed else [a])
    return distances(1, near.get)


@pytest.mark.parametrize("height", [20, 21, 22, 23])
@pytest.mark.parametrize(
    "rows",
    [
        "x.grid(h, w, '.#')",
        "for _ in x.rows(h):/  x.word(w, '.#')",
        "for _ in x.rows(h):/  assert x.word(w, '.#')",
    ],
)
def test_a_corridor_winds_from_the_first_corner_to_the_last(height, rows):
    cases = legal_cases(f"h, w = x.size(1, {height}), x.size(1, 30)/{rows}")
    far = walk(cases[CORRIDOR].split()[2:], (0, 0), ".")
    assert far[height - 1, 29] == max(far.values()) > height * 30 // 3
    assert "a corridor of # that winds through ." in cases


def test_a_corridor_keeps_inside_a_border_and_has_its_marks_at_the_ends():
    body = "x.grid(x.size(4, 23), x.size(4, 30), '.#', border='#', once='SG')"
    rows = legal_cases(body)[CORRIDOR].split()[2:]
    far = walk(rows, (1, 1), ".G")
    assert (rows[1][1], rows[21][28]) == ("S", "G") and far[21, 28] > 300


@pytest.mark.parametrize(
    "rows", ["x.grid(h, w, [-1, 0, 1])", "for _ in x.rows(h):/  x.ints(w, -1, 1)"]
)
def test_each_pair_of_three_kinds_has_a_corridor_and_a_field(rows):
    body = f"h, w = x.size(1, 20), x.size(1, 20)/{rows}"
    cases, (*_, settings) = legal_cases(body), described(source_of(body)).mixes.choices(False)
    assert (
        sum("corridor" in title for title in cases) == sum("field" in one for one in settings) == 6
    )
    field = mixed(source_of(body), None, None, "as an open field of 0 with one 1").given
    for text in field, cases["a corridor of 0 that winds through -1"]:
        assert text.split()[2:].count("1") == 1


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("rules", ["", "simple=True", "simple=True, connected=True"])
def test_a_chain_stays_long_among_spare_edges(directed, rules):
    body = f"n = x.size(2, 400)/x.edges(n, x.size(n - 1, 800), {directed}, {rules})"
    cases = {title: split(text)[1:] for title, text in legal_cases(body).items()}
    assert max(distances_from_vertex_1(cases["a long chain"], directed).values()) > 360
    assert cases["a long chain"][-1] == (1, 2) and (400, 1) in cases["a cycle"]
    assert len(distances_from_vertex_1(cases["a cycle"], True)) == 400


@pytest.mark.parametrize("edges", [3, 5, 6, 12, 15])
def test_no_shape_breaks_the_rules_of_a_dense_or_a_sparse_graph(edges):
    for rules in "", "directed=True", "directed=True, acyclic=True", "ordered=True":
        cases = legal_cases(f"x.edges(x.size(6, 6), x.size(1, {edges}), simple=True, {rules})")
        assert ("a cycle" in cases) == (rules in ("", "directed=True"))


@pytest.mark.parametrize("check", ["", "/  assert a != b"])
def test_a_heavy_path_starts_at_its_end_and_other_lists_are_lowest(check):
    body = "n = x.size(2, 50)/x.int(1, n)/x.line()/x.ints(n, 3, 9)"
    body += f"/for a, b in x.tree(n):/  x.int(1, 50){check}"
    head, prices, *edges = split(legal_cases(body)["a path with the highest weights"])
    assert (head, set(prices), {edge[2] for edge in edges}) == ((50, 1), {3}, {50})
    assert max(distances_from_vertex_1(edges, False).values()) == 49


@pytest.mark.parametrize(
    "items",
    [
        "x.line()/x.ints(n, 1, n)",
        "for _ in x.rows(n):/  x.int(1, n)",
        "for _ in x.rows(n):/  assert x.int(1, n)",
    ],
)
def test_a_list_of_positions_is_a_cycle_and_a_chain(items):
    cases = legal_cases(f"n = x.size(1, 40)/{items}")
    following = [str(i) for i in range(2, 41)]
    assert cases["a cycle"].split()[1:] == [*following, "1"]
    assert cases["a long chain"].split()[1:] == [*following, "40"]


def test_a_long_word_has_short_periods():
    words = {mixed(source_of("x.word((1, 60), 'abcd')"), None, one).given for one in PERIODIC}
    assert {"aab" * 20 + "\n", "abcd" * 15 + "\n", "a" * 59 + "b\n"} < words


def test_a_case_that_cannot_differ_from_an_earlier_one_is_not_made():
    body = "n = x.size(1, 500)/x.line()/x.ints(n, 1, 10**9, order='rising')"
    kinds = [case.mix.title for case in described(source_of(body)).largest()]
    assert "rising" in kinds and "falling" not in kinds


def test_the_numbers_beside_a_list_are_tried_at_both_ends_and_between():
    body = "n = x.size(1, 50)/x.int(2, 900)/x.line()/x.ints(n, 1, 9)"
    assert {(50, 2), (50, 91), (50, 900)} < {split(text)[0] for text in legal_cases(body).values()}
    between = {"at a tenth": 91, "middling": 31, "at half the size": 25, "at a large prime": 887}
    for setting, value in between.items():
        assert split(mixed(source_of(body), None, setting).given)[0] == (50, value)
