"""A solution in Java is compiled and run as its judge would."""

import re

import pytest
from cpp import LIST, SAMPLE, SLOW
from machines import java
from workspace import NEEDS_JAVA

from submitkit.languages.java.jdk import Jdk

pytestmark = [NEEDS_JAVA, pytest.mark.usefixtures("brief_stress", "one_hash_seed")]
PRINT = "System.out.println(total);"
WRITER = "PrintWriter out = new PrintWriter(System.out); out.println(total);"
CHURN = "for (int i = 0; i < 3000; i++) kept = new int[20000]; " + PRINT


def test_the_release_is_the_judges(work):
    source, version = java("System.out.println(List.of(total).getLast());"), Jdk("").version
    ran = work.java(source, SAMPLE).run("test")
    assert ran.status == 1 and "BOJ has Java 11, which may be too old" in ran.out
    ran = work.java(source, SAMPLE, name="atcoder_a").run("test", "atcoder_a")
    assert (ran.status, "AtCoder has Java 24" in ran.err) == (
        (2, True) if version < 21 else (0, False)
    )
    source = java("System.out.println(args.getLast());")
    assert work.java(source, name="atcoder_a").run("test", "atcoder_a").status == 1


def test_a_library_of_the_judges_that_is_missing_here_blames_nobody(work):
    ran = work.java("import ac_library.*; " + java(), SAMPLE, name="atcoder_a").run("test")
    assert ran.status == 2 and "put ac_library.jar beside it" in ran.err


@pytest.mark.parametrize(
    "ending",
    [
        # What comes after an exit is never printed.
        f"try {{ {PRINT} System.exit(0); }} finally {{ System.out.println(1); }}",
        "long t = total; new Thread(() -> { for (int i = 0; i < 9999; i++) Thread.yield();"
        " System.out.println(t); }).start();",
        f"{PRINT} {WRITER} System.out.write('1'); in.close();",
        "System.out.println(sum += total); System.out.close();",
    ],
)
def test_one_jvm_answers_as_fresh_ones_would(work, ending):
    ran = work.java(java(ending, "static long sum;"), SAMPLE, checker=LIST + SLOW).run("test")
    assert ran.status == 0 and "slower" not in ran.out, ran.said


@pytest.mark.parametrize(
    ("ending", "why"),
    [
        (
            WRITER.replace("System.out", "new FileOutputStream(FileDescriptor.out)")
            + "out.close();",
            "it opens standard input or output by itself",
        ),
        (f"{PRINT} Runtime.getRuntime().halt(0);", "a faster way gave a false alarm"),
    ],
)
def test_what_one_jvm_cannot_do_gets_a_process_each(work, ending, why):
    checker = f"def generate(rng, size):\n    return f'1\\n{{rng.randint(1, 3)}}'\n{SLOW}"
    ran = work.java(java(ending), SAMPLE, checker=checker).run("test")
    assert ran.status == 0 and why in ran.out, ran.said


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (f"{WRITER} if (n == 2) return; out.flush();", r"WA (?s:.*)in a writer's buffer is lost"),
        (f"{PRINT} if (n == 2) System.exit(3);", "RE .*exit status 3"),
        (f"{PRINT} total /= n - 2;", r"ArithmeticException: / by zero(?s:.*)line 7, in main"),
        (f"while (n == 2); {PRINT}", r"TLE(?s:.*)it was at\s+line 7, in main"),
        (
            f"if (n == 2) new Thread(() -> args[0] = null).start(); else {PRINT}",
            r"line 7, in a lambda(?s:.*)ArrayIndexOutOfBounds",
        ),
    ],
)
def test_a_mistake_is_found_and_shrunk(work, mistake, said):
    work.java(java(mistake), SAMPLE, checker=LIST + SLOW, header="Time limit: 1 s")
    ran = work.run("stress")
    assert ran.status == 1 and re.search(said, ran.out), ran.said
    assert work.read("samples/boj1/stress-1.in").startswith("2\n")


@pytest.mark.parametrize(
    ("loop", "part"),
    [
        ('for (String s = ""; ; ) s += n;', r"\+ or \+= on a string"),
        ('for (String s = "1 ".repeat(9999); ; ) new Scanner(s).tokens().count();', "Scanner"),
    ],
)
def test_a_late_run_names_what_is_slow(work, loop, part):
    ran = work.java(java(loop), SAMPLE, header="Time limit: 1 s", name="atcoder_a").run("test")
    assert re.search(rf"TLE .*mostly in {part}(?s:.*)fix: ", ran.out), ran.said


def test_garbage_counts_only_on_boj(work):
    source, header = java(CHURN, "static int[] kept;"), "Memory limit: 128 MB"
    ran = work.java(source, SAMPLE, header=header).run("test")
    assert ran.status == 1 and "MLE" in ran.out and "counts garbage" in ran.out
    for size, status in (20_000, 0), (40_000_000, 1):
        large = source.replace("20000", str(size))
        ran = work.java(large, SAMPLE, header=header, name="atcoder_a").run("test", "atcoder_a")
        assert (ran.status, "MLE" in ran.out) == (status, bool(status))


def test_an_idle_jvm_counts_as_on_boj_whatever_the_users_options(work):
    work.env["JAVA_TOOL_OPTIONS"] = "-XX:+UseG1GC"
    assert work.java(java(), SAMPLE, header="Memory limit: 28 MB").run("test").status == 0


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("boj1", "package week1; " + java(), "line 1: BOJ does not find a class in a package"),
        (
            "boj1",
            java().replace("public class Main", "class A"),
            "line 3: BOJ starts the class Main",
        ),
        ("boj1", java().replace("Main", "A"), "the one public class must be named Main"),
        ("boj1", java().replace("public static", "static"), "needs a public static void main"),
        ("codeforces_1_A", java().replace("Main", "A"), None),
    ],
)
def test_what_the_judge_would_not_start_is_held_back(work, name, source, said):
    ran = work.java(source, SAMPLE, name=name).run("copy")
    assert ran.status == (1 if said else 0) and (said or "copied") in ran.err, ran.said


def test_a_file_as_windows_saves_it_is_pasted_so_that_it_compiles(work):
    source = java("System.out.println(total); // 합")
    work.java("", SAMPLE).write("solutions/boj1.java", source.encode("utf-8-sig"))
    assert work.run("copy").out == source


@pytest.mark.parametrize(
    ("method", "given", "expected", "status", "said"),
    [
        ('boolean solution(String s) { return s == "" || s == "a"; }', '""', "false", 0, "AC"),
        (
            "static Object solution(long[][] a) { return java.util.List.of(a[0], 'x', 0.5); }",
            "[[1], []]",
            '[[1], "x", 0.5]',
            0,
            "AC",
        ),
        (
            "private int solution(long a) { return 0; } public int solution(int a) { return a; }",
            "1",
            "1",
            0,
            "AC",
        ),
        (
            "int solution(int a) { return a; }",
            "3000000000",
            "1",
            2,
            "argument 1 does not fit the type int",
        ),
        ("double solution(int a) { return 0.0 / a; }", "0", "1", 1, r"returned\s+NaN"),
        (
            "int solution(int a) { System.exit(0); return 1; }",
            "0",
            "1",
            1,
            "before solution returned",
        ),
    ],
)
def test_a_call_follows_the_users_own_signature(work, method, given, expected, status, said):
    source = f"class Solution {{ {method} }}"
    ran = work.java(source, (given, expected), name="programmers_1").run("test")
    assert ran.status == status and re.search(said, ran.out), ran.said


def test_a_dialogue_needs_its_flush(work):
    checker = "def interact(text, send, receive):\n"
    checker += "    send(text)\n    receive()\n    send(1)\n    return True\n"
    for flush, said in ("out.flush();", "AC"), ("", "ILE"):
        source = java(f"{WRITER} {flush} in.next();")
        work.java(source, ("1 1",), checker=checker, header="Style: interactive")
        assert said in work.run("test").out
