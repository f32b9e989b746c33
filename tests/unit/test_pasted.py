"""Cases as people have them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from submitkit.core.pasted import Unfinished, read_case
from submitkit.core.style import FUNCTION, STDIN
from submitkit.errors import KitError

VALUES = st.recursive(
    st.booleans() | st.integers() | st.text(st.characters(exclude_categories=["Cs"])), st.lists
)


def read(text, count):
    given, expected = read_case(text, "typed", FUNCTION, count)
    return [*map(json.loads, given.split(b"\n")[:-1])], expected and json.loads(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[[0, 1]]\n"a, b"\ntrue\n', None),
        ('[[0,1]], "a, b", true', None),
        ("[(0, 1)], 'a, b', True  # 3", None),
        ("[[0, 1]], “a, b”, true", None),
        ('print(solution([[0, 1]], "a, b", True))', None),
        ("assert solution(board=[[0, 1]], word='a, b', flag=True) == 3", None),
        ('console.log(solution(\n  [[0, 1],],\n  "a, b", true\n)); // 3', None),
        ('int r = new Solution().solution(new int[][] {{0, 1L}}, "a, b", true);', None),
        ('{{0, 1}}, "a, b", true', None),
        ('board = [[0, 1]]\nword = "a, b"\nflag = True\n', None),
        ('[[0, 1]]\t"a, b"\ttrue\t[3]\n', [3]),
        ('입력값 〉\t[[0, 1]], "a, b", true\n', None),
        (
            '테스트 2\n입력값 〉\t[[0, 1]], "a, b", true\n기댓값 〉\t"x"\n'
            '실행 결과 〉\t실행한 결괏값 "y"이 기댓값 "x"과 다릅니다.\n출력 〉\t1 2\n',
            "x",
        ),
    ],
)
def test_each_form_gives_the_same_arguments(text, expected):
    assert read(text, 3) == ([[[0, 1]], "a, b", True], expected)


@given(st.lists(VALUES, min_size=1, max_size=4))
def test_what_python_or_json_writes_reads_back(arguments):
    for write in repr, json.dumps:
        assert read(f"solution({', '.join(map(write, arguments))})", len(arguments))[0] == arguments


@pytest.mark.parametrize(
    ("text", "why", "may_go_on"),
    [
        ("[1, 2], [3", "never closed", True),
        ("[1, 2]", "1 argument, but `solution` takes 2", True),
        ("1, 2, 3", "3 arguments", False),
        ("1,000", "`000` is not a value", False),
        ("[0] * 3, 1", r"`\*` is not a value", False),
        ("1,\nabc", "line 2: `abc`", False),
        ("solution(open('x'), 1)", "`open`", False),
        ("입력값 〉 1, 2\n입력값 〉 3, 4", "one at a time", False),
        ("{" * 100_000, "nested deeper", False),
    ],
    ids=lambda text: str(text)[:20],
)
def test_a_refusal_says_why(text, why, may_go_on):
    with pytest.raises(KitError, match=why) as refusal:
        read(text, 2)
    assert isinstance(refusal.value, Unfinished) == may_go_on


def test_standard_input_is_taken_as_it_is_unless_the_site_has_quoted_it():
    assert read_case("1, 2\n", "typed", STDIN, None) == (b"1, 2\n", None)
    shown = '입력값 〉\t"2\\n4 5"\n기댓값 〉\t"9"\n'
    assert read_case(shown, "typed", STDIN, None) == (b"2\n4 5\n", b"9\n")
