"""A problem keeps what its page said, even if a solution is pasted over the starter."""

import sys

import pytest
from pages import atcoder, boj, codeforces
from workspace import ADD, ONE_PLUS_TWO, SUM

NAME = "mine"
PAGE = f"samples/{NAME}/.page"
BOUNDS = [r"$1 \le A, B \le 9$"]
YES = "1\n", "YES\n"
OWN_LIMITS = '<ul id="problem-time-limit"><li>PyPy3: 9 초<li>Python 3: 2 초</ul>'

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="would use the real clipboard"),
    pytest.mark.usefixtures("one_hash_seed"),
]


def pasted(work, html, source, header=""):
    work.write("page.html", html)
    assert work.run("new", "page.html", "--name", NAME).status == 0
    return work.problem(source, name=NAME, header=header)


def test_the_pages_time_limit_holds_a_slow_solution_back(work):
    slow = ADD + "while a + b > 17 and __import__('time').process_time() < 3: pass\nprint(a + b)"
    ran = pasted(work, atcoder("$A$ $B$", BOUNDS, ONE_PLUS_TWO), slow).run("copy")
    assert (ran.status, "TLE" in ran.err, "1 s, 256 MB" in ran.err) == (1, True, True)


@pytest.mark.parametrize(
    ("extra", "header", "limits"),
    [
        ("", "", "5 s, 288 MB"),
        ("", "Python: pypy3", "5 s, 384 MB"),
        ("", "Time limit: 7 s", "7 s, 288 MB"),
        (OWN_LIMITS, "", "2 s, 288 MB"),
        (OWN_LIMITS, "Python: pypy3", "9 s, 384 MB"),
    ],
)
def test_each_language_gets_its_own_limits_and_a_header_line_wins(work, extra, header, limits):
    assert limits in pasted(work, boj(ONE_PLUS_TWO, extra=extra), SUM, header).run("test").out


@pytest.mark.parametrize(
    ("output", "answer", "given"),
    [
        ("An absolute or relative error of at most $10^{-6}$ is accepted.", "0.5", "0.5000001"),
        ("You can print each letter in any case.", "YES", "Yes"),
    ],
)
def test_the_pages_rule_holds_until_the_header_says_exact(work, output, answer, given):
    html = codeforces("One number.", ("1\n", answer + "\n"), output=output)
    pasted(work, html, f"print({given!r})")
    assert work.run("run", NAME, "1").status == 0
    work.problem(f"print({given!r})", name=NAME, header="Answers: exact")
    assert work.run("run", NAME, "1").status == 1


def test_answers_that_may_differ_blame_nobody(work):
    output = "If there are several answers, print any of them."
    pasted(work, codeforces("One number.", ("1\n", "1 2\n"), output=output), "print(2, 1)")
    assert work.run("test").status == 2


def test_a_statement_that_was_read_makes_the_letter_case_count(work):
    assert pasted(work, codeforces("One number.", YES), "print('Yes')").run("test").status == 1


@pytest.mark.parametrize(
    ("url", "source", "header", "status"),
    [
        ("https://codeforces.com/contest/12/problem/B", "print('Yes')", "", 2),
        ("https://codeforces.com/contest/12/problem/B", "print('No')", "", 1),
        ("https://codeforces.com/contest/12/problem/B", "print('Yes')", "Answers: any case", 0),
        ("https://codeforces.com/contest/12/problem/B", "print('Yes')", "Answers: exact", 1),
        ("https://atcoder.jp/contests/abc1/tasks/abc1_a", "print('Yes')", "", 1),
    ],
)
def test_with_no_statement_the_kit_cannot_tell_if_the_case_counts(
    work, listener, url, source, header, status
):
    listener.send(url=url, tests=[dict(zip(("input", "output"), YES))])
    listener.end()
    [path] = (work.root / "solutions").iterdir()
    assert work.problem(source, name=path.stem, header=header).run("test").status == status


def test_draft_gives_an_older_problem_its_page(work):
    work.problem(SUM, ONE_PLUS_TWO, name=NAME)
    work.write("page.html", atcoder("$A$ $B$", BOUNDS, ONE_PLUS_TWO))
    assert work.run("draft", NAME, "page.html").status == 0
    assert "1 s, 256 MB" in work.run("bench").out


def test_with_no_limit_known_no_limit_is_passed(work):
    ran = work.problem(SUM, ONE_PLUS_TWO, checker="largest = lambda rng: ['9 9']").run("copy")
    assert ran.status == 0 and "unchecked: speed" in ran.err
    assert "passed the limits" not in ran.err and "of 10 s" not in ran.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_the_file_reads_the_same_however_it_is_saved(work, encoding):
    pasted(work, boj(ONE_PLUS_TWO, extra=OWN_LIMITS), SUM)
    work.write(PAGE, work.read(PAGE).replace("\n", "\r\n").encode(encoding))
    assert "2 s, 288 MB" in work.run("test").out


@pytest.mark.parametrize(
    "line", ["Time limit: soon", "Time limit for Python 3: soon", "Tiem limit: 2 s"]
)
def test_a_line_that_cannot_be_read_is_named(work, line):
    work.problem(SUM, ONE_PLUS_TWO, name=NAME).write(PAGE, line)
    ran = work.run("test")
    assert ran.status == 2 and f"{PAGE}: cannot read `{line}`" in ran.err
