"""The comparison rule."""

import json
import tracemalloc
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from submitkit.core.results import Verdict
from submitkit.core.rule import Rule, common_prefix
from submitkit.core.style import FUNCTION, STDIN
from submitkit.judges.judge import Spacing
from submitkit.report.excerpt import around

words = st.text("ab01.-가", min_size=1, max_size=4)
lines = st.lists(st.lists(words, min_size=1, max_size=4).map(" ".join), min_size=1, max_size=4)
values = st.recursive(
    st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | words,
    st.lists,
    max_leaves=8,
)


def text(output, expected, tolerance=None, **options):
    rule = Rule(tolerance and Decimal(tolerance), **options)
    return STDIN.compare(output.encode(), expected.encode(), rule).verdict


def result(output, expected):
    return FUNCTION.compare(output.encode(), expected.encode(), Rule()).verdict


@given(lines, st.sampled_from(["", " ", " \t", "\r"]), st.integers(0, 3))
def test_white_space_at_the_ends_does_not_count(answer, end, newlines):
    output = "\n".join(line + end for line in answer) + "\n" * newlines
    assert text(output, "\n".join(answer) + "\n") is Verdict.AC


@given(lines, st.sampled_from([" ", "\n", "\t"]))
def test_other_white_space_is_a_presentation_error(answer, lead):
    assert text(lead + "\n".join(answer), "\n".join(answer)) is Verdict.PE


@given(lines, lines)
def test_other_words_are_wrong(ours, theirs):
    output, expected = "\n".join(ours), "\n".join(theirs)
    assert (text(output, expected) is Verdict.WA) == (output.split() != expected.split())


@pytest.mark.parametrize(
    ("output", "expected", "verdict"),
    [
        ("2.5", "2.500001", "AC"),
        ("2e9", "2000000001.0", "AC"),
        ("0.5", "0.500001", "AC"),
        ("0.5", "0.5000011", "WA"),
        ("1000000001", "1000000000", "WA"),
        ("nan", "2.5", "WA"),
        ("inf", "1e999", "WA"),
        ("1_0.0", "10.0", "WA"),
        ("2.5 1", "2.5", "WA"),
        ("2.5\n1.0", "2.5000001 1", "PE"),
    ],
)
def test_a_tolerance(output, expected, verdict):
    assert text(output, expected, "1e-6") is Verdict[verdict]


@given(values)
def test_a_result_agrees_with_itself_and_not_with_a_list_of_itself(value):
    assert (
        result(json.dumps(value, ensure_ascii=False), json.dumps(value, separators=",:"))
        is Verdict.AC
    )
    assert result(json.dumps([value]), json.dumps(value)) is Verdict.WA


@pytest.mark.parametrize(
    ("output", "expected", "verdict"),
    [
        ("[2.0]", "[2]", "AC"),
        ("0.30000000000000004", "0.3", "AC"),
        ('{"a": 1, "b": 2}', '{"b": 2, "a": 1}', "AC"),
        ("0.30001", "0.3", "WA"),
        ("[1]", "[true]", "WA"),
        ("[[true]]", "[[1.0]]", "WA"),
        ("12", '"12"', "WA"),
        ("1e17", str(10**17 + 1), "WA"),
        (str(10**17), str(10**17 + 1), "WA"),
        ("1.5", str(10**400), "WA"),
        ("null", "0", "WA"),
        ("", "0", "WA"),
    ],
)
def test_results(output, expected, verdict):
    assert result(output, expected) is Verdict[verdict]


@given(st.integers(0, 3_000_000), st.binary(max_size=3))
def test_the_common_prefix_of_long_texts(length, rest):
    assert common_prefix(b"x" * length + b"a" + rest, b"x" * length + b"b") == length


@pytest.mark.parametrize(
    ("output", "expected", "verdicts"),  # by lines, strictly, by words
    [
        ("a \nb  \n\n", "a\nb", "AC AC AC"),
        ("a\r\nb", "a\nb", "AC AC AC"),
        ("a  \nb", "a\nb", "AC PE AC"),
        ("a   \nb", "a  \nb", "AC AC AC"),
        ("a\nb", "a   \nb", "AC AC AC"),
        ("a b", "a \nb", "PE AC AC"),
        ("a \nb", "a b", "PE AC AC"),
        ("a  b", "a b", "PE PE AC"),
        ("a\n\nb", "a\nb", "PE PE AC"),
        ("a\nb", "a\n b", "PE PE AC"),
        ("a b\nc  \nd", "a\nb\nc\nd", "PE PE AC"),
        ("ab", "a b", "WA WA WA"),
    ],
)
def test_each_judges_white_space(output, expected, verdicts):
    assert [text(output, expected, spacing=way).name for way in Spacing] == verdicts.split()


@given(st.text("ab \n", max_size=12), st.text("ab \n", max_size=12), st.text("ab \n", max_size=6))
def test_the_rule_by_lines_is_what_it_says(ours, theirs, prefix):
    ours, theirs = prefix + ours, prefix + theirs
    a, b = ([line.rstrip() for line in one.rstrip().split("\n")] for one in (ours, theirs))
    wanted = "AC" if a == b else "PE" if ours.split() == theirs.split() else "WA"
    assert text(ours, theirs).name == wanted


@given(st.integers(0, 59_999), st.sampled_from([" ", "\n\n", "\t"]))
def test_a_wrong_word_is_found_in_a_long_text_with_other_gaps(wrong, gap):
    theirs = list(map(str, range(60_000)))
    ours = [*theirs[:wrong], "x", *theirs[wrong + 1 :]]
    found = Rule().of_texts(gap.join(ours).encode(), "\n".join(theirs).encode())
    assert found.ours.text[found.ours.offset :].startswith(b"x")
    assert found.theirs.text.count(b"\n", 0, found.theirs.offset) == wrong


def test_any_case():
    assert (text("Yes", "YES"), text("Yes", "YES", any_case=True)) == (Verdict.WA, Verdict.AC)
    assert Rule(any_case=True).same_value(["Yes"], ["YES"])


def test_a_wrong_line_in_a_long_answer_costs_a_few_copies_of_it():
    expected = b"1234\n" * 2_000_000
    tracemalloc.start()
    where, _ = around(Rule().of_texts(expected + b"1 \n", expected + b"2\n").ours)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert where == "… 2,000,000 earlier lines" and peak < 7 * len(expected)
