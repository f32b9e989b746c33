"""Where a statement is silent the kit guesses. It says so, and keeps to what is stated."""

import re

import pytest
from law import load, made, refusal
from pages import boj, codeforces
from statements import function, korean, pairs, parsed, spec_of

from submitkit.draft.write import write

ROADS = (
    "첫째 줄에 정점의 개수 N과 간선의 개수 E가 주어진다. (2 ≤ N ≤ 80, 0 ≤ E ≤ 300) 둘째 줄부터"
    " E개의 줄에 세 정수 a, b, c가 주어지는데, a번 정점과 b번 정점을 잇는 길의 길이가 c라는 뜻이다."
    " (1 ≤ c ≤ 50) 도로는 대개 서로 연결해 놓았고, 같은 두 정점 사이에는 대개 하나뿐이다."
)
CONNECTED = "4 6/1 2 3/2 3 3/3 4 1/1 3 5/2 4 5/1 4 4"
NUMBER = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50)"


def test_a_guess_leaves_every_stated_bound_within_reach():
    spec = spec_of(korean(ROADS, CONNECTED))
    assert not refusal(spec, "2 0\n")
    assert {0, 300} <= {parsed(one)[0][1] for one in made(spec)}


def test_every_guessed_rule_is_named():
    source = write(spec_of(korean(ROADS.replace("0 ≤ E", "N - 1 ≤ E"), CONNECTED)))
    [guesses] = re.findall("# Guessed from the samples: (.*)", source)
    for rule, argument in ("connected", "connected="), ("simple", "simple="):
        assert argument in source and f"a, b {rule}" in guesses


def test_a_graph_of_one_vertex_is_not_ruled_out():
    text = ROADS.replace("2 ≤ N", "1 ≤ N").partition(" 도로는")[0]
    assert not refusal(spec_of(korean(text, CONNECTED)), "1 0\n")


def test_a_number_that_names_a_place_stays_within_the_list():
    constraints = [
        "1 ≤ <code>seats</code>의 길이 ≤ 30",
        "1 ≤ <code>seats</code>의 원소 ≤ 500",
        "1 ≤ <code>picks</code>의 길이 ≤ 20",
        "<code>picks</code>의 원소는 좌석의 번호입니다.",
        "1 ≤ <code>picks</code>의 원소 ≤ 30",
    ]
    spec = spec_of(function("seats, picks", constraints, "[70, 5, 90]|[3, 1]", "[8, 400]|[2]"))
    assert not spec.is_sure
    assert all(max(picks) <= len(seats) for seats, picks in map(parsed, made(spec)))


def test_vertices_are_not_counted_by_the_number_of_their_pairs():
    text = (
        "첫째 줄에 전체 글자의 수 N과 바꿀 수 있는 글자쌍의 수 M이 주어진다."
        " (1 ≤ N ≤ 90, 1 ≤ M ≤ 400) 이후 M개의 줄에 걸쳐 바꿀 수 있는 글자쌍이 주어진다."
    )
    spec = spec_of(korean(text, "4 4/1 3/1 4/3 2/3 4", "3 3/1 2/1 3/3 2"))
    for (n, _), *edges in map(parsed, made(spec)):
        assert max(map(max, edges)) <= n


def test_n_lines_follow_their_n():
    text = (
        "첫째 줄에 줄을 선 사람의 수 N이 주어진다. (1 ≤ N ≤ 900) 둘째 줄부터 N개의 줄에는 각 사람의"
        " 키가 주어진다. 모든 사람의 키는 2<sup>31</sup> 나노미터 보다 작다."
    )
    for [n], *rows in map(parsed, made(spec_of(korean(text, "7/2/4/1/2/2/5/1")))):
        assert len(rows) == n


def test_a_list_in_brackets_stays_one():
    text = "첫째 줄에 수의 개수 n이 주어진다. (0 ≤ n ≤ 40) 다음 줄에는 배열이 주어진다."
    for given in made(spec_of(korean(text, "4/[1,2,3,4]", "1/[42]", "0/[]"))):
        count, items = given.split()
        assert re.fullmatch(r"\[(\d+(,\d+)*)?\]", items)
        assert len(re.findall(r"\d+", items)) == int(count)


def promised(sentence):
    if sentence.isascii():
        html = codeforces(r"One integer $n$ ($1 \le n \le 50$).", *pairs("3"), output=sentence)
    else:
        parts = f'<div id="problem_input">{NUMBER}</div><div id="problem_output">{sentence}</div>'
        html = boj(*pairs("3"), extra=parts)
    return load(spec_of(html)).get("ANSWER_MAX")


@pytest.mark.parametrize(
    ("sentence", "most"),
    [
        ("방법의 수는 2<sup>31</sup>보다 작다.", 2**31 - 1),
        ("정답은 1,000,000을 넘지 않는다.", 10**6),
        ("답은 부호 있는 64비트 정수로 표현 가능하다.", 2**63 - 1),
        ("It is guaranteed that the answer does not exceed $10^{18}$.", 10**18),
        ("정답이 2<sup>31</sup>보다 클 수 있다.", None),
        ("결과에 1부터 9까지의 숫자가 몇 번 나오는지 출력한다.", None),
        ("The answer may not fit in a 32-bit integer.", None),
        ("It can be shown that the answer does not exceed $10^9$.", None),
    ],
)
def test_a_promise_about_the_answer_is_kept(sentence, most):
    assert promised(sentence) == most
