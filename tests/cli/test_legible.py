"""What a student reads: the counterexample, a short pass, and Korean."""

import json
import re

import pytest
from terminal import Terminal
from workspace import ONE_PLUS_TWO, SUM

BOARD = """
def solution(rooms, k):
    return [row.count("#") + (row[0] == "#") for row in rooms]
"""
ROOMS = ["." * 40, "." * 39 + "#", "#" + "." * 39]
LIST = """
def describe(x):
    x.ints((1, 10_000), 1, 9)
"""
SLOW = """
def slow(a):
    return sum(a)
"""
BUILT = """
def describe(x):
    x.words((1, 30), (3, 9), "fedcba")
    x.build(with_others_around)

def with_others_around(rng, names):
    return ["".join(rng.sample("abcdef", 3)) for _ in range(6)] + ["aaa", "aaa"]

def slow(names):
    return len(names)
"""
PAIRS = """
def describe(x):
    for _ in x.rows(x.size(1, 10)):
        x.int(1, 99)

def accept(text, answer, expected):
    words, wanted = answer.split(), expected.split()
    for n in map(int, text.split()[1:]):
        if words.pop(0) != (verdict := wanted.pop(0)):
            return False
        if verdict == "YES":
            assert int(words.pop(0)) * int(words.pop(0)) == n, "the product is wrong"
            del wanted[:2]
    return True
"""


def function(work, source, *samples, checker=""):
    return work.problem(source, *samples, name="programmers_1", checker=checker)


def board(work):
    return function(work, BOARD, (f"{json.dumps(ROOMS)}\n7\n", "[0, 1, 1]"))


@pytest.mark.parametrize("command", [["test"], ["run", "sample-1"]])
def test_a_small_input_is_whole_with_each_argument_under_its_name(work, command):
    said = board(work).run(*command).said
    rows = ",\n         ".join(map(repr, ROOMS))
    assert f"      rooms\n        [{rows}]\n      k\n        7\n" in said
    assert "first difference (result[2]): expected 1, got 2" in said


def test_a_large_one_is_cut_around_the_difference_and_its_file_is_named(work):
    numbers = json.dumps([*range(5000)])
    function(work, "def solution(a):\n    a[4321] = -1\n    return a", (numbers, numbers))
    said = work.run("test").out
    assert "(5,000 items in all)" in said and "4320, -1, 4322" in said and len(said) < 1000
    assert "(result[4321])" in said and "is in samples/programmers_1/sample-1.in" in said


def test_the_test_case_that_an_accept_refuses_is_shown_alone(work):
    source = """
for _ in range(int(input())):
    n = int(input())
    print("NO" if n == 7 else f"YES\\n{n // 2} 2")
"""
    sample = "3\n7\n12\n15\n", "NO\nYES\n3 4\nYES\n3 5\n"
    said = work.problem(source, sample, checker=PAIRS).run("test").out
    assert "the product is wrong" in said and "test case 3 of 3" in said
    assert re.search(r"input\n +15\n.*right answers\)\n +YES\n +3 5\n +got\n +YES\n +7 2\n", said)


def test_rows_that_are_no_test_cases_are_not_taken_apart(work):
    checker = """
def describe(x):
    for _ in x.rows(x.size(1, 10)):
        x.int(1, 9)

def slow(text):
    return "\\n".join(sorted(text.split()[1:]))
"""
    work.problem("print(*open(0).readlines()[1:], sep='')", ("1\n5\n", "5\n"), checker=checker)
    ran = work.run("test")
    assert ran.status == 1 and "test case" not in ran.out


def test_records_that_a_builder_always_adds_go_too(work):
    source = "def solution(names):\n    return len(names) - (names.count('aaa') == 2 < len(names))"
    work.setting("test.BUDGET = test.BUDGET._replace(shrinking=1)")
    assert function(work, source, ('["abc"]', "1"), checker=BUILT).run("test").status == 1
    assert len(json.loads(work.read("samples/programmers_1/stress-1.in"))) == 3


def test_a_failure_is_on_the_screen_while_it_shrinks(work):
    function(work, "def solution(a):\n    return sum(a[:2])", ("[1]", "1"), checker=LIST + SLOW)
    with Terminal(work, "test", is_plain=False) as terminal:
        shown = terminal.until("looking for a smaller input")
        assert "returned" in shown and "saved as" not in shown
        assert "stress-1" in terminal.until("failed on")


def test_a_pass_is_short_and_verbose_has_the_rows(work, brief_stress):
    function(work, "def solution(a):\n    return sum(a)", ("[1]", "1"), checker=LIST + SLOW)
    work.write(
        "solutions/programmers_1.py", '"""Time limit: 9 s"""\ndef solution(a): return sum(a)'
    )
    heading, slowest, verdict = work.run("copy").err.splitlines()
    assert "slowest input" in slowest and "largest inputs" in verdict and "unchecked" not in verdict
    assert re.search("AC  sample-1(?s:.*)AC  largest-1", work.run("copy", "--verbose").err)


def test_with_no_reference_it_says_how_to_check_the_answers(work):
    said = work.problem(SUM, ONE_PLUS_TWO).run("copy").err
    assert "unchecked: answers" in said and "submitkit stress boj1 --against FILE" in said
    assert said.endswith("passed 1 sample; the rest went unchecked\n")


def test_a_recursion_error_names_its_cure(work, brief_stress):
    source = "def solution(a):\n    return a[0] + solution(a[1:]) if a else 0"
    ran = function(work, source, ("[1]", "1"), checker=LIST).run("copy")
    assert ran.status == 1 and "setrecursionlimit" in ran.err and "--profile" not in ran.err


def test_lines_fit_the_terminal_and_paths_stay_whole(work):
    work.env["COLUMNS"] = "60"
    lines = work.problem(SUM + "for _ in (): pass", ONE_PLUS_TWO).run("copy").err.splitlines()
    assert max(map(len, lines)) <= 60 and "submitkit draft boj1 PAGE" in "\n".join(lines)


def test_add_and_run_take_the_sites_own_lines(work):
    pasted = '입력값 〉\t["#."], 1\n기댓값 〉\t[1]\n'
    ran = board(work).run("run", stdin=pasted)
    assert ran.status == 1 and "expected 1, got 2" in ran.err
    assert work.run("run", "programmers_1", "{'.#'}, 1").out == "[1]\n"
    assert work.run("add", stdin=pasted).status == 0
    files = [work.read(f"samples/programmers_1/sample-2.{end}") for end in ("in", "out")]
    assert files == ['["#."]\n1\n', "[1]\n"]


def test_a_pasted_case_ends_by_itself(work):
    with Terminal(board(work), "add") as terminal:
        terminal.until("type or paste rooms, k")
        terminal.type('테스트 1\n입력값 〉\t[".."], 1\n기댓값 〉\t[0]\n실행 결과 〉\t다릅니다.\n')
        terminal.until("added samples/programmers_1/sample-2.in")


@pytest.mark.parametrize(
    ("rule", "said"),
    [("a[0] != 2", "it breaks the rule `a[0] != 2`"), ("a[0] != 2, 'no 2 first'", "no 2 first")],
)
def test_a_refusal_names_the_rule(work, rule, said):
    checker = f"def describe(x):\n    a = x.ints((1, 9), 1, 9)\n    assert {rule}\n"
    function(work, "def solution(a): return 1", ("[1]", "1"), checker=checker)
    ran = work.run("add", "--answer", "1", stdin="[2]")
    assert ran.status == 2 and said in ran.err


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("test", 1, "기댓값"),
        ("bench", 0, "가장 느린 입력"),
        ("copy --force", 0, "복사했습니다"),
        ("add --answer 0 - ", 2, "`a`: 10"),
        ("test absent", 2, "오류"),
        ("stress --help", 0, "사용법"),
        ("stress --cases 0", 2, "0보다 큰"),
    ],
)
def test_no_english_sentence_is_left_in_korean(work, brief_shrinking, command, status, said):
    function(work, "def solution(a):\n    return a[0]", ("[1]", "1"), checker=LIST + SLOW)
    work.env |= {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "ko_KR.UTF-8"}
    ran = work.run(*command.split(), stdin="[10]")
    assert ran.status == status and said in ran.said
    assert not re.search(r"\b(the|is|of|in|to|and|not|input|random|failed|expected)\b ", ran.said)
