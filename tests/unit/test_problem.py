"""Reading a solution's header and its samples."""

import sys
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from submitkit.core.header import Header
from submitkit.core.style import STDIN
from submitkit.errors import KitError
from submitkit.files import decode
from submitkit.judges.judge import Interpreter
from submitkit.languages.python.submission import judges_interpreter
from submitkit.problem.problem import Problem
from submitkit.report.wording import REMARKS

FUNCTION = "def solution(a):\n    return a\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"]


def read(work, *arguments, name="boj1", **options):
    work.problem(*arguments, name=name, **options)
    return Problem(work.root / f"solutions/{name}.py")


def warnings_of(problem):
    return [REMARKS[reason].warning.format_map(facts) for reason, facts in problem.unread()]


def judges_version(problem):
    return judges_interpreter(problem.judge, problem.header).version


def test_every_header_line(work):
    header = """Title
    URL: https://school.programmers.co.kr/learn/courses/30/lessons/1
    time limit: 500ms
    Memory limit: 1 GB
    Tolerance: 10^-6
    Style: stdin
    Python: 3.11.2
    Answers: may differ
    Answers: Any case
    """
    problem = read(work, FUNCTION, header=header)
    fields = 0.5, 1024, Decimal("1e-6"), STDIN, Interpreter((3, 11)), {"may differ", "any case"}
    assert problem.header == Header(header.split()[2], *fields)
    assert (problem.style.is_called, judges_version(problem)) == (False, (3, 11))


@pytest.mark.parametrize(
    "source", ['import sys\n"""Time limit: 1 s"""\n', '"""Time limit: 1 s"""\n(']
)
def test_limits_hold_below_an_import_and_above_a_syntax_error(work, source):
    assert read(work, source).header.seconds == 1


@pytest.mark.parametrize(
    "line",
    [
        "Time limit: 2",
        "Time limit: 0 s",
        "Time limit: nan s",
        "Time limit: 1 s\nTime limit: 2 s",
        "Memory limit: 128 s",
        "Tolerance: -1",
        "Tolerance: 1e6",
        "Tolerance: 1",
        "Style: class",
        "Python: 2.7",
    ],
)
def test_a_bad_header_line_is_named(work, line):
    with pytest.raises(KitError, match=f"boj1.py.*{line.partition(':')[0]}"):
        read(work, "", header=line)


@pytest.mark.parametrize(
    ("name", "source", "is_function", "python"),
    [
        ("boj1", FUNCTION, False, (3, 13)),
        ("programmers_1", FUNCTION, True, (3, 13)),
        ("programmers_1", "solution = lambda a: a", True, (3, 13)),
        ("programmers_1", "class A:\n    def solution(self): pass", False, (3, 13)),
        ("mine", '"URL: https://programmers.co.kr/learn/x"\n' + FUNCTION, True, (3, 13)),
        ("mine", FUNCTION, True, None),
        ("mine", FUNCTION + "print(solution(input()))", False, None),
        ("mine", FUNCTION + "print(solution(1000))", False, None),
        ("atcoder_abc1_a", '"Python: PyPy3"', False, (3, 11)),
        (
            "mine",
            '"URL: https://m1.codeforces.com/gym/1/problem/A\\nPython: pypy3"',
            False,
            (3, 10),
        ),
    ],
)
def test_the_judge_gives_the_defaults(work, name, source, is_function, python):
    problem = read(work, source, name=name)
    assert (problem.style.is_called, judges_version(problem)) == (is_function, python)


@given(
    st.lists(st.text("ab 1안녕", max_size=6), max_size=4),
    st.sampled_from(ENCODINGS),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_text_reads_the_same_however_it_was_saved(lines, encoding, newline):
    lines = ["1 안녕 2", *lines, ""]
    assert decode(newline.join(lines).encode(encoding), "f") == "\n".join(lines)


def test_samples_come_in_natural_order_without_strays(work):
    for stray in "notes.txt", "._sample-1.in", "sample-1.in~", "old.in/x":
        work.write(f"samples/boj1/{stray}", "x")
    samples = read(work, "", *[(str(i), "") for i in range(11)]).samples
    assert [case.input for case in samples] == [b"%d\n" % i for i in range(11)]


@pytest.mark.parametrize(
    ("samples", "message"),
    [
        ([("1\n",)], r"sample-1\.in has no answer.*sample-1\.out"),
        ([("1\n[1,\n", "1")], r"sample-1\.in, line 2: not JSON"),
        ([("1", "")], r"sample-1\.out: not JSON"),
        ([("NaN", "1")], r"sample-1\.in, line 1: not JSON"),
        ([(b"\xff\xff\xff", "1")], r"sample-1\.in: not text"),
        ([("[" * 201 + "]" * 201, "1")], "nested deeper than the limit of 200"),
        ([("1", "[" * 10**6)], "nested deeper than the limit of 200"),
        ([("1", "1"), ("1\n2", "1")], r"sample-1\.in has 1, sample-2\.in has 2"),
    ],
)
def test_a_bad_sample_is_named(work, samples, message):
    with pytest.raises(KitError, match=message):
        assert read(work, FUNCTION, *samples, name="programmers_1").samples


def test_a_sample_past_the_size_limit_is_refused(work):
    problem = read(work, "", ("", ""))
    with (problem.folder / "sample-1.in").open("wb") as file:
        file.truncate((64 << 20) + 1)
    with pytest.raises(KitError, match="limit of 64 MB"):
        assert problem.samples


@pytest.mark.parametrize(
    ("source", "spelling"),
    [
        ("# Time limit: 2 s", "Time limit: 2 s"),
        ("x = 1  # memory limit = 256MB", "Memory limit: 128 MB"),
        ('"""\n- Time limit: 2 s\n"""', "Time limit: 2 s"),
        ('"""\n1. **Memory limit**: 64 MB\n"""', "Memory limit: 128 MB"),
        ('"""시간 제한\t제출\n2 초\t31"""', "Time limit: 2 s"),
        ('"""메모리 제한: 128 MB"""', "Memory limit: 128 MB"),
        ('"""time limit per test\n2 seconds"""', "Time limit: 2 s"),
        ('"""Title"""\n"""Tolerance: 1e-9"""', "Tolerance: 1e-6"),
        ("# Python: pypy3", "Python: pypy3"),
        ('"""Answers: several"""', "Answers: may differ"),
        ("time_limit = 5  # 시간: 40 ms, 메모리: 31120 KB", None),
        ('"""Time limit: 8 s"""\n# 시간 제한: 2 초', None),
    ],
)
def test_a_line_that_is_not_read_gets_the_spelling_that_is(work, source, spelling):
    warnings = warnings_of(read(work, source))
    assert [spelling in warning for warning in warnings] == ([True] if spelling else [])


@pytest.mark.parametrize(
    ("path", "is_named"),
    [
        ("samples/boj12/mine.in.txt", True),
        ("samples/boj12/input1.txt", True),
        ("samples/boj12/1.ans", True),
        ("samples/boj12/lone.out", True),
        ("tests/checkers/BOJ_12.py", True),
        ("tests/checkers/boj12.py.txt", True),
        ("tests/checkers/boj12_checker.py", True),
        ("tests/checkers/12.py", True),
        ("tests/checker/boj12.py", True),
        ("checkers/boj12.py", True),
        ("tests/boj12.py", True),
        ("tests/checkers/boj13.py", False),
        ("tests/test_boj12.py", False),
        ("samples/boj12/failed.txt", False),
        ("samples/boj12/sample-1.in.bak", False),
    ],
)
def test_a_file_that_is_named_nearly_right(work, path, is_named):
    work.write(path, "")
    warnings = warnings_of(read(work, "", ("", ""), name="boj12"))
    assert [path in warning for warning in warnings] == ([True] if is_named else [])


def test_a_pair_is_saved_whole_or_not_at_all(work):
    """The limit on a file's size stands in for a full disk."""
    script = "import pathlib, resource\nfrom submitkit.problem.samples import save\n"
    script += "from submitkit.core.style import STDIN\n"
    script += "resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))\n"
    script += "try: save(pathlib.Path(), STDIN, 'stress', bytes(99), b'1')\nexcept OSError: exit(7)"
    assert (work.run("-c", script, program=[sys.executable]).status, work.files()) == (7, [])
