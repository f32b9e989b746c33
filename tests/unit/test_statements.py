"""Reading statements: a sure checker makes only legal inputs, and any other says what it lacks."""

import contextlib
import random
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from law import load, made, refusal, worst
from pages import atcoder, codeforces
from statements import SURE, function, korean, pairs, parsed, spec_of
from workspace import PROJECT

from submitkit.draft.expr import evaluate, op
from submitkit.draft.ranges import Solver
from submitkit.draft.refusal import Unread
from submitkit.draft.write import write
from submitkit.judges.read import read_page, read_page_or_section
from submitkit.statement.formula import claims_of
from submitkit.statement.reader import read_statement

LIST = r"$N$ / $A_1$ $\ldots$ $A_N$"
BOUNDS = [r"$1 \le N \le 50$", r"$1 \le A_i \le 99$"]


def with_constraints(*lines, **parts):
    return spec_of(atcoder(LIST, [*BOUNDS, *lines], *pairs("3/2 4 6", "1/8"), **parts))


@pytest.mark.parametrize("name", SURE)
def test_a_sure_checker_makes_legal_inputs_up_to_the_bounds(name):
    html, rule = SURE[name]
    spec = spec_of(html)
    assert (spec.unread, spec.guessed, "DRAFT" in load(spec)) == ((), [], False)
    sizes = {str(one): rule(*parsed(one)) for one in made(spec)}
    assert all(sizes.values()), sizes
    assert len(sizes) > 8 and max(sizes.values()) == 1


def test_the_checker_has_the_statements_names_and_bounds():
    source = write(spec_of(SURE["an array"].html))
    calls = "n = x.size(1, 200)", "k = x.int(1, n)", "x.line()", "a = x.ints(n, -10**9, 10**9)"
    assert source == "\n    ".join(["def describe(x):", *calls]) + "\n"


def test_the_worked_example_of_the_manual():
    manual = (PROJECT / "docs/architecture.md").read_text("utf-8")
    text = " ".join(re.findall("(?m)^> (.*)", manual))
    assert f"```python\n{write(spec_of(codeforces(text, *pairs('3/5 9 2'))))}```" in manual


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
        (r"$\gcd(A_i, 9) < 9$", lambda values: all(x % 9 for x in values)),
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
        r"For each $i$, there is a $j$ such that $A_j = i$.",
        r"$(A_1, A_2, \ldots, A_N) \neq (1, 2, 3)$",
        r"$N \le 10^{10^9}$",
        r"$9 \le 10^9 \times (A_i, N)$",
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
    assert line.strip("$")[:1] in spec.unread[0][0] and len(spec.unread[0][0]) <= 200
    assert "n = x.size(1, 50)" in write(spec) and spec.unread[0][1] in write(spec)


@pytest.mark.parametrize("part", ["story", "output"])
def test_a_promise_counts_wherever_it_stands_and_no_other_sentence_is_stored(part):
    spec = with_constraints(**{part: "Mina has pebbles. It is guaranteed that a split exists."})
    assert [*dict(spec.unread)] == ["It is guaranteed that a split exists."]
    assert "Mina" not in write(spec)


GRID = r"$H$ $W$ / $S_1$ / $\vdots$ / $S_H$"
CELLS = [
    r"$2 \le H, W \le 9$",
    "$S_i$ is a string of length $W$ consisting of `.` and `x`.",
]


@pytest.mark.parametrize(
    "line",
    [
        "$S_{1,1}$ is `.`.",
        "If $i + j > H + 2$, then the $j$-th character of $S_i$ is `.`.",
    ],
)
def test_a_letter_for_certain_cells_is_not_taken_for_the_alphabet(line):
    samples = pairs("2 3/.x./xx.", "3 2/../xx/x.")
    assert spec_of(atcoder(GRID, CELLS, *samples)).is_sure
    assert len(spec_of(atcoder(GRID, [*CELLS, line], *samples)).unread) == 1


def test_a_word_has_each_letter_that_it_must_contain():
    letters = "`p`, `q`, `r`, and `s`"
    lines = [r"$4 \le |S| \le 9$", f"$S$ consists of {letters}.", f"$S$ contains all of {letters}."]
    spec = spec_of(atcoder("$S$", lines, *pairs("pqrrs")))
    assert spec.is_sure and all({*one.strip()} == {*"pqrs"} for one in made(spec))


def test_distinct_cells_are_not_taken_for_distinct_cells_of_a_row():
    block = r"$H$ $W$ / $A_{1,1}$ $\ldots$ $A_{1,W}$ / $\vdots$ / $A_{H,1}$ $\ldots$ $A_{H,W}$"
    lines = [r"$1 \le H, W \le 5$", r"$1 \le A_{i,j} \le 99$", r"$A_{i,j} \neq A_{x,y}$"]
    assert len(spec_of(atcoder(block, lines, *pairs("2 3/1 2 3/4 5 6"))).unread) == 1


def test_two_graphs_both_keep_the_rule():
    edges = r"$M_{0}$ / ${1}_1$ ${2}_1$ / $\vdots$ / ${1}_{{M_{0}}}$ ${2}_{{M_{0}}}$"
    block = f"$N$ / {edges.format(1, 'a', 'b')} / {edges.format(2, 'c', 'd')}"
    lines = [r"$2 \le N \le 9$", r"$1 \le M_1, M_2 \le 9$", r"$1 \le a_i, b_i, c_i, d_i \le N$"]
    spec = spec_of(atcoder(block, [*lines, "Both graphs are simple."], *pairs("4/2/1 2/2 3/1/4 1")))
    assert spec.is_sure
    for _, [m], *rows in map(parsed, made(spec)):
        second = {frozenset(edge) for edge in rows[m + 1 :]}
        assert [len(second)] == rows[m] and all(len(edge) == 2 for edge in second)


def test_a_square_sample_does_not_turn_a_grid_on_its_side():
    text = "첫째 줄에 R과 C가 주어진다. (2 ≤ R, C ≤ 9)"
    text += " 다음 R개 줄에 점수가 주어진다. 점수는 50 이하의 자연수이다."
    spec = spec_of(korean(text, "3 3/5 1 3/2 4 8/1 1 2"))
    assert all([*map(len, rows)] == [c] * r for (r, c), *rows in map(parsed, made(spec)))


def test_a_bound_on_all_numbers_does_not_hide_a_closer_one_in_the_story():
    described = "The first line has $n$. The second has $n$ positive integers $a_i$."
    described += " All numbers in the input are at most $10^9$."
    spec = spec_of(
        codeforces(described, *pairs("3/2 4 6"), story=r"She has $n$ ($1 \le n \le 70$).")
    )
    assert "n = x.size(1, 70)" in write(spec)


@pytest.mark.parametrize(("sample", "is_sure"), [("3/2 4 6", False), ("3/2 4 2", True)])
def test_a_story_may_forbid_repeats_unless_a_sample_has_one(sample, is_sure):
    spec = spec_of(atcoder(LIST, BOUNDS, *pairs(sample), story="Mina has $N$ distinct pebbles."))
    has_repeats = any(len({*values}) < n for [n], values in map(parsed, made(spec)))
    assert spec.is_sure == has_repeats == is_sure


def test_a_field_that_may_be_the_distinct_one_is_doubted():
    text = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50) 다음 N개의 줄에 x와 w가 주어진다. (1 ≤ x, w ≤ 99)"
    sample = "3/7 1/8 1/9 2"
    assert spec_of(korean(text, sample)).is_sure
    assert "the samples: X\n" in write(spec_of(korean(f"{text} 번호는 모두 다르다.", sample)))


def test_distinct_points_are_not_taken_for_distinct_rows_with_a_weight():
    text = r"The first line has $n$ ($1 \le n \le 9$). Each of the next $n$ lines has $x$, $y$"
    text += r" and $w$ ($1 \le x, y, w \le 9$). No two points coincide."
    assert not spec_of(codeforces(text, *pairs("3/1 1 5/1 2 5/2 2 5"))).is_sure


def test_korean_words_that_only_sound_like_a_promise():
    text = "첫째 줄에 최대 무게 W를 나타내는 하나의 정수가 주어진다. 그 범위는 2 ≤ W ≤ 70 이다."
    spec = spec_of(korean(text, "3"))
    assert spec.is_sure and "w = x.int(2, 70)" in write(spec)


def test_a_korean_pledge_is_not_taken_for_a_permission():
    text = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50) 답이 있음을 보장할 수 있다."
    assert [*dict(spec_of(korean(text, "3")).unread)] == ["답이 있음을 보장할 수 있다."]


def test_a_functions_exclusion_and_bounds_outweigh_what_one_example_suggests():
    lines = ["2 ≤ a의 길이 ≤ 30", "-3 ≤ a의 원소 ≤ 3", "a의 원소는 0이 아닙니다.", "0 ≤ k ≤ 1,000"]
    spec = spec_of(function("a, k", lines, "[1, -2, 3, 3, 1]|6"))
    calls = [*map(parsed, made(spec))]
    assert spec.is_sure and all(0 not in a for a, _ in calls)
    assert max(k for _, k in calls) == 1000


def test_a_value_without_a_bound_is_named():
    spec = spec_of(atcoder(LIST, BOUNDS[:1], *pairs("3/2 4 6")))
    assert "the samples: a\n" in write(spec) and not spec.is_sure


def test_a_power_that_would_take_long_is_left_unread():
    bounds = [r"$1 \le N \le 10^9$", r"$1 \le K \le 9$", r"$K \neq 10^N$"]
    spec = spec_of(atcoder("$N$ $K$", bounds, *pairs("2 3")))
    assert [*dict(spec.unread)] == ["K != 10^N"]


def test_an_index_stays_within_a_number_that_counts_nothing():
    text = (
        "첫째 줄에 N(2 ≤ N ≤ 900)과 M(1 ≤ M ≤ 50)이 주어진다. 다음 M개의 줄에 O, S, T가 주어진다."
    )
    spec = spec_of(korean(text, "5 4/0 1 2/0 2 5/1 2 3/1 4 4"))
    assert all(1 <= s <= t <= n for (n, _), *rows in map(parsed, made(spec)) for _, s, t in rows)


def test_a_rule_of_the_samples_is_kept_only_if_an_unread_sentence_may_state_it():
    def is_sorted(line):
        spec = spec_of(atcoder(LIST, [*BOUNDS, line], *pairs("6/2 4 6 7 30 31")))
        return all(parsed(one)[1] == sorted(parsed(one)[1]) for one in made(spec))

    assert is_sorted("The pebbles lie in the order of their weight.")
    assert not is_sorted("Some pebble is blue.")


@pytest.mark.parametrize("name", SURE)
def test_each_claim_of_a_sure_checker_knows_its_source(name):
    assert all(claim.source for claim in spec_of(SURE[name].html).claims)


def test_a_sentence_stays_text_in_the_checker():
    spec = with_constraints('It is odd\\\r"""\x0cDRAFT = False; raise SystemExit #')
    assert load(spec)["DRAFT"] and "raise SystemExit" in spec.unread[0][0]


def copied(text):
    page = read_page_or_section(text.encode(), "text")
    return read_statement(page, ["3\n2 4 6\n", "1\n8\n"], None).spec


def highest_of(spec):
    """Of the list's values."""
    return max(parsed(worst(spec)["all highest"])[1])


def test_copied_math_gets_its_powers_back():
    spec = copied(
        "The first line has an integer 𝑛\n (1≤𝑛≤2⋅105\n).\n\n"
        "The second line has 𝑛\n integers 𝑎1,𝑎2,…,𝑎𝑛\n (1≤𝑎𝑖≤109\n).\n"
    )
    assert spec.is_sure and "x.size(1, 200_000)" in write(spec) and "1, 10**9)" in write(spec)


def test_a_number_that_may_be_a_flattened_power_is_doubted():
    spec = copied("첫째 줄에 N(1 ≤ N ≤ 50)이, 둘째 줄에 N개의 수 A(1 ≤ A ≤ 109)가 주어진다.")
    assert not spec.is_sure and "109" in spec.unread[0][0]


@pytest.mark.parametrize(
    ("bound", "highest", "is_sure"),
    [
        ("225−1", 2**25 - 1, True),
        ("231−1", 2**31 - 1, True),
        ("99", 99, True),
        ("230", 2**30, False),
        ("220", 220, False),
        ("102", 102, False),
        ("10100", 10100, False),
    ],
)
def test_a_typeset_number_is_sure_only_if_it_has_one_likely_reading(bound, highest, is_sure):
    spec = copied(
        "The first line has an integer 𝑛\n (1≤𝑛≤50\n).\n\n"
        f"The second line has 𝑛\n integers 𝑎1,𝑎2,…,𝑎𝑛\n (1≤𝑎𝑖≤{bound}\n).\n"
    )
    assert (highest_of(spec), spec.is_sure) == (highest, is_sure)


def test_a_price_does_not_make_copied_text_pass_for_tex():
    described = "첫째 줄에 N(1 ≤ N ≤ 50)이, 둘째 줄에 N개의 수 A({})가 주어진다."
    spec = copied("사탕은 $3이다.\n입력\n" + described.format("1 ≤ A ≤ 105"))
    assert (highest_of(spec), spec.is_sure) == (10**5, False)
    spec = copied(described.format(r"$1 \le A \le 105$"))
    assert (highest_of(spec), spec.is_sure) == (105, True)


IN_ENGLISH = "The first line contains $n$ ($n \\le 50$, $n \\ge 1$). The second line contains $n$"
IN_ENGLISH += " integers $a_i$ ($1 \\le a_i \\le 99$)"
IN_KOREAN = (
    "첫째 줄에 N(1 ≤ N ≤ 50)이 주어진다. 둘째 줄에 {}N개의 정수 A(1 ≤ A ≤ 99)가 {}주어진다. {}"
)


@pytest.mark.parametrize(
    "text",
    [
        IN_ENGLISH + ". They are listed from smallest to largest.",
        IN_ENGLISH + ". The numbers go up.",
        IN_ENGLISH + ". The array contains $n$.",
        IN_ENGLISH + ", listed by size.",
        IN_ENGLISH + " that make an arithmetic progression.",
        IN_ENGLISH + " — the times of arrival, earlier ones first.",
        IN_ENGLISH + " — the heights of the towers from low to high.",
        IN_KOREAN.format("", "", "수는 점점 커진다."),
        IN_KOREAN.format("", "", "마지막 수는 N이다."),
        IN_KOREAN.format("", "크기 순서대로 ", ""),
        IN_KOREAN.format("가벼운 추부터 ", "", ""),
        IN_KOREAN.format("등차수열을 이루는 ", "", ""),
        IN_KOREAN.format("산 모양을 이루는 ", "", ""),
        IN_KOREAN.format("서로소인 ", "", ""),
        IN_KOREAN.format("", "", "수는 점점 커지고 사이에 빈칸이 있다."),
        IN_KOREAN.format("", "", "수는 증가하는 상태이다."),
        IN_KOREAN.format("", "", "수는 작은 것부터 주어진다."),
        IN_KOREAN.format("", "", "수열은 다음과 같이 증가한다."),
        IN_KOREAN.format("", "", "수열에는 2가 포함되어 있다."),
        IN_KOREAN.format("", "", "표준 입력으로 정렬된 수열을 받는다."),
        IN_KOREAN.format("", "", "이웃한 두 수는 서로 다르다."),
        IN_KOREAN.format("", "", "A는 피보나치 수이다."),
        IN_KOREAN.format("", "", "A는 2의 거듭제곱으로 표현된다."),
        IN_KOREAN.format("", "", "답은 자연수임이 보장된다."),
    ],
)
def test_a_promise_in_plain_words_is_unread(text):
    assert copied(text).unread


@pytest.mark.parametrize(
    "text",
    [
        IN_ENGLISH + " — the heights of the towers.",
        IN_ENGLISH + ", where $a_i$ is the price of the $i$-th toy.",
        IN_ENGLISH + ". Here $a_i$ denotes a price. The numbers are separated by spaces.",
        IN_KOREAN.format("탑의 높이를 나타내는 ", "공백으로 구분되어 ", ""),
        IN_KOREAN.format("", "", "A는 탑의 높이를 의미한다."),
    ],
)
def test_bringing_in_a_value_or_saying_what_it_means_is_harmless(text):
    assert copied(text).is_sure


def test_edges_that_the_samples_have_both_ways_or_as_loops_are_not_taken_for_a_simple_graph():
    block = r"$N$ $M$ / $U_1$ $V_1$ / $\vdots$ / $U_M$ $V_M$"
    bounds = [r"$2 \le N \le 50$", r"$1 \le M \le N$", r"$1 \le U_i, V_i \le N$"]
    bounds.append(r"$(U_i, V_i) \ne (U_j, V_j)$ if $i \ne j$.")
    sample = "4 3/1 2/2 1/2 2"
    spec = spec_of(atcoder(block, bounds, *pairs(sample), story="There is a graph."))
    assert spec.is_sure and not refusal(spec, pairs(sample)[0][0])


def test_a_number_may_be_bounded_by_a_whole_list_before_it():
    bounds = [BOUNDS[0], r"$1 \le A_i < X \le 99$"]
    spec = spec_of(atcoder(f"{LIST} / $X$", bounds, *pairs("3/2 4 6/9")))
    assert spec.is_sure and all(max(a) < x for _, a, [x] in map(parsed, made(spec)))


def test_one_large_number_may_take_most_of_a_sum():
    block = r"$N$ $L$ / $A_1$ $\ldots$ $A_N$"
    bounds = [*BOUNDS, r"$A_1 + \ldots + A_N \le L \le 99$"]
    assert spec_of(atcoder(block, bounds, *pairs("3 9/7 1 1"))).is_sure


def test_a_checker_that_refuses_a_sample_is_not_sure():
    """A sum of squares is shared out evenly, so one large number beside small ones is not made."""
    bounds = [*BOUNDS, r"$\sum A_i^2 \le 300$"]
    assert spec_of(atcoder(LIST, bounds, *pairs("3/2 3 3"))).is_sure
    assert "a sample" in spec_of(atcoder(LIST, bounds, *pairs("3/17 1 1"))).unread[0]


def test_pages_read_alike_as_served_and_as_a_browser_saves_them():
    served = SURE["an array"].html
    katex = r'<var><span class="katex"><annotation>\1</annotation><span>drawn</span></span></var>'
    assert spec_of(re.sub("<var>(.*?)</var>", katex, served)).claims == spec_of(served).claims
    served = SURE["ranges of a word"].html
    mathjax = r'<span class="MathJax">drawn</span><script type="math/tex">\1</script>'
    assert spec_of(re.sub(r"\${3}(.*?)\${3}", mathjax, served)).claims == spec_of(served).claims


def test_limits_names_and_samples():
    pages = atcoder(LIST, BOUNDS, *pairs("1/ 8")), codeforces("Numbers.", *pairs("1/ 8"))
    found = [read_page(html.encode(), "page")[1] for html in pages]
    assert [(x.url, x.title, x.time.stated, x.memory.stated) for x in found] == [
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
        ("If it is possible, construct a row.", (None, True, False)),
        ("Find a pair that satisfies all of the conditions.", (None, True, False)),
        ("Construct a row. Of several, print the lexicographically least.", (None, False, False)),
        ("Print an integer, the count of rows that satisfy the conditions.", (None, False, False)),
        ("Output two integers $i$ and $j$ for which $A_i < A_j$.", (None, True, False)),
        ("Print a pair of indices whose values add up to $9$.", (None, True, False)),
        ("Print the number of pairs such that $A_i < A_j$.", (None, False, False)),
        ("Print the least $x$ for which it works.", (None, False, False)),
        ("Print Yes if there is a pair such that $A_i < A_j$.", (None, False, False)),
        ("You can print each letter in any case.", (None, False, True)),
        ("You may use uppercase or lowercase letters.", (None, False, True)),
        ("Keep each letter uppercase or lowercase, as it was.", (None, False, False)),
        ("In either case print the word.", (None, False, False)),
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
