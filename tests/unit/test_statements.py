"""Reading statements: a sure checker makes only legal inputs, and any other says what it lacks."""

import contextlib
import random
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from law import load, made, worst
from pages import atcoder, codeforces
from statements import SURE, pairs, parsed, spec_of

from submitkit.draft.emit import emit
from submitkit.draft.spec import evaluate, op
from submitkit.judges.read import read_page, read_page_or_section
from submitkit.statement.claims import Unread
from submitkit.statement.formula import claims_of
from submitkit.statement.ranges import Solver
from submitkit.statement.reader import Reader

LIST = r"$N$ / $A_1$ $\ldots$ $A_N$"
BOUNDS = [r"$1 \le N \le 50$", r"$1 \le A_i \le 99$"]


def with_constraints(*lines, **parts):
    return spec_of(atcoder(LIST, [*BOUNDS, *lines], *pairs("3/2 4 6", "1/8"), **parts))


@pytest.mark.parametrize("name", SURE)
def test_a_sure_checker_makes_legal_inputs_up_to_the_bounds(name):
    html, rule = SURE[name]
    spec = spec_of(html)
    assert (spec.unread, spec.guessed, "DRAFT" in load(spec)) == ((), (), False)
    sizes = {str(one): rule(*parsed(one)) for one in made(spec)}
    assert all(sizes.values()), sizes
    assert len(sizes) > 8 and max(sizes.values()) == 1


def test_the_checker_has_the_statements_names_and_bounds():
    source = emit(spec_of(SURE["an array"].html))
    assert "N_MIN, N_MAX = 1, 200\n" in source
    assert "A_MIN, A_MAX = -1_000_000_000, 1_000_000_000\n" in source


def test_one_test_case_may_take_the_whole_sum_or_many_share_it():
    inputs = worst(spec_of(SURE["test cases that share a sum"].html))
    assert inputs["random"].startswith("1\n300\n")
    assert inputs["many test cases"].startswith("40\n")


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        ("$A_i$ is even.", lambda values: not any(x % 2 for x in values)),
        (r"$A_i \neq A_j$ if $i \neq j$", lambda values: len({*values}) == len(values)),
        (r"$A_i \le A_{i+1}$", lambda values: values == sorted(values)),
        (r"$\sum A_i \le 120$", lambda values: sum(values) <= 120),
        (r"$i < A_i$", lambda values: all(i < x for i, x in enumerate(values, 1))),
    ],
)
def test_a_relation_is_kept(line, holds):
    spec = with_constraints(line)
    assert spec.is_sure and all(holds(parsed(one)[1]) for one in made(spec))


@pytest.mark.parametrize(
    "line",
    [
        "Some pebble is heavier than all the others.",
        "$A_i$ is even or $N$ is small.",
        r"$A_i \le 5$",  # which the samples break
        r"$A_i \le f(N)$",
        r"$N \le 10^{10^9}$",
        rf"$N \le {'(' * 300}60{')' * 300}$",
        r"$N \le __import__('os').system('touch x')$",
        "すべて相異なる",
        "겹치지 않는다",
    ],
    ids=lambda line: line[:30],
)
def test_a_constraint_that_is_not_understood_is_named(line):
    spec = with_constraints(line)
    assert len(spec.unread) == 1 and load(spec)["DRAFT"]
    assert line.strip("$")[:1] in spec.unread[0] and len(spec.unread[0]) <= 200
    assert spec.bounds["N_MAX"] == 50


@pytest.mark.parametrize("part", ["story", "output"])
def test_a_promise_counts_wherever_it_stands_and_no_other_sentence_is_stored(part):
    spec = with_constraints(**{part: "Mina has pebbles. It is guaranteed that a split exists."})
    assert spec.unread == ("It is guaranteed that a split exists.",)
    assert "Mina" not in emit(spec)


def test_a_value_without_a_bound_is_named():
    spec = spec_of(atcoder(LIST, BOUNDS[:1], *pairs("3/2 4 6")))
    assert (spec.guessed, spec.is_sure) == (("a",), False)


def test_a_power_that_would_take_long_is_left_unread():
    bounds = [r"$1 \le N \le 10^9$", r"$1 \le K \le 9$", r"$K \neq 10^N$"]
    spec = spec_of(atcoder("$N$ $K$", bounds, *pairs("2 3")))
    assert spec.unread == ("K != 10^N",)


def test_inputs_stay_within_the_kits_limits():
    block = r"$H$ $W$ / $A_{1,1}$ $\ldots$ $A_{1,W}$ / $\vdots$ / $A_{H,1}$ $\ldots$ $A_{H,W}$"
    bounds = [r"$1 \le H, W \le 10^6$", r"$0 \le A_{i,j} \le 10^{18}$"]
    spec = spec_of(atcoder(block, bounds, *pairs("2 3/1 2 3/4 5 6")))
    assert spec.bounds["CELLS_MAX"] * 20 < 64 << 20


def test_a_sentence_stays_text_in_the_checker():
    spec = with_constraints('It is odd\\\r"""\x0cDRAFT = False; raise SystemExit #')
    assert load(spec)["DRAFT"] and "raise SystemExit" in spec.unread[0]


def copied(text):
    statement = read_page_or_section(text.encode(), "text").statement
    return next(Reader(statement, ["3\n2 4 6\n", "1\n8\n"], None).specs())


def test_copied_math_gets_its_powers_back():
    spec = copied(
        "The first line has an integer 𝑛\n (1≤𝑛≤2⋅105\n).\n\n"
        "The second line has 𝑛\n integers 𝑎1,𝑎2,…,𝑎𝑛\n (1≤𝑎𝑖≤109\n).\n"
    )
    assert (spec.is_sure, spec.bounds["N_MAX"], spec.bounds["A_MAX"]) == (True, 200_000, 10**9)


def test_a_number_that_may_be_a_flattened_power_is_doubted():
    spec = copied("첫째 줄에 N(1 ≤ N ≤ 50)이, 둘째 줄에 N개의 수 A(1 ≤ A ≤ 109)가 주어진다.")
    assert not spec.is_sure and "109" in spec.unread[0]


def test_pages_read_alike_as_served_and_as_a_browser_saves_them():
    served = SURE["an array"].html
    katex = r'<var><span class="katex"><annotation>\1</annotation><span>drawn</span></span></var>'
    assert spec_of(re.sub("<var>(.*?)</var>", katex, served)) == spec_of(served)
    served = SURE["ranges of a word"].html
    mathjax = r'<span class="MathJax">drawn</span><script type="math/tex">\1</script>'
    assert spec_of(re.sub(r"\${3}(.*?)\${3}", mathjax, served)) == spec_of(served)


def test_limits_names_and_samples():
    pages = atcoder(LIST, BOUNDS, *pairs("1/ 8")), codeforces("Numbers.", *pairs("1/ 8"))
    found = [read_page(html.encode(), "page")[1] for html in pages]
    assert [(x.url, x.title, x.seconds, x.megabytes) for x in found] == [
        ("https://atcoder.jp/contests/abc1/tasks/abc1_a", "A - Pebbles", 1, 256),
        ("https://codeforces.com/contest/12/problem/B", "B. Pebbles", 1.5, 256),
    ]
    assert [x.examples for x in found] == [[("1\n 8\n", "1\n")]] * 2


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("Print the sum, without any leading zeros.", (None, False, False)),
        ("An absolute or relative error of at most $10^{-6}$ is allowed.", (1e-6, False, False)),
        ("If there are several answers, print any of them.", (None, True, False)),
        ("You can print each letter in any case.", (None, False, True)),
    ],
)
def test_how_answers_are_judged(output, expected):
    page = read_page(atcoder(LIST, BOUNDS, *pairs("1/8"), output=output).encode(), "page")[1]
    assert (page.tolerance and float(page.tolerance), page.may_differ, page.any_case) == expected


@given(st.lists(st.sampled_from([*"n1 0^_{}()|<=,+-*/…", "a_i", "min", "10^9", "∑"]), max_size=25))
@settings(max_examples=500)
def test_any_formula_is_read_or_refused(pieces):
    with contextlib.suppress(Unread):
        assert all(claim.terms for claim in claims_of("".join(pieces)))


@pytest.mark.parametrize("seed", range(40))
def test_ranges_allow_exactly_what_the_relations_do(seed):
    rng, names = random.Random(seed), [*"abc"]
    relations = [one for x in names for one in (op("<=", 0, x), op("<=", x, 5))]
    for _ in range(3):
        x, y, z = rng.sample(names, 3)
        left = rng.choice([x, op("+", x, y), op("*", 2, x), op("abs", op("-", x, y))])
        relations.append(op(rng.choice(["<=", "!="]), left, op("+", z, rng.randint(-1, 3))))
    points = [dict(zip(names, point)) for point in product(range(-1, 7), repeat=3)]
    allowed = [x for x in points if all(evaluate(one, x) for one in relations)]
    solver = Solver(names)
    try:
        solver.add(*relations)
        ranges = solver.solve()
    except Unread:
        assert not allowed
        return

    def is_drawn(point, name):
        least, greatest, lows, highs, conditions = ranges[name]
        tests = [op("<=", x, name) for x in [least, *lows] if x is not None]
        tests += [op("<=", name, x) for x in [greatest, *highs] if x is not None]
        return all(evaluate(one, point) for one in tests + conditions)

    assert [x for x in points if all(is_drawn(x, name) for name in names)] == allowed
