"""AtCoder runs `python Main.py ONLINE_JUDGE` once, untimed, before it judges."""

import sys

import pytest
from workspace import ADD, ONE_PLUS_TWO, SUM

NAME = "atcoder_abc1_a"
# As numba's ahead-of-time compiler does, it takes long, and writes a module beside the source.
BUILDING = """import os, sys, time
if sys.argv[-1] == "ONLINE_JUDGE":
    time.sleep(1.5)
    with open(os.path.join(os.path.dirname(__file__), "my_module.py"), "w") as module:
        module.write("from operator import add")
    exit()
from my_module import add
print(add(*map(int, input().split())))
"""
GENERATE = "generate = lambda rng, size: f'{rng.randint(1, 99)} 1'\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="would use the real clipboard")


def test_what_it_builds_serves_the_solution_and_the_reference(work):
    work.problem(BUILDING, ONE_PLUS_TWO, name=NAME, header="Time limit: 1 s", checker=GENERATE)
    work.write(f"tests/references/{NAME}.py", BUILDING + "pass\n")
    ran = work.run("copy")
    assert ran.status == 0 and "generated inputs" in ran.err, ran.err
    assert work.files("**/my_module*") == []


def test_another_judge_has_no_such_run(work):
    ran = work.problem(BUILDING, ONE_PLUS_TWO).run("test")
    assert (ran.status, "BOJ has no my_module" in ran.out) == (1, True)


def test_a_build_that_fails_here_is_no_verdict(work):
    source = BUILDING.replace("time.sleep(1.5)", "os.execlp('no-such-compiler', 'x')")
    ran = work.problem(source, ONE_PLUS_TWO, name=NAME).run("test")
    assert ran.status == 2 and "did not build my_module" in ran.err and "execlp" in ran.err


def test_no_test_warms_the_cache_for_the_next(work):
    warming = "import os, sys\nsys.argv\nos.mkdir(os.environ['NUMBA_CACHE_DIR'] + f'/{a}')\n"
    work.problem(ADD + warming + "print(a + b)", ONE_PLUS_TWO, ONE_PLUS_TWO, name=NAME)
    assert work.run("test").status == 0


def test_it_may_crash_for_want_of_input(work):
    work.problem(SUM + "import sys\nsys.argv", ONE_PLUS_TWO, name=NAME)
    assert work.run("test").status == 0
