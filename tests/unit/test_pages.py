"""BOJ's and Programmers' pages are read correctly, as HTML and as copied text."""

import ast
import email.message
import json
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pages import boj, examples, lesson, table

from submitkit.core.header import Header, parse_header
from submitkit.errors import KitError
from submitkit.judges import BOJ
from submitkit.judges.page import Page
from submitkit.judges.read import read_page
from submitkit.languages.python.language import PythonSource
from submitkit.languages.registry import read_solution
from submitkit.problem.starting import name_for
from submitkit.problem.templates import starter

COPIED_BOJ = """7번
제출
별 세기 성공스페셜 저지
시간 제한\t메모리 제한\t제출
1 초 (추가 시간 없음)\t128 MB (하단 참고)\t3
문제
예제 입력 1 복사
예제 출력 1 복사
 *

*
예제 입력 2 복사
힌트
예제 출력 2 복사
4

별이 넷이다.

알고리즘 분류
수학
메모리 제한
Python 3: 64 MB
"""
COPIED_LESSON = (
    "줄 세우기\n문제 설명\n이름\t키\n가\t3\n입출력 예\na\tb\tresult\n[1]\tx\t2\n입출력 예 설명\n"
)


def read(text):
    return read_page(text.encode(), "page")[1]


def rows(page):
    return [
        [*map(json.loads, (given + answer).split("\n")[:-1])] for given, answer in page.examples
    ]


def test_a_boj_page():
    page = read(boj((" a<b\n\n", "1"), ("", "x\xa0y\n")))
    assert (page.id, page.title, page.warnings) == ("7", "별 세기", [])
    assert page.examples == [(" a<b\n\n", "1\n"), ("", "x y\n")]


@pytest.mark.parametrize(
    ("limits", "extra", "allowed"),
    [
        (("0.5 초", "128 MB"), "", (3.5, 288)),
        (("1 초 (추가 시간 없음)", "64 MB (추가 메모리 없음)"), "", (1, 64)),
        (
            ("1 초", "8 MB"),
            '<ul id="problem-time-limit"><li>PyPy3: 9 초<li>Python 3: 2 초</ul>',
            (2, 48),
        ),
        (("?", ""), "", (None, None)),
    ],
)
def test_what_boj_allows_python(limits, extra, allowed):
    page = read(boj(limits=limits, extra=extra))
    assert PythonSource.limits(BOJ, Header(), page.time, page.memory)[:2] == allowed


def test_text_copied_from_boj():
    page = read(COPIED_BOJ)
    assert (page.id, page.title) == ("7", "별 세기")
    assert PythonSource.limits(BOJ, Header(), page.time, page.memory)[:2] == (1, 64)
    assert page.examples == [("", " *\n\n*\n"), ("힌트\n", "4\n")]
    assert page.may_differ
    assert [warning[:9] for warning in page.warnings] == ["example 1", "example 2"]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (
            lesson(
                table("a|result", "9|9", "8|8") + examples("a|return", "1|2") + table("x|y", "3|4")
            ),
            [[1, 2]],
        ),
        (lesson("<p>보기</p>" + table("x|y", "3|4") + table("a|answer", "1|2")), [[1, 2]]),
        (lesson(examples("no|b|A|result|설명", "예1|1|2|3|글"), "a, b"), [[2, 1, 3]]),
        (lesson(examples("크기(n)|이름|걸린 시간", "1|2|3"), "n, names"), [[1, 2, 3]]),
        (
            lesson(
                examples("매개변수|값", "a|1", "출력|[2]") + table("매개변수|값", "a|3", "출력|[]")
            ),
            [[1, [2]], [3, []]],
        ),
        (lesson(examples("a|result", "1,000|-12,345,678")), [[1000, -12345678]]),
        (lesson(examples("a|result", "ab|1", "12|007"), answer="''"), [["ab", "1"], ["12", "007"]]),
        (lesson(examples("a|result", "[<q>x y</q>, “z”]|True")), [[["x y", "z"], True]]),
        (
            lesson(examples("a|result", "[<code>'x'</code>]|[[kim, lee]]")),
            [[["x"], [["kim", "lee"]]]],
        ),
        (lesson(examples("a|result", '"&nbsp;x&nbsp;&nbsp;"|0.5')), [[" x  ", 0.5]]),
        (COPIED_LESSON, [[[1], "x", 2]]),
        (
            COPIED_LESSON + "solution.py\n1\ndef solution(a, b):\n2\n    answer = ''\n",
            [[[1], "x", "2"]],
        ),
    ],
    ids=range(12),
)
def test_hand_written_tables(page, expected):
    found = read(page)
    assert (rows(found), found.warnings) == (expected, [])


@pytest.mark.parametrize(
    "cell",
    [
        "[1, 2, ...]",
        "[1, 2",
        "",
        "10<sup>9</sup>",
        "아래 그림",
        "1/2",
        "null",
        "[1,500, 2,500]",
        "[__import__('os')]",
        "1|2",
    ],
)
def test_an_ambiguous_cell_is_named_and_not_guessed(cell):
    page = read(lesson(examples("a|result", "1|2", f"{cell}|3")))
    assert rows(page) == [[1, 2]]
    assert "example 2 is left out" in page.warnings[0]


@given(
    st.recursive(
        st.integers() | st.booleans() | st.text('ab 가"\\<,[', max_size=5), st.lists, max_leaves=6
    )
)
def test_a_cell_of_json_reads_as_itself(value):
    cell = escape(json.dumps(value, ensure_ascii=False))
    assert json.dumps(rows(read(lesson(examples("a|result", f"{cell}|0"))))) == json.dumps(
        [[value, 0]]
    )


def test_a_lesson_on_standard_input():
    body = "<h5>입출력 예</h5><p>입력 #1</p><div><pre>2\n</pre></div><p>출력 #1</p><pre> *\n</pre>"
    copied = "별\n문제 설명\n입출력 예\n입력 #1\n\n2\n\n출력 #1\n\n *\n\nsolution.py\n"
    for page in read(lesson(body, None)), read(copied):
        assert (page.examples, page.signature) == ([("2\n", " *\n")], None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no problem"),
        ("<h1>닫았습니다</h1>", "holds no problem"),
        (boj(extra="<div>" * 9999), "nested deeper"),
        (boj(extra=" " * (8 << 20)), "limit of 8 MB"),
        (boj(*[("1", "2")] * 201), "limit of 200 examples"),
    ],
    ids=range(5),
)
def test_a_page_is_refused(text, message):
    with pytest.raises(KitError, match=message):
        read(text)


pieces = [
    '"""',
    "\\",
    "\n",
    "\r",
    "\u2028",
    "\0",
    "\udc80",
    "Time limit: 1 s",
    "# coding: x",
    "\\N{",
    '"',
]


@given(st.lists(st.sampled_from(pieces) | st.text(max_size=3)).map("".join))
def test_a_title_stays_inside_the_docstring(tmp_path_factory, title):
    source = starter(Page("7", title), "boj7", BOJ)
    tree = ast.parse(source.encode())
    assert (
        ast.dump(tree).partition("Import(")[2]
        == ast.dump(ast.parse(starter(Page(), "x", None))).partition("Import(")[2]
    )
    path = tmp_path_factory.getbasetemp() / "title.py"
    path.write_text(source)
    assert parse_header(read_solution(path).header, "") == Header(BOJ.url_of("7"))


def test_a_starter_takes_no_code_from_the_page():
    page = read(lesson(examples("a=exit()|result", "1|2"), "a=exit(), *b"))
    assert page.signature.parameters == ["argument1"]


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("acmicpc.net/problem/7/?x=1#y", "boj7"),
        ("https://programmers.co.kr/learn/courses/30/lessons/9?language=c", "programmers_9"),
        ("https://atcoder.jp/contests/abc100/tasks/abc100_a", "atcoder_abc100_a"),
        ("https://codeforces.com/problemset/problem/4/A", "codeforces_4_A"),
        ("https://x.org/../../etc", "x_etc"),
    ],
)
def test_names_from_addresses(url, name):
    assert name_for(url) == name


def test_a_page_saved_as_a_single_file():
    message = email.message.EmailMessage()
    message["From"] = "a browser"
    message.add_related(boj(("가\n", "나\n")), subtype="html", cte="quoted-printable")
    assert read(message.as_string()).examples == [("가\n", "나\n")]


@pytest.mark.parametrize(
    ("sentence", "tolerance"),
    [
        ("절대/상대 오차는 10<sup>-9</sup>까지 허용한다.", "1e-9"),
        ("오차가 $10^{-6}$을 넘지 않으면 된다.", "1e-6"),
        ("오차는 10<sup>−2</sup> 이하여야 한다.", "1e-2"),
        ("The relative error must not exceed 5 × 10<sup>-4</sup>.", "5e-4"),
        ("값은 0.5 이상이다. 0.001 이하의 오차는 맞은 것으로 본다.", "1e-3"),
        ("An error of 1e-7 is allowed.", "1e-7"),
        ("오차는 허용하지 않으며, 값은 10<sup>-3</sup> 이상이다.", None),
        ("10<sup>-3</sup>의 자리까지 오차 없이 쓴다.", None),
        ("아무 답이나 쓴다.", None),
    ],
)
def test_a_special_judge_means_a_tolerance_or_else_several_answers(sentence, tolerance):
    statement = f'<div class="problem-text"><p>{sentence}</p></div>'
    page = read(boj(extra=f'<span class="problem-label-spj"></span>{statement}'))
    line = f"Tolerance: {tolerance}\n" if tolerance else "Answers: may differ\n"
    assert f'MB\n{line}"""' in starter(page, "boj7", BOJ)
    plain = read(boj(extra=statement))
    assert (plain.tolerance, plain.may_differ) == (None, False)


def test_examples_that_the_judge_does_not_run():
    assert read(boj(extra="<li>예제는 채점하지 않는다.</li>")).may_differ


@pytest.mark.parametrize(
    "page", [boj(("1\n", "12345\n")), lesson(examples("a|result", "1|12345"))], ids=["pre", "table"]
)
def test_a_page_that_breaks_off_inside_an_example_is_refused(page):
    with pytest.raises(KitError, match=r"a\.html: the page breaks off"):
        read_page(page[: page.index("345")].encode(), "a.html")


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("예제 입력 1\n1\n예제 출력 1\n12", "345\n출처\n"),
        ("문제 설명\n입출력 예\na\tresult\n1\t12", "345\n입출력 예 설명\n"),
    ],
)
def test_copied_text_that_ends_with_an_answer_may_be_cut(text, rest):
    for copied, is_doubted in (text, True), (text + rest, False):
        warnings = read_page(copied.encode(), "text")[1].warnings
        assert any("is whole" in warning for warning in warnings) == is_doubted
