"""Small inputs that chance alone would not make: words from a source, and rare branches."""

import pytest

from submitkit.referee.generators import constants_in

LETTERS = "'abcdefghijklmnopqrstuvwxyz'"
FOUND = "samples/boj1/stress-1.in"

pytestmark = pytest.mark.usefixtures("brief_shrinking")


def stress(work, cases):
    return work.run("stress", "--seed", "1", "--cases", str(cases))


def test_strings_are_read_from_any_language_but_not_from_its_header():
    sources = [
        """'''Don't "skip" this.'''\nprint("YES" if s in ('a b', "it's") else r"ye|ma")""",
        '/* the "header" */ puts("one"); let t = `two`;',
    ]
    words = ["YES", "a b", "a", "b", "it's", "it", "s", "ye|ma", "ye", "ma", "one", "two"]
    assert constants_in(sources) == words


@pytest.mark.parametrize(
    "maker",
    [
        f"def describe(x):\n    x.word((1, 15), {LETTERS})",
        f"def describe(x):\n    x.words(1, (1, 15), {LETTERS})",
        "def describe(x):\n    x.text('[a-z]{1,15}')",
        f"def generate(rng, size):\n    return ''.join(rng.choices({LETTERS}, k=size))",
    ],
)
def test_four_words_of_the_reference_are_joined(work, maker):
    slow = "def slow(text):\n    return all(one in text for one in ('ka', 'lu', 'moo', 'pix'))"
    assert stress(work.problem("print(False)", checker=f"{maker}\n{slow}"), 20_000).status == 1
    assert len(work.read(FOUND).strip()) == 10


@pytest.mark.parametrize(
    ("guard", "isolating"),
    [
        ("3 * a - b == 2_469_134", ""),
        ("3 * a - b == 2_469_134", "import socket\n"),
        ("a % 997 == 41 and b % 991 == 77", ""),
        ("a % 100 == b % 100 + 7 == c % 1000 - 800", ""),
    ],
)
def test_inputs_that_come_near_an_unreached_line_are_changed_until_one_reaches_it(
    work, guard, isolating
):
    checker = "def describe(x):\n    x.ints(3, 10**6, 9 * 10**6)\ndef slow(text):\n    return 0\n"
    source = f"a, b, c = map(int, input().split())\nif {guard}:\n    print(1)\nelse:\n    print(0)"
    assert stress(work.problem(isolating + source, checker=checker), 20_000).status == 1


def test_watching_a_guard_changes_no_answer(work):
    checker = "def describe(x):\n    x.int(1, 10**6)\ndef slow(text):\n    return 3\n"
    source = """calls = []
def note(value):
    calls.append(value)
    return value
class Probe:
    n = int(input())
    if note(0) < (m := note(n)) < note(-1) < note(5) or [v for v in "ab" if v == "c"]:
        print("never")
print(Probe and len(calls))
"""
    ran = stress(work.problem(source, checker=checker), 1000)
    assert ran.status == 0 and "false alarm" not in ran.out and "line 8" in ran.out
