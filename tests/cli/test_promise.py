"""`ANSWER_MAX`: an input whose answer is larger blames nobody."""

import sys

import pytest
from workspace import NEEDS_CPP

DESCRIBE = "def describe(x):\n    n = x.size(1, 20)\n    x.line()\n    x.ints(n, 1, 1000)\n"
PROMISE = "ANSWER_MAX = 2**31 - 1\n"
SLOW = "def slow(text):\n    return __import__('math').prod(map(int, text.split()[1:]))\n"
READ = "import math\nn, *a = map(int, open(0).read().split())\n"
RIGHT = READ + "print(math.prod(a))\n"
WRAPS = READ + "print(math.prod(a) % 2**32)\n"  # as 32 bits would
CRASHES = READ + "assert math.prod(a) < 2**31\nprint(math.prod(a))\n"
IN_CPP = """#include <cstdio>
int main() {
    unsigned n, a, product = 1;
    for (scanf("%u", &n); n--; product *= a) scanf("%u", &a);
    printf("%d\\n", (int) product);
}
"""
SAMPLE = "2\n3 4\n", "12\n"

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="would use the real clipboard"),
    pytest.mark.usefixtures("one_hash_seed"),
]


@pytest.mark.parametrize("source", [WRAPS, CRASHES], ids=["overflow", "crash"])
def test_an_input_whose_known_answer_breaks_it_is_dropped(work, source):
    ran = work.problem(source, SAMPLE, checker=PROMISE + DESCRIBE + SLOW).run("copy")
    assert (ran.status, ran.out, work.files("samples/*/failed*")) == (0, source, [])
    assert work.problem(source, checker=DESCRIBE + SLOW).run("copy").status == 1


def test_a_mistake_within_it_is_still_found(work):
    source = READ + "print(math.prod(a[:2]))\n"
    ran = work.problem(source, SAMPLE, checker=PROMISE + DESCRIBE + SLOW).run("test")
    assert (ran.status, work.read("samples/boj1/stress-1.out")) == (1, "2\n")


@pytest.mark.parametrize("command", ["test", "bench"])
def test_a_crash_with_no_known_answer_is_no_verdict(work, command):
    work.problem(CRASHES, SAMPLE, checker=PROMISE + DESCRIBE)
    for ran in work.run(command), work.run("test"):
        assert ran.status == 2 and "legal only if its answer is at most" in ran.out
    assert work.problem(CRASHES, checker=PROMISE + DESCRIBE + SLOW).run("test").status == 0


@NEEDS_CPP
def test_a_reference_that_overflows_blames_nobody(work):
    work.problem(RIGHT, SAMPLE, checker=PROMISE + DESCRIBE)
    work.write("tests/references/boj1.cpp", IN_CPP)
    assert work.run("copy").status == 0


def test_a_sample_that_breaks_it_is_the_checkers_fault(work):
    ran = work.problem(RIGHT, SAMPLE, checker=f"ANSWER_MAX = 11\n{DESCRIBE}{SLOW}").run("test")
    assert ran.status == 2 and "ANSWER_MAX is below a number in samples/boj1/sample-1" in ran.err
