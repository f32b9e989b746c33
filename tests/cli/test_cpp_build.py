"""A solution in C++ is built and run as its judge would."""

import os
import re
import shutil

import pytest
from cpp import LIST, SAMPLE, SLOW, SUM, ending_with
from terminal import Terminal
from workspace import NEEDS_CPP

pytestmark = [NEEDS_CPP, pytest.mark.usefixtures("brief_stress")]
DEEP = "int deep(int n) { volatile char pad[200] = {1}; return n ? deep(n - 1) * pad[0] : 0; }"


def test_every_command_takes_it(work):
    work.cpp(SUM, SAMPLE, checker=LIST + SLOW, header="Time limit: 2 s")
    assert re.match(r"boj1  C\+\+17 \(\w+ \d+\), stdin, 2 s", work.run("test").out)
    assert work.run("run", stdin="2\n20 22\n").out == "42\n"
    assert work.run("add", stdin="1\n5\n").status == 0
    for command in ["samples"], ["bench"], ["stress", "--cases", "50"]:
        assert work.run(*command).status == 0
    copied = work.run("copy")
    assert (copied.status, copied.out) == (0, work.read("solutions/boj1.cpp"))
    assert "warning" not in copied.err


@pytest.mark.parametrize("command", ["test", "run", "stress", "bench", "copy", "samples"])
def test_a_source_that_does_not_compile_is_at_fault(work, command):
    ran = work.cpp(ending_with("totl++;"), SAMPLE, checker=LIST, name="atcoder_a").run(command)
    assert ran.status == 1 and "CE  compile error" in ran.said
    assert re.search(r"solutions/atcoder_a\.cpp:6:\d+: error: .*totl", ran.said)


def test_a_missing_compiler_gets_the_line_that_installs_one(work):
    work.env["CXX"] = "absent"
    ran = work.cpp(SUM, SAMPLE).run("test")
    assert ran.status == 2 and "install" in ran.err.splitlines()[-1] and "CE" not in ran.said


def test_what_only_the_judges_newer_compiler_has_gets_no_verdict(work):
    if not (old := shutil.which("g++-12") or shutil.which("g++-11")):
        pytest.skip("needs a GCC older than 13")
    work.env["CXX"], source = old, "#include <print>\n" + SUM
    ran = work.cpp(source, SAMPLE, name="atcoder_a").run("test")
    assert ran.status == 2 and "AtCoder has GCC 15" in ran.err
    assert work.cpp(source, SAMPLE).run("test", "boj1").status == 1


def test_a_standard_that_must_be_chosen_is_named(work):
    ran = work.cpp(ending_with("", "constinit int zero = 0;"), SAMPLE).run("test")
    assert ran.status == 0 and "choose C++20 when you submit" in ran.out


@pytest.mark.parametrize("statement", ["int v[a] = {1};", "int v[] = {a + sizeof a};"])
def test_what_clang_refuses_is_held_back_on_programmers(work, statement):
    source = f"int solution(int a) {{ {statement} return v[0] > 0; }}"
    ran = work.cpp(source, ("1", "1"), name="programmers_1").run("copy")
    assert ran.status == 1 and "clang" in ran.err


def test_each_judge_has_its_macros(work):
    source = "#if !(ONLINE_JUDGE && BOJ)\n#error elsewhere\n#endif\n" + SUM
    assert work.cpp(source, SAMPLE).run("test", "boj1").status == 0
    assert work.cpp(source, SAMPLE, name="codeforces_1_A").run("test", "a").status == 1


def test_on_codeforces_a_long_has_32_bits_and_windowss_format_works(work):
    large = "3\n1000000000 1000000000 1000000000\n", "3000000000\n"
    narrow = SUM.replace("long long", "long").replace("%lld", "%ld")
    ran = work.cpp(narrow, large, name="codeforces_1_A").run("copy")
    assert ran.status == 1 and "line 4: a long has only 32 bits" in ran.err
    work.cpp(SUM.replace("%lld", "%I64d"), name="codeforces_1_A")
    assert work.run("test").status == 0
    assert work.cpp(SUM.replace("%lld", "%I64d"), large).run("test", "boj1").status == 1


def test_the_stack_is_the_judges(work):
    work.cpp(ending_with("total += deep(300000);", DEEP), SAMPLE, header="Memory limit: 128 MB")
    assert work.run("test").status == work.run("samples").status == 0
    ran = work.cpp(ending_with("total += deep(-1);", DEEP), SAMPLE, name="codeforces_1_A").run(
        "run", "1"
    )
    assert "the stack overflows its 256 MB" in ran.err and "line 2, in deep" in ran.err


def test_an_unknown_stack_is_said_to_go_unchecked(work):
    ran = work.cpp(ending_with("total += deep(300000);", DEEP), SAMPLE, name="mine").run("copy")
    assert ran.status == 0 and "unchecked: the stack on the judge" in ran.err


@pytest.mark.parametrize(("megabytes", "status"), [(2, 0), (6, 1)])
def test_a_small_memory_limit_is_judged_by_the_programs_own_peak(work, megabytes, status):
    top = f"volatile char table[{megabytes} << 20];"
    source = ending_with("for (auto &one : table) one = 1;", top)
    ran = work.cpp(source, SAMPLE, header="Memory limit: 4 MB").run("test")
    assert ran.status == status and ("MLE" in ran.out) == bool(status)


def test_boj_alone_counts_a_global_that_is_never_touched(work):
    source = ending_with("table[x] = 1;", "volatile char table[40 << 20];")
    ran = work.cpp(source, SAMPLE, header="Memory limit: 32 MB").run("test")
    assert re.search(r"MLE .*about 41 MB on BOJ(?s:.*)all of a global array", ran.out)
    work.cpp(source, SAMPLE, header="Memory limit: 32 MB", name="atcoder_a")
    assert work.run("test", "a").status == 0


def test_a_late_run_names_its_line(work):
    source = ending_with("for (volatile unsigned i = 0;;) i = i + 1;")
    ran = work.cpp(source, SAMPLE, header="Time limit: 0.2 s").run("test")
    assert re.search(r"when time ran out, it was at\n +line 6, in main", ran.out)


def test_flushes_count_on_boj_alone(work):
    source = ending_with('for (int i = 0; i < 60000; i++) printf(" "), fflush(stdout);')
    sample = SAMPLE[0], " " * 60000 + SAMPLE[1]
    ran = work.cpp(source, sample, header="Time limit: 1 s").run("test")
    assert ran.status == 1 and re.search(r"60,0\d\d flushes", ran.out) and "cin.tie" in ran.out
    assert (
        work.cpp(source, sample, header="Time limit: 1 s", name="atcoder_a").run("test", "a").status
        == 0
    )


def test_run_shows_prints_in_their_order_and_profiles(work):
    prints = 'std::cout << "a\\n"; std::cerr << "b\\n"; puts("c"); std::cerr << "d\\n";'
    busy = (
        "for (volatile int i = 0; clock() < CLOCKS_PER_SEC / 5;) for (i = 0; i < 99999;) i = i + 1;"
    )
    work.cpp("#include <ctime>\n#include <iostream>\n" + ending_with(prints + busy), SAMPLE)
    with Terminal(work, "run", "sample-1", "--profile") as terminal:
        screen = terminal.until("wrong answer").replace("\r", "")
    assert "a\nb\nc\nd\n12\n" in screen and re.search(r"(9\d|100)% +8  std::cout", screen)


@pytest.mark.parametrize(
    ("statement", "is_held_back"),
    [
        ('freopen("input.txt", "r", stdin);', True),
        ('freopen("output.txt", "w", stdout);', True),
        ('if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);', False),
        ('\n#ifdef LOCAL\nfreopen("input.txt", "r", stdin);\n#endif\n', False),
    ],
)
def test_a_local_file_holds_it_back_unless_it_is_guarded(work, statement, is_held_back):
    """Without its tie to stdio, `cin` may read on after `freopen` has failed."""
    body = "std::ios::sync_with_stdio(false); int n, a, b, c; std::cin >> n >> a >> b >> c;"
    source = f'#include <iostream>\nint main() {{ {statement} {body} printf("%d", a + b + c); }}'
    work.cpp(source, SAMPLE).write("input.txt", SAMPLE[0])
    ran = work.run("copy")
    assert bool(ran.status) == is_held_back == ("line 2 opens a file" in ran.err), ran.err


def test_a_header_that_the_judge_lacks_holds_it_back(work):
    work.write("solutions/mine.h", "")
    ran = work.cpp('#include "mine.h"\n' + SUM, SAMPLE).run("copy")
    assert ran.status == 1 and "BOJ gets only this one file" in ran.err
    work.write("include/boost/any.hpp", "")
    work.env["CXX"] = f"{os.environ.get('CXX', 'c++')} -Iinclude"
    source = "#include <unistd.h>\n#include <boost/any.hpp>\n" + SUM
    ran = work.cpp(source).run("copy")
    assert ran.status == 1 and "line 2: BOJ has no boost/any.hpp" in ran.err
    assert work.cpp(source, SAMPLE, name="atcoder_a").run("copy").status == 0


def test_globals_may_have_the_names_of_system_calls(work):
    source = ending_with(
        "total += pipe[0] + read + write + open + fork;", "int pipe[9], read, write, open, fork;"
    )
    assert work.cpp(source, SAMPLE, checker=LIST + SLOW).run("stress", "--cases", "30").status == 0


def test_a_file_is_read_as_people_save_it(work):
    source = "// Time limit: 3 s\n// 합을 구한다\n" + SUM
    work.cpp("", SAMPLE).write("solutions/boj1.cpp", source.replace("\n", "\r\n").encode("cp949"))
    ran = work.run("copy")
    assert (ran.status, ran.out) == (0, source) and "stdin, 3 s" in ran.err


def test_a_dialogue_needs_its_flush(work):
    checker = (
        "def interact(text, send, receive):\n    send(receive())\n    return receive() == '8'\n"
    )
    source = '#include <cstdio>\nint main() { int n; puts("7"); fflush(stdout);\n'
    source += 'scanf("%d", &n); printf("%d\\n", n + 1); }'
    work.cpp(source, ("1\n",), header="Style: interactive", checker=checker)
    assert work.run("test").status == 0
    ran = work.cpp(source.replace("fflush(stdout);", ""), header="Style: interactive").run("test")
    assert re.search(r"ILE .*fflush", ran.out) and re.search(r"it waits at\n +line 3", ran.out)


def test_watch_follows_a_problem_into_another_language(work):
    work.problem("input(); print(12)", SAMPLE)
    with Terminal(work, "watch", "boj1") as terminal:
        assert "Python" in terminal.until("waiting for a save")
        for source, said in (SUM, "passed 1 sample"), ("int main() { oops }", "failed to compile"):
            work.write("new", source).replace(work.root / "solutions/boj1.cpp")
            assert said in terminal.until("waiting for a save")
