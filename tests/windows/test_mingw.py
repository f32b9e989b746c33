"""Solutions in C++ under MinGW. Under Wine, WINDOWS_CXX names its g++.exe."""

import os
import re
import shutil
import sys

import pytest
from cpp import LIST, NARROW_SUM, SAMPLE, SLOW, SUM, ending_with

COMPILER = shutil.which("c++") if sys.platform == "win32" else os.environ.get("WINDOWS_CXX")
pytestmark = pytest.mark.skipif(not COMPILER, reason="needs MinGW; `make windows` gets it")


@pytest.fixture
def work(work):
    work.env["CXX"] = f'"{COMPILER}"'
    if "WINEPATH" in work.env:
        work.env["WINEPATH"] += f";Z:{os.path.dirname(COMPILER)}"
    return work


def test_a_long_has_the_judges_width_and_an_overflow_names_its_line(work):
    large = "3\n1000000000 1000000000 1000000000\n", "3000000000\n"
    work.cpp(SUM.replace("long long", "long").replace("%lld", "%ld"), large, checker=LIST + SLOW)
    assert work.run("stress", "--cases", "10").status == 0
    ran = work.cpp(NARROW_SUM).run("test")
    assert ran.status == 1 and re.search(r"an overflow.*\s+line 5, in main", ran.out), ran.said


def test_a_crash_and_a_late_run_name_their_lines(work):
    statements = "if (x == 7) *(volatile int *)(long long)x = 1; for (volatile int i = 1; i;);"
    work.cpp(ending_with(statements), SAMPLE, ("1\n1\n", "1\n"), header="Time limit: 0.5 s")
    ran = work.run("test")
    assert "1 RE, 1 TLE" in ran.out and ran.out.count("line 6, in main") == 2, ran.said


def test_a_function_is_called(work):
    source = '#include <cstdio>\nlong long solution(int a) { puts("가"); return 1LL * a * a; }'
    ran = work.cpp(source, ("100000", "10000000000"), name="programmers_1").run("test")
    assert ran.status == 0, ran.said
