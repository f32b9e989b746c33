"""What a statement in prose says of the input's shape, and of values that have no name."""

import re

import pytest
from law import made, refusal, worst
from pages import boj, codeforces
from statements import function, is_connected, korean, pairs, parsed, spec_of

from submitkit.draft.write import write

COUNT = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50) "
CITIES = "첫째 줄에 도시의 수 N(2 ≤ N ≤ 9)과 도로의 수 M(1 ≤ M ≤ 20)이 주어진다. "
SIDES = "첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 N개의 줄에 지도가 주어진다. "


def sure(html):
    """The inputs of its checker, which must be no draft."""
    spec = spec_of(html)
    assert spec.is_sure, write(spec)
    return made(spec)


def rows_of(inputs):
    return [row for one in inputs for row in parsed(one)[1:]]


def test_a_length_that_is_a_value_is_a_number_and_a_words_is_not():
    text = (
        COUNT
        + "다음 N개의 줄에 {0}가 주어진다. {1}의 길이는 2^{{31}}-1보다 작거나 같은 자연수이다."
    )
    numbers = rows_of(sure(korean(text.format("밧줄의 길이", "밧줄"), "2/802/743")))
    assert max(numbers) == [2**31 - 1] and min(numbers) >= [1]
    text = (
        COUNT + "다음 N개의 줄에 단어가 주어진다. 단어의 길이는 7 이하이고, 소문자로 이루어져 있다."
    )
    assert max(len(word) for [word] in rows_of(sure(korean(text, "2/ab/cde")))) == 7


def test_each_noun_of_a_line_gets_its_own_bounds():
    text = COUNT + "다음 N개의 줄에 나이와 키가 주어진다. 키는 100 이상 200 이하이다."
    rows = rows_of(sure(korean(text + " 나이는 150 이하의 자연수이다.", "2/120 130/110 140")))
    assert [(min(column), max(column)) for column in zip(*rows)] == [(1, 150), (100, 200)]


@pytest.mark.parametrize(
    "line",
    [
        "다음 N개의 줄에 숫자, 소문자로만 구성된 문자열이 주어진다. 문자열은 7자리 이하이다.",
        "각 테스트 케이스는 한 줄로 이루어져 있고, 길이가 7을 넘지 않는 문자열이 주어진다."
        " 문자열은 소문자와 숫자로 이루어져 있다.",
    ],
)
def test_a_comma_before_a_value_does_not_always_part_two(line):
    inputs = sure(korean(COUNT + line, "2/a1/c0de"))
    assert max(len(word) for one in inputs for word in one.split()[1:]) == 7
    assert max(int(one.split()[0]) for one in inputs) == 50


def test_a_bound_on_all_numbers_reaches_each_list_and_spares_a_count():
    text = COUNT + "둘째 줄에 N개의 정수 A[1], A[2], …, A[N]이 주어진다. 셋째 줄에 N개의 수가"
    text += " 주어지는데, 이는 A의 짝을 의미한다. 모든 정수는 0 이상 9 이하이다."
    inputs = [*map(parsed, sure(korean(text, "3/4 4 7/8 8 2", "2/5 5/6 6")))]
    assert [max(max(one[line]) for one in inputs) for line in range(3)] == [50, 9, 9]


def test_both_ends_of_a_range_go_to_one_value():
    text = (
        "첫째 줄에 적어 둘 정수의 개수 N(2 ≤ N ≤ 50)이 주어진다. 둘째 줄에 N개의 정수가 주어진다."
    )
    spec = spec_of(korean(text + " 적어 둘 정수들의 범위는 0 이상 90 이하이다.", "3/4 4 7"))
    assert not refusal(spec, "2\n0 90\n") and refusal(spec, "2\n0 91\n")


def test_a_count_that_the_input_leaves_out_keeps_its_bounds():
    text = "첫째 줄에 N(1 ≤ N ≤ 70)개의 정수가 주어진다. 정수는 9 이하의 자연수이다."
    assert max(len(one.split()) for one in sure(korean(text, "4 4 7", "5", "9 9"))) == 70


def test_what_can_always_be_done_is_a_promise():
    text = COUNT + "둘째 줄에 N개의 수가 주어진다. 수는 9 이하의 자연수이다."
    assert spec_of(korean(text, "3/4 4 7")).is_sure
    told = '<div id="problem_description"><p>항상 두 묶음으로 나눌 수 있다.</p></div>'
    page = boj(*pairs("3/4 4 7"), extra=f'{told}<div id="problem_input"><p>{text}</p></div>')
    assert not spec_of(page).is_sure


def test_a_bound_on_another_noun_is_not_taken_for_the_values():
    text = COUNT + "둘째 줄에 각 상자의 무게가 주어진다. 답은 1000 이하의 자연수임이 보장된다."
    assert not spec_of(korean(text, "2/5 7")).is_sure


@pytest.mark.parametrize(
    "edges",
    [
        "다음 M개의 줄에 도로가 잇는 두 도시의 번호가 주어진다.",
        "다음 M개의 줄에 u와 v가 주어진다. 이는 u에서 v로 가는 도로가 있다는 뜻이다.",
        "다음 M개의 줄에 a, b가 주어진다. a번 도시와 b번 도시가 이웃임을 나타낸다.",
    ],
)
@pytest.mark.parametrize(("sample", "first"), [("5 2/1 2/3 1", 1), ("5 2/0 2/3 1", 0)])
def test_the_numbers_of_things_run_up_to_their_count(edges, sample, first):
    inputs = [*map(parsed, sure(korean(CITIES + edges, sample)))]
    assert {n + first - 1 - end for (n, _), *rows in inputs for row in rows for end in row} >= {0}
    assert all(
        first <= min(row) <= max(row) < n + first for (n, _), *rows in inputs for row in rows
    )
    assert not all(is_connected(n, rows) for (n, _), *rows in inputs)


def test_one_way_roads_may_run_both_ways_between_two_cities():
    text = CITIES + "다음 M개의 줄에 두 도시의 번호가 주어진다. 도로는 모두 단방향이다."
    spec = spec_of(korean(text + " 같은 도로는 여러 번 주어지지 않는다.", "4 3/1 2/2 3/1 4"))
    assert spec.is_sure and not refusal(spec, "3 3\n1 2\n2 1\n3 1\n")
    assert refusal(spec, "3 2\n1 2\n1 2\n")


def test_a_story_of_what_comes_first_keeps_cycles_out_of_a_draft():
    text = CITIES + "다음 M개의 줄에 두 도시의 번호가 주어진다. 이는 선행 관계를 의미한다."
    spec = spec_of(korean(text, "4 3/1 2/2 3/1 4"))
    assert not spec.is_sure and refusal(spec, "3 3\n1 2\n2 3\n3 1\n")


def test_a_graph_has_loops_if_the_statement_allows_them():
    text = r"The first line has $n$ and $m$ ($2 \le n, m \le 9$). The next $m$ lines contain edges"
    text += r" $u$, $v$ ($1 \le u, v \le n$). The graph may contain loops."
    assert any(u == v for u, v in rows_of(sure(codeforces(text, *pairs("3 2/1 2/2 3")))))


def test_a_grid_has_the_cells_that_are_listed_and_its_fixed_ones():
    text = SIDES + "0은 길, 1은 벽, 2는 물을 나타낸다. (1, 1)과 (N, M)은 항상 0이다."
    grids = [parsed(one)[1:] for one in sure(korean(text, "2 3/0 1 1/1 0 0"))]
    assert {cell for grid in grids for row in grid for cell in row} == {0, 1, 2}
    assert all(grid[0][0] == grid[-1][-1] == 0 for grid in grids)


def test_bare_letters_are_cells_and_a_mark_comes_once():
    text = SIDES + "O는 길, X는 벽, S는 집이다. S는 한 번만 주어진다."
    inputs = sure(korean(text, "2 3/OXS/XOO", "3 2/SO/OO/XX"))
    assert all(one.count("S") == 1 for one in inputs)
    assert {*re.findall("[A-Z]", "".join(inputs))} == {*"OXS"}


def test_a_width_that_the_text_gives_is_not_taken_for_a_count_that_happens_to_agree():
    text = COUNT + "다음 N개의 줄에 점수가 세 개씩 주어진다. 점수는 9 이하의 자연수이다."
    assert {*map(len, rows_of(sure(korean(text, "3/1 2 3/4 5 6/9 8 7"))))} == {3}


def test_a_number_of_lines_that_the_text_gives_is_fixed():
    text = "첫째 줄부터 셋째 줄까지 각 줄에 점수가 주어진다. 점수는 9 이하의 자연수이다."
    assert {len(parsed(one)) for one in sure(korean(text, "4/7/9"))} == {3}


def test_one_test_case_in_the_samples_does_not_hide_that_there_may_be_more():
    text = "첫째 줄에 테스트 케이스의 개수 T가 주어진다. 각 테스트 케이스는 한 줄로 이루어져 있고,"
    inputs = sure(korean(text + " n이 주어진다. (1 ≤ T ≤ 10, 1 ≤ n ≤ 99)", "1/13"))
    assert {len(rows) - t for [t], *rows in map(parsed, inputs)} == {0}


@pytest.mark.parametrize(
    ("case", "sample", "most"),
    [
        ("n(1 ≤ n ≤ 99)이 주어진다.", "2/13/7", 1000),
        ("n(1 ≤ n ≤ 9)이, 둘째 줄에 n개의 수 a(1 ≤ a ≤ 9)가 주어진다.", "2/1/7/2/3 4", 10),
    ],
)
def test_an_unstated_number_of_test_cases_is_guessed_by_their_weight(case, sample, most):
    text = "첫째 줄에 테스트 케이스의 개수가 주어진다. 각 테스트 케이스의 첫째 줄에 "
    spec = spec_of(korean(text + case, sample))
    assert not spec.is_sure and parsed(worst(spec)["random"])[0] == [most]


def test_a_terminator_is_no_value():
    text = "입력은 50개 이하의 테스트 케이스로 이루어져 있다. 각 줄에 n이 주어진다. (2 < n < 99)"
    inputs = sure(korean(text + " 입력의 마지막 줄에는 -1이 주어진다.", "6/12/-1"))
    assert all(rows[-1] == [-1] and min(rows[:-1]) > [2] for rows in map(parsed, inputs))
    assert max(len(parsed(one)) for one in inputs) == 51


def test_a_line_of_text_is_one_value():
    text = "첫 줄에 소문자와 공백으로 이루어진 문장이 주어진다. 문장의 길이는 30 이하이다."
    page = korean(text, "one two three")
    assert max(map(len, sure(page))) == 31 and not refusal(spec_of(page), "a  b\n")
    page = korean(text + " 공백이 연속해서 나오는 경우는 없다.", "one two three")
    assert any(" " in line for line in sure(page)) and refusal(spec_of(page), "a  b\n")


def test_a_long_number_has_no_leading_zero():
    inputs = sure(korean("첫째 줄에 N이 주어진다. N은 최대 500자리이다.", "1203"))
    assert all(re.fullmatch("[1-9][0-9]*\n", one) for one in inputs)
    assert max(map(len, inputs)) == 501


def test_a_group_of_lines_repeats():
    text = r"The first line has $n$ and $c$ ($1 \le n, c \le 9$). Then $n$ boxes follow. The next"
    text += r" line has $k$ ($1 \le k \le 5$). The next line has $k$ integers $a_i$"
    text += r" ($1 \le a_i \le 99$)."
    spec = spec_of(codeforces(text, *pairs("3 7/2/40 50/1/60/3/10 20 30")))
    for (n, _), *lines in map(parsed, made(spec)):
        assert [[len(values)] for values in lines[1::2]] == lines[::2] and len(lines) == 2 * n


def test_commands_of_one_width_are_read_from_the_story_and_one_must_come():
    story = r"<p>$1$ $i$ $v$: set one ($1 \le i \le n$, $1 \le v \le 999$).</p>"
    story += r"<p>$2$ $l$ $r$: print a sum ($1 \le l \le r \le n$).</p>"
    text = r"The first line has $n$ and $q$ ($1 \le n, q \le 9$). The next $q$ lines contain"
    text += " queries. There is at least one query of type $2$."
    spec = spec_of(codeforces(text, *pairs("5 3/1 2 3/2 1 4/2 3 3"), story=story))
    inputs = [*map(parsed, made(spec))]
    assert all(any(row[0] == 2 for row in rows) for _, *rows in inputs)
    assert all(a <= b <= n for (n, _), *rows in inputs for verb, a, b in rows if verb == 2)
    assert max(b for _, *rows in inputs for verb, _, b in rows if verb == 1) == 999


def test_a_listed_command_that_no_sample_has_is_named():
    story = r"<p>$1$ $v$: add it ($1 \le v \le 99$).</p><p>$2$: print the sum.</p>"
    text = r"The first line has $q$ ($1 \le q \le 9$). The next $q$ lines contain queries."
    sample = pairs("4/1 7/2/1 30/2")
    assert spec_of(codeforces(text, *sample, story=story)).is_sure
    spec = spec_of(codeforces(text, *sample, story=story + "<p>$3$: forget all.</p>"))
    assert spec.unread == (("the command 3", "no sample has it"),)


def test_a_sure_checker_does_not_keep_a_board_square_because_the_samples_are():
    lines = ["1 ≤ a의 길이 ≤ 10", "1 ≤ a[i]의 길이 ≤ 10", "0 ≤ a[i][j] ≤ 1"]
    boards = sure(function("a", lines, "[[0, 1], [1, 1]]", "[[0, 1, 0], [1, 1, 0], [0, 0, 0]]"))
    assert any(len(a) != len(a[0]) for [a] in map(parsed, boards))


def test_lists_that_are_as_long_only_in_the_samples_make_a_draft():
    lines = ["1 ≤ a의 길이 ≤ 10", "1 ≤ b의 길이 ≤ 10", "0 ≤ a의 원소 ≤ 9", "0 ≤ b의 원소 ≤ 9"]
    spec = spec_of(function("a, b", lines, "[1, 2]|[3, 4]", "[1, 2, 3]|[0, 0, 5]"))
    assert not spec.is_sure and all(len(a) == len(b) for a, b in map(parsed, made(spec)))


def test_the_items_of_a_short_list_may_each_have_their_bounds():
    lines = ["fees의 길이 = 2", "1 ≤ fees[0] ≤ 1,439", "0 ≤ fees[1] ≤ 99"]
    lists = [fees for [fees] in map(parsed, sure(function("fees", lines, "[180, 50]")))]
    assert [(min(column), max(column)) for column in zip(*lists)] == [(1, 1439), (0, 99)]


@pytest.mark.parametrize("piece", ["이루", "가 ", "줄에 A, ", "(1, 1)과 ", "의 길이는 ", "1, "])
def test_a_sentence_that_repeats_itself_is_refused_or_read(piece):
    """A pattern that backtracks would never end on these."""
    spec = spec_of(korean(COUNT + piece * 700 + "셈하다.", "3"))
    assert not spec.is_sure and "x.int(1, 50)" in write(spec)
