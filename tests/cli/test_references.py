"""Stress with less than a whole checker: a source, a draft, or a generator alone."""

import json
import re

import pytest
from workspace import NEEDS_CPP

READ = "n, *a = map(int, open(0).read().split())\n"
RIGHT, WRONG = READ + "print(max(a))\n", READ + "print(max(a[:2]))\n"
SAMPLE = "4\n7 25 2 7\n", "25\n"
GENERATE = """def generate(rng, size):
    a = [rng.randint(0, 2) for _ in range(rng.randint(1, min(size, 3)))]
    return f"{len(a)}\\n{' '.join(map(str, a))}\\n"
"""
CPP = """#include <cstdio>
int main() {  // 가장 큰 수
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n, x, best = 0;
    for (scanf("%d", &n); n-- && scanf("%d", &x);) best = x > best ? x : best;
    printf("%d", best);
}
"""
PUBLISHED = """#include <iostream>
#include <string>
#include <vector>
using namespace std;
#define int long long
int calls, link[3];
vector<vector<string>> solution(const vector<vector<vector<int>>> &deep, double half,
                                vector<bool> flags, string text) {
    ios::sync_with_stdio(false);
    cout << "debugging\\x01" << ++calls;
    return {{text, to_string(deep[0][1][0] + calls)}, {}, {flags[0] && half > 0 ? "y" : "n"}};
}
signed main() { cout << "an example"; }
"""


def stress(work, *options, name="boj1"):
    return work.run("stress", name, "--seed", "1", "--cases", "300", *options)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a b.py", RIGHT.encode("utf-16")),
        pytest.param('"a.cpp', CPP.encode("cp949"), marks=NEEDS_CPP),
    ],
    ids=["Python", "C++"],
)
def test_a_source_as_the_reference_and_as_one_that_is_kept(work, name, text):
    work.problem(WRONG, SAMPLE, checker=GENERATE).write(name, text)
    assert stress(work, "--against", name).status == 1
    assert work.read("samples/boj1/stress-1.in") == "3\n0 0 1\n"
    work.problem(RIGHT).write(f"tests/references/boj1.{name.rpartition('.')[2]}", text)
    assert "passed 39 generated inputs" in stress(work).out
    assert re.search(r"passed 2 samples and \d+ generated inputs\n", work.run("test").out)


@NEEDS_CPP
def test_cpp_is_built_once_and_outside_the_workspace(work):
    work.problem(RIGHT, SAMPLE, checker=GENERATE).write("a.cpp", CPP)
    # Only a build of the source is logged, and not the kit's questions to a new compiler.
    logger = '#!/bin/sh\ncase "$*" in *" unit "*) echo >> "$0.log";; esac\nexec c++ "$@"\n'
    work.write("../cxx", logger).chmod(0o755)
    work.env["CXX"], before = f"{work.root.parent / 'cxx'} -g0", work.files()
    assert [stress(work, "--against", "a.cpp").status for _ in range(2)] == [0, 0]
    assert (work.read("../cxx.log"), work.files()) == ("\n", before)


@pytest.mark.parametrize(
    ("name", "text", "compiler", "message"),
    [
        ("a.py", READ + "print(a[0])", "", r"a\.py contradicts .*sample-1"),
        ("a.py", RIGHT + "1 // (n - 1)", "", r'a\.py: runtime error(.|\n)*"a\.py", line 3'),
        ("a.py", RIGHT + "while n == 1: pass", "", r"a\.py: it does not end"),
        ("a.cpp", CPP, "no-such-compiler", r"a\.cpp: no C\+\+ compiler"),
        pytest.param("a.cpp", "\nint main() { oops }", "", r"a\.cpp:2:", marks=NEEDS_CPP),
    ],
    ids=range(5),
)
def test_a_reference_that_fails_is_blamed_by_name(work, name, text, compiler, message):
    work.problem(RIGHT, SAMPLE, checker=GENERATE).write(name, text)
    work.env["CXX"] = compiler
    ran = stress(work, "--against", name)
    assert (ran.status, work.files("samples/*/stress-*")) == (2, [])
    assert re.search(message, ran.err)


@NEEDS_CPP
def test_a_published_cpp_function_with_every_type(work):
    text = '가 "\\\n\t😀\x01'
    arguments = "".join(json.dumps(one) + "\n" for one in ([[[], [2**40]]], 0.5, [True], text))
    sample = arguments, json.dumps([[text, str(2**40 + 1)], [], ["y"]])
    source = (
        "def solution(deep, half, flags, text):\n    return [[text, str(deep[0][1][0] + 1)], [],"
    )
    source += " ['y' if flags[0] and half > 0 else 'n']]\n"
    checker = "def generate(rng, size):\n    flags = [rng.random() < 0.5, False]\n"
    checker += f"    return [[[1], [rng.randint(-9, 9)]]], rng.uniform(-1, 1), flags, {text!r}\n"
    work.problem(source, sample, name="mine", checker=checker).write("a.cpp", PUBLISHED)
    assert "passed 300 generated" in stress(work, "--against", "a.cpp", name="mine").out


def test_a_published_python_function_that_prints_and_keeps_globals(work):
    published = (
        "seen = []\ndef solution(a):\n    print(a)\n    seen.extend(a)\n    return max(seen)\n"
    )
    work.problem("def solution(a):\n    return max(a)", ("[3, 19, 3]", "19"), name="mine")
    work.write("a.py", published + "if __name__ == '__main__':\n    print(solution([99]))")
    assert "passed 300 guessed" in stress(work, "--against", "a.py", name="mine").out


def test_generate_alone_finds_a_crash_and_checks_no_answer(work):
    ran = stress(work.problem(WRONG, checker=GENERATE))
    assert (ran.status, "unchecked" in ran.out, "AC" in ran.out) == (0, True, False)
    assert work.run("test").status == 2
    assert stress(work.problem(RIGHT + "1 // (n - 2)")).status == 1
    assert work.files("samples/*/*") == ["samples/boj1/.failed.answer", "samples/boj1/failed.txt"]


def test_generate_and_accept_need_no_slow(work):
    accept = "def accept(text, output, expected):\n    assert expected is None\n"
    accept += "    return int(output) == max(map(int, text.split()[1:]))\n"
    assert work.problem(RIGHT, checker=GENERATE + accept).run("test").status == 0
    assert "WA" in stress(work.problem(WRONG)).out


def test_an_accept_that_needs_an_answer_blames_nobody(work):
    accept = "def accept(text, output, expected):\n    return int(output) == int(expected)\n"
    ran = stress(work.problem(RIGHT, SAMPLE, checker=GENERATE + accept))
    assert (ran.status, "needs an expected answer" in ran.err) == (2, True)
    assert work.run("test").status == 0


@pytest.mark.parametrize("top", ["", "import signal\n"], ids=["shared", "forked"])
def test_a_pass_names_the_lines_that_no_input_reached(work, top):
    source = """if a == [2, 1, 2]:
    n = 3
if n > 50:
    a = [0]
    n = 1
elif n == 0: exit()
def unused():
    return 1
if False:
    n = 0
"""
    work.problem(f"{top or chr(10)}{READ}{source}print(max(a))", checker=GENERATE)
    assert "no input reached lines 6, 8 of" in stress(work).out


def test_with_no_checker_a_draft_finds_the_bug_and_saves_no_sample(work):
    work.problem(WRONG, SAMPLE).write("a.py", RIGHT)
    ran = stress(work, "--against", "a.py")
    assert (ran.status, "check that the problem allows it" in ran.out) == (1, True)
    assert work.read("samples/boj1/failed.txt") == "3\n1 1 2\n"
    assert not work.files("samples/*/stress-*") + work.files("tests/**/*")


def test_a_bold_draft_finds_what_the_samples_hide(work):
    work.problem(READ + "print(a[-1])", ("5\n2 4 9 11 30", "30")).write("a.py", RIGHT)
    assert "goes well past the samples" in stress(work, "--against", "a.py").out


@pytest.mark.parametrize(
    ("trouble", "status"),
    [
        ("1 // (n % 2 - 1)", 0),
        ("while n == 3 and a[0] == 1: pass", 0),
        ("assert a == [7, 25, 2, 7]", 2),
    ],
)
def test_what_the_reference_cannot_take_is_dropped(work, trouble, status):
    work.problem(RIGHT + trouble, SAMPLE).write("a.py", RIGHT + trouble)
    assert work.run("stress", "boj1", "--cases", "40", "--against", "a.py").status == status


def test_a_draft_is_written_once_and_counts_only_when_it_is_checked(work):
    work.problem(WRONG, SAMPLE).write("tests/references/boj1.py", RIGHT)
    assert work.run("draft", "boj1").status == 0
    assert "DRAFT" in work.run("test").out and work.run("test").status == 0
    checked = re.sub("DRAFT = .*", "", work.read("tests/checkers/boj1.py"))
    work.write("tests/checkers/boj1.py", checked)
    assert (work.run("draft", "boj1").status, work.read("tests/checkers/boj1.py")) == (2, checked)
    assert (work.run("bench", "boj1").status, work.run("test").status) == (0, 1)


def test_where_no_shape_fits_the_draft_is_a_template_for_that_function(work):
    work.problem("def solution(a, b):\n    return 1", ("{}\n1", "1"), name="mine")
    ran = work.run("draft", "mine")
    assert (ran.status, "no shape fits" in ran.out) == (2, True)
    assert "10**9)  # a\n    x.ints((1, 100_000), 1, 10**9)  # b\n" in work.read(
        "tests/checkers/mine.py"
    )


def test_a_reference_that_cannot_be_started_is_named_and_the_disk_is_not_blamed(work):
    work.problem("print(1)", ("1\n", "1\n")).write("../cxx", b"\x7fELF").chmod(0o755)
    work.env["CXX"] = str(work.root.parent / "cxx")
    work.write("accepted.cpp", "int main() {}")
    ran = work.run("stress", "boj1", "--against", "accepted.cpp")
    assert ran.status == 2 and f"cannot start {work.env['CXX']} (Exec format error)" in ran.err
    assert "temporary files" not in ran.err
