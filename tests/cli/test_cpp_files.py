"""Starting a problem in C++, choosing among its solutions, and a Programmers function."""

import os

import pytest
from cpp import SAMPLE, SUM
from listener import Listener
from pages import boj, examples, lesson, new, with_starter
from workspace import NEEDS_CPP, PROJECT

TOP = "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
BOATS = """#include <algorithm>
#include <vector>
int solution(std::vector<int> people, int limit) {
    std::sort(people.begin(), people.end());
    int boats = 0;
    for (size_t low = 0; low < people.size(); people.pop_back(), boats++) {
        low += people[low] + people.back() <= limit;
        EXTRA
    }
    return boats;
}
"""


def saved_in_order(work, *names):
    for time, name in enumerate(names):
        os.utime(work.root / "solutions" / name, (time, time))


def test_a_starter_has_the_stated_limits_and_a_title_stays_text(work):
    new(work, boj(SAMPLE, title="*/ int oops; /* \\"), "--language", "cpp")
    header, body = work.read("solutions/boj7.cpp").split("*/")
    assert "Time limit: 1 s\nMemory limit: 128 MB\n" in header and "oops" not in body


def test_the_template_and_the_language_saved_last(work):
    work.cpp(SUM).write("template.cpp", "// Tolerance: 1e-6\nint mine;\n")
    new(work, boj(SAMPLE))
    assert work.read("solutions/boj7.cpp").endswith("Tolerance: 1e-6\n*/\n\nint mine;\n")
    new(work, boj(SAMPLE), "--language", "python")
    assert "Time limit: 5 s" in work.read("solutions/boj7.py")


def test_listen_and_make_take_a_language(work):
    listener = Listener(work, "--language", "cpp")
    assert listener.send() == 200 and ".cpp" in listener.end()
    work.write("Makefile", (PROJECT / "Makefile").read_text())
    (work.root / ".venv").symlink_to(PROJECT / ".venv")
    work.run("-o", "venv", "new", "URL=programmers_3", "L=python", program=["make"])
    assert work.files("solutions/p*") == ["solutions/programmers_3.py"]


def test_a_signature_is_the_pages_own_or_else_a_guess(work):
    page = lesson(examples("a|new|result", '[[1], []]|"x"|3000000000'), "a, new")
    assert "guessed" in new(work, page, "--language", "cpp", "--name", "guess").out
    guess = "long long solution(vector<vector<int>> a, string new_) {"
    assert guess in work.read("solutions/guess.cpp")
    own = "double solution(vector<vector<long long>> a, string from) {"
    assert "guessed" not in new(work, with_starter(page.replace("new", "from"), TOP + own)).out
    assert own.replace("from", "from_") in work.read("solutions/programmers_9.cpp")


@NEEDS_CPP
def test_which_solution_a_name_takes(work):
    work.cpp(SUM, SAMPLE).problem("print(input())")
    saved_in_order(work, "boj1.py", "boj1.cpp")
    assert [work.run("test", name).status for name in ("boj1", "1", "boj1.py", "1.py")] == [
        0,
        0,
        1,
        1,
    ]
    saved_in_order(work, "boj1.cpp", "boj1.py")
    assert [work.run("test", name).status for name in ("boj1", "1.cpp")] == [1, 0]
    assert "1 of 2 problems passed; failed: boj1.py" in work.run("test").out
    assert "solutions/boj1.cc: no such file" in work.run("test", "boj1.cc").err


def test_an_untouched_starter_gives_way(work):
    work.problem("input(); print(12)", name="boj7")
    saved_in_order(work, "boj7.py")
    new(work, boj(SAMPLE), "--language", "cpp")
    assert "Python" in work.run("test", "7").out


@NEEDS_CPP
def test_a_function_starts_fresh_and_its_prints_are_no_answer(work):
    source = "#include <cstdio>\n#include <string>\nint calls;\nint main() {}\n"
    source += 'std::string solution(std::string s) { puts("말"); return s.substr(calls++); }'
    checker = "def describe(x):\n    x.word((1, 9), '가\"b')\ndef slow(s):\n    return s\n"
    work.cpp(source, ('"가"', '"가"'), name="programmers_1", checker=checker)
    assert work.run("stress", "--cases", "60").status == 0
    ran = work.run("run", stdin='"나"')
    assert ran.status == 0 and "말" in ran.err and ran.out == '"나"\n'


@NEEDS_CPP
@pytest.mark.parametrize(
    ("source", "given", "status", "said"),
    [
        ("int solution(int a) { return a; }", "3000000000", 2, "3000000000 does not fit"),
        ("double solution(int a) { return 1.0 / a; }", "0", 1, "nan or infinite"),
        ("#include <cstdlib>\nint solution(int) { exit(0); }", "0", 1, "before solution returned"),
    ],
)
def test_a_call_that_goes_wrong(work, source, given, status, said):
    ran = work.cpp(source, (given, "1"), name="programmers_1").run("test")
    assert ran.status == status and said in ran.out


@NEEDS_CPP
@pytest.mark.parametrize(
    ("extra", "status"), [("", 0), ("for (volatile size_t i = 0; i < low;) i = i + 1;", 2)]
)
def test_an_efficiency_test_goes_by_growth(work, extra, status):
    page = lesson(examples("people|limit|return", "[41, 90, 42]|95|2"), "people, limit")
    new(work, page.replace('id="9"', 'id="42885"'), "--language", "cpp")
    work.write("solutions/programmers_42885.cpp", BOATS.replace("EXTRA", extra))
    ran = work.run("bench")
    assert ran.status == status and ("lower complexity" in ran.out) == bool(status), ran.out
