"""Accepted C and C++, as it is found."""

import os
import re
import subprocess

import pytest
from workspace import NEEDS_CPP

from submitkit.languages.cpp.dialects import EVERYTHING, with_wide_longs

PRODUCT = "a, b = map(int, input().split())\nprint(a * b)\n"
SAMPLE = "3000000 2000000\n", "6000000000000\n"
CHECKER = "generate = lambda rng, size: f'{rng.randint(1, 10**9)} {rng.randint(1, 10**9)}'\n"
MAIN = 'int main() { long long a, b; scanf("%lld %lld", &a, &b); printf("%lld", a * b + EXTRA); }\n'
PLAIN = "#include <stdio.h>\n" + MAIN.replace(" + EXTRA", "")
STD = "#include <cstdio>\n#include <vector>\n#include <string>\nusing namespace std;\n"
FOUND = {
    "i64.cpp": PLAIN.replace("%lld", "%I64d").replace("long long", "__int64"),
    "typedef.cc": "typedef long long __int64;\n" + PLAIN,
    "data.cpp": f"{STD}int data[1], size;\n#define EXTRA data[size]\n{MAIN}",
    "next.cpp": f"{STD}int next[1];\n#define EXTRA next[0]\n{MAIN}",
    "y1.cpp": f"#include <cmath>\n#include <cstring>\n{STD}int y1, index[1];\n"
    f"#define EXTRA index[y1]\n{MAIN}",
    "newest.cpp": f"{STD}#define EXTRA string().contains('b')\n{MAIN}",
    "gnu.cpp": f"#include <bits/stdc++.h>\n{STD}#define EXTRA __gcd(12, 9) - __lg(15)\n{MAIN}",
    "gets.cpp": PLAIN.replace("scanf(", "char s[99]; gets(s); sscanf(s, "),
    "return.cpp": '#pragma GCC optimize("O3")\n#include <cstdio>\nint zero = 1;\n'
    f"int clear() {{ while (zero) zero--; }}\n#define EXTRA (clear(), zero)\n{MAIN}",
    "blog.cpp": PLAIN.replace("; ", ";\xa0").replace("d %", "d\xa0%"),
    "blog.py": "if 1:\n\xa0\xa0x,\xa0y = input().split()\nprint(int(x) * int(y))",
    "old.c": "#include <stdio.h>\nnew;\n#define EXTRA new\n" + MAIN.removeprefix("int "),
    "named-wrongly.c": STD + PLAIN,
}

pytestmark = NEEDS_CPP


def stress(work, *options, name="boj1"):
    work.problem(PRODUCT, SAMPLE, checker=CHECKER, name=name)
    return work.run("stress", name, "--cases", "30", *options)


@pytest.mark.parametrize("name", FOUND)
def test_it_builds_and_answers(work, name):
    work.write(f"tests/references/boj1.{name.partition('.')[2]}", FOUND[name])
    ran = stress(work)
    assert "boj1: passed 30 generated inputs" in ran.out, ran.said


def test_a_function_beside_a_global_named_data(work):
    work.problem("def solution(a):\n    return a", ("[1]", "[1]"), name="mine")
    work.write(
        "a.cpp",
        f"{STD}vector<int> data;\nvector<int> solution(vector<int> a) {{ return data = a; }}",
    )
    assert work.run("stress", "mine", "--cases", "30", "--against", "a.cpp").status == 0


def test_a_change_in_any_header_builds_it_anew(work):
    work.write("a.cpp", '#include <cstdio>\n#include "my lib/a.h"\n' + MAIN)
    work.write("my lib/a.h", '#include "b$#.h"\n')
    for extra, status in ("0", 0), ("(a == 1)", 1), ('printf("%I64d", 0LL)', 2):
        work.write("my lib/b$#.h", f"#define EXTRA {extra}\n")
        assert stress(work, "--against", "a.cpp").status == status


def test_atcoders_library_is_asked_for_and_then_found(work):
    work.write("a.cpp", "#include <atcoder/all>\n#include <cstdio>\n" + MAIN)
    assert "needs AtCoder's ac-library" in stress(work, "--against", "a.cpp", name="atcoder_a").err
    work.write("atcoder/all", "#define EXTRA (ATCODER - 1)\n")
    assert stress(work, "--against", "a.cpp", name="atcoder_a").status == 0


@pytest.mark.parametrize("first", ["bool b = string().contains('b');", "int data, d = data;"])
def test_the_error_is_that_of_the_attempt_that_got_furthest(work, first):
    work.write("a.cpp", f"{STD}{first}\nint main() {{ oops; }}")
    ran = stress(work, "--against", "a.cpp")
    assert re.match(r".*does not compile:\n +a\.cpp:6:.*oops", ran.err), ran.err


def test_the_stand_in_for_gccs_header_compiles():
    source = EVERYTHING + "int main() { std::set<int> s; return std::min(0, INT_MAX); }"
    command = ["c++", "-std=gnu++17", "-fsyntax-only", "-x", "c++", "-"]
    assert subprocess.run(command, input=source.encode()).returncode == 0


@pytest.mark.parametrize("name", ['a"b\\c??.cpp', "풀이\n#error.cpp"])
def test_a_files_name_stays_text(work, name):
    work.write(name, PLAIN)
    assert stress(work, "--against", name).status == 0


def test_a_compiler_that_fails_by_itself_does_not_blame_the_source(work):
    work.write("a.cpp", PLAIN)
    work.env["CXX"] = "c++ -include no-such-header"
    ran = stress(work, "--against", "a.cpp")
    assert ran.status == 2 and "not at a line of a.cpp" in ran.err and "no-such-header" in ran.err


def test_gccs_helpers_are_supplied_where_the_library_looks_like_clangs(work):
    work.write("libc++/__config", "")
    work.env["CXX"] = f"{os.environ.get('CXX', 'c++')} -idirafter libc++"
    work.write("a.cpp", FOUND["gnu.cpp"] + "int supplied = gnu_lg(1);")
    assert stress(work, "--against", "a.cpp").status == 0


def test_for_windows_only_the_type_long_is_widened():
    kept = """long long a = 1LL; long double b = 1.0L; char c = '"'; x1L; puts("long %lld");"""
    assert with_wide_longs(kept) == kept
    wide = with_wide_longs('unsigned long a = 1UL << 0x2fl; printf("%5lu %lf", a);')
    assert wide == 'unsigned long long a = 1ULL << 0x2fLL; printf("%5llu %lf", a);'
