"""The checked build, and what becomes of the undefined behaviour that it finds."""

import re

import pytest
from cpp import LIST, NARROW_SUM, SAMPLE, SLOW, SUM, ending_with
from workspace import NEEDS_CPP

pytestmark = [NEEDS_CPP, pytest.mark.usefixtures("brief_stress", "brief_shrinking")]
VECTOR = "#include <vector>\n"
DEFECTS = {  # In each, `x` is 7 and the line is 6 of the source, or 7 below an include.
    "7 * 1000000000 overflows an int": ending_with("volatile int y = x * 1000000000;"),
    "a shift by 42 overflows 32 bits": ending_with("volatile int y = 1 << 6 * x;"),
    "int that it is converted to": ending_with("volatile int y = 1e9 * x;"),
    "index 7 is out of bounds for int": ending_with("volatile int y = a[x];", "int a[7];"),
    "out of the bounds of a": ending_with("int *volatile p = a, y = p[x]; a[0] = y;", "int a[7];"),
    "out of the bounds of a vector": VECTOR
    + ending_with("volatile int y = std::vector<int>(7)[x];"),
    "that is empty": VECTOR + ending_with("std::vector<int> v(1); v.clear(); x = v.back();"),
}


@pytest.mark.parametrize("cause", DEFECTS)
def test_a_right_answer_with_a_defect_is_a_warning(work, cause):
    source = DEFECTS[cause]
    ran = work.cpp(source, SAMPLE).run("copy")
    assert ran.status == 0 and cause in ran.err and "Sanitizer" not in ran.err, ran.err
    line = 7 if source.startswith(VECTOR) else 6
    assert re.search(f"but it has undefined behaviour .*at line {line}", ran.err.splitlines()[-1])


def test_wrapping_unsigned_numbers_and_leaks_are_no_fault(work):
    source = ending_with(
        "volatile unsigned y = x * 4000000000u + (1 << 31); *new volatile int = y;"
    )
    ran = work.cpp(source, SAMPLE, checker=LIST).run("copy")
    assert ran.status == 0 and "undefined" not in ran.err


def test_with_no_reference_an_overflow_holds_the_copy_back(work):
    ran = work.cpp(NARROW_SUM, SAMPLE, checker=LIST).run("copy")
    assert (ran.status, ran.out) == (2, "") and ran.err.count("line 5, in main") == 1
    assert re.search(r"\d+ \+ \d+ overflows an int, at line 5", ran.err.splitlines()[-1])
    assert work.run("run", "failed.txt").status == 2
    assert work.cpp(SUM).run("copy").status == 0


def test_an_array_that_only_the_largest_input_overruns(work):
    source = SUM.replace("total += x", "total += a[n + 1] = x").replace(
        "int main", "int a[1000]; int main"
    )
    ran = work.cpp(source, SAMPLE, checker=LIST).run("copy")
    assert ran.status == 2 and re.search(r"largest-1[\s\S]*index 1000 is out of bounds", ran.err)
    assert work.run("bench").status == 0


def test_a_wrong_answer_is_explained_by_its_overflow(work):
    ran = work.cpp(NARROW_SUM, SAMPLE, checker=LIST + SLOW).run("test")
    assert ran.status == 1 and re.search(r"WA [\s\S]*overflows an int\n +line 5", ran.out)


def test_a_harmless_defect_does_not_end_the_search(work):
    source = ending_with("volatile int y = x * 1000; if (total > 2 && x == 2) total++;")
    ran = work.cpp(source, SAMPLE, checker=LIST + SLOW).run("stress", "--seed", "1")
    assert ran.status == 1 and work.read("samples/boj1/stress-1.in") == "2\n1 2\n"


def test_a_variable_that_is_never_set(work):
    """These are what GCC and clang fill it with."""
    source = ending_with(
        "volatile int unset; total += unset == -0x01010102 || unset == -0x55555556;"
    )
    ran = work.cpp(source, SAMPLE).run("test")
    assert ran.status == 0 and "read before it is set" in ran.out


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("total /= x - 7;", "a division by zero"),
        ("*(volatile int *)(long long)x = 1;", "SIGSEGV"),
        ("throw x;", "terminat"),
    ],
)
def test_a_crash_names_its_line(work, statement, cause):
    ran = work.cpp(ending_with(statement), SAMPLE).run("test")
    assert ran.status == 1 and cause in ran.out and "line 6, in main" in ran.out


def test_without_the_sanitizers_libraries_it_still_finds_the_line(work):
    refuser = '#!/bin/sh\ncase "$*" in *sanitize=address*) exit 1;; esac\nexec c++ "$@"\n'
    work.write("../cxx", refuser).chmod(0o755)
    work.env["CXX"] = str(work.root.parent / "cxx")
    ran = work.cpp(DEFECTS["7 * 1000000000 overflows an int"], SAMPLE).run("copy")
    assert ran.status == 0 and "an overflow, an index" in ran.err and "line 6" in ran.err
    assert "unchecked: some kinds of undefined behaviour" in ran.err


@pytest.mark.parametrize("most", [10**9, 10**7], ids=["small inputs", "large inputs"])
def test_a_reference_that_overflows_blames_nobody(work, most):
    work.problem("print(sum(map(int, open(0).read().split()[1:])))", SAMPLE)
    work.write("tests/checkers/boj1.py", LIST.replace("10**9", str(most)))
    work.write("tests/references/boj1.cpp", NARROW_SUM)
    ran = work.run("copy")
    assert ran.status == 2 and re.search(r"boj1\.cpp, line 5: .* overflows an int", ran.err)
    assert work.files("samples/*/*") == ["samples/boj1/sample-1.in", "samples/boj1/sample-1.out"]


def test_a_defect_that_the_samples_show_harmless_leaves_the_reference_its_say(work):
    work.problem("input(); print(12)", SAMPLE, checker=LIST)
    work.write("tests/references/boj1.cpp", ending_with("volatile int y = 2147483647 + x;"))
    assert work.run("test").status == 1


def test_an_overflow_on_an_input_that_may_break_a_promise_is_a_warning(work):
    ran = work.cpp(NARROW_SUM, SAMPLE, checker=LIST + "ANSWER_MAX = 2**31 - 1\n").run("copy")
    assert ran.status == 0 and "only if the right answer is at most 2,147,483,647" in ran.err
