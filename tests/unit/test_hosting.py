"""The persistent worker must be indistinguishable from a fresh interpreter."""

import contextlib
import math
import shutil
import subprocess
import sys
import tempfile

import pytest
from workspace import installed

from submitkit.languages.python.hosts import Hosting, Hosts, Isolation, choose_hosting
from submitkit.problem.problem import Problem
from submitkit.referee.referee import open_referee

IDIOMS = [
    "print(input())",
    "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.readline())",
    "print(open(0).readline().strip())",
    "print(open('/dev/stdin').readline().strip())",
    "import os\nos.write(1, os.read(0, os.fstat(0).st_size)[:2])",
    "import io, os\nprint(io.BytesIO(os.read(0, 99)).readline().decode().strip())",
    "print(input())\nexit()",
    "import sys\nprint(input())\nsys.exit(0)",
    "import os\nprint(input(), flush=True)\nos._exit(0)",
    "import os\nprint(input())\nos._exit(0)",
    "import threading, time\nthreading.stack_size(1 << 28)\n"
    "threading.Thread(target=lambda: (time.sleep(0.01), print(input()))).start()",
    "import atexit\natexit.register(print, input())",
    "import atexit, io, os, sys\nsys.stdout = out = io.StringIO()\nprint(input())\n"
    "atexit.register(lambda: os.write(1, out.getvalue().encode()))",
    "out = open(1, 'w')\nout.write(input())",
    "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(input())",
    "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(input())",
    "import sys\nprint(input())\nsys.stdout.close()",
    "import builtins\nold = input\nbuiltins.input = lambda: old() + '!'\nprint(input())",
    "import sys\ndef f(n):\n    try: return f(n + 1)\n    except RecursionError: return n\n"
    "print(f(0))\nsys.setrecursionlimit(5000)",
    "import math\nmath.n = getattr(math, 'n', 0) + 1\nprint(math.n)",
    "from decimal import *\nprint(getcontext().prec)\ngetcontext().prec += 1",
    "print(__import__('decimal').getcontext().prec)\n__import__('decimal').getcontext().prec += 1",
    "from collections import Counter\nprint(hasattr(Counter, 'x'))\nCounter.x = 1",
    "import os\nprint(os.environ.get('X'))\nos.environ['X'] = '1'",
    "import sys\nprint(len(sys.argv), __name__, __file__)\nsys.argv.append('x')",
    "import dataclasses\n@dataclasses.dataclass\nclass A:\n    x: 'int'\nprint(A(input()))",
    "def f(a: int): pass\nprint(f.__annotations__)",
    "import random\nprint(random.random() == 0.13436424411240122)\nrandom.seed(1)",
    "import os\nprint(os.listdir())\nos.mkdir('a')\nopen('a/b', 'w').close()",
    "__builtins__.print(input())",
    "open('/dev/stdout', 'w').write(input())",
    "if input() == '1':\n    open('/dev/stdout', 'w').write('a')\nelse:\n    print(end='')",
    "import math\nprint('n' in dir(math))\nvars(math)['n'] = 1",
    "import gc\nprint(gc.isenabled())\ngc.disable()",
    "import collections\nprint(hasattr(collections, 'abc'))",
    "import sys\nsys.setrecursionlimit(99)\ndef f(n):\n    try: return f(n + 1)\n"
    "    except RecursionError: return n\nprint(f(0), sys.getrecursionlimit())",
    "try:\n    print(again)\nexcept NameError:\n    again = input()",
]


def problem_of(work, source):
    return Problem(work.problem(source, name="mine").root / "solutions/mine.py")


@pytest.mark.parametrize("source", IDIOMS)
def test_every_isolation_gives_what_plain_python_gives(work, source):
    assert_faithful(work, source, sys.executable)


@pytest.mark.skipif(not shutil.which("pypy3"), reason="needs PyPy")
@pytest.mark.parametrize(
    "source",
    [
        "import gc\ngc.collect()\nprint(open(0).read())",
        "import gc, os\ngc.collect()\nprint(os.fdopen(0).read())",
        "out = open(1, 'w')\nout.write(input())",
    ],
)
def test_the_files_that_pypy_leaves_open_hit_no_other_input(work, source):
    assert choose_hosting(problem_of(work, source).source.parsed) == Hosting(Isolation.SHARED)
    assert_faithful(work, source, shutil.which("pypy3"))


def assert_faithful(work, source, python):
    problem, inputs = problem_of(work, source), [b"1\nleft unread\n", b"2\n", b"3\n"]
    plain = []
    for given in inputs:
        with work.write("in", given).open() as stdin, tempfile.TemporaryDirectory() as empty:
            command = [python, "-I", problem.source.path]
            plain.append(subprocess.check_output(command, stdin=stdin, cwd=empty))
    with open_referee(problem, python) as referee:
        assert [referee.solution.run(given).answer for given in inputs] == plain
        for isolation in {choose_hosting(problem.source.parsed).isolation, Isolation.FORK}:
            with contextlib.closing(Hosts(referee.solution, has_probes=False)) as hosts:
                hosts.hosting, hosts.first = Hosting(isolation), inputs[0]
                assert hosts.run_many(inputs, math.inf, spread=False)(30) == plain


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("# a fork, and os._exit\nmaze_exit = fork = 'chdir'", ""),
        ("class A:\n    def detach(self): pass\nA().detach()", ""),
        ("import decimal, random, sys\ndecimal.getcontext().prec = 50\nsys.stdin = open(0)", ""),
        ("import os\nos._exit(0)", "line 2 uses os._exit"),
        ("from os import *\n\nfork()", "line 3 uses fork"),
        ("from os import _exit as leave\nleave(0)", "line 2 uses os._exit"),
        ("import math\nimport signal", "line 2 imports signal"),
        ("from collections import Counter\nCounter.x = 1", "line 2 changes collections.Counter"),
    ],
)
def test_the_syntax_tree_decides_the_isolation(work, source, why):
    wanted = Hosting(Isolation.FORK if why else Isolation.SHARED, why)
    assert choose_hosting(problem_of(work, source).source.parsed) == wanted


def test_a_solution_that_no_worker_can_host_gets_fresh_interpreters(work):
    source = "import sys\nprint(input() * ('threading' not in sys.modules))"
    checker = "generate = lambda rng, size: str(rng.random())\nslow = str\n"
    ran = work.problem(source, checker=checker).run("stress", "boj1", "--cases", "20")
    assert "passed 20 generated inputs" in ran.out
    assert "each input gets a new interpreter" in ran.out


@pytest.mark.parametrize("version", [(3, 8), (3, 10), (3, 11), (3, 13)], ids=str)
def test_a_host_loads_no_submodule_and_no_frame_that_plain_python_would_not(work, version):
    source = (
        "import sys\ndef f(n):\n    try: return f(n + 1)\n    except RecursionError: return n\n"
    )
    source += "print(f(0), *sorted(name for name in sys.modules if '.' in name))"
    problem, python = problem_of(work, source), installed(*version)
    command = [python, "-I", "-X", "utf8", problem.source.path]
    depth, *modules = subprocess.check_output(command).split()
    with open_referee(problem, python) as referee:
        for _ in "fresh", "hosted":
            [answer] = referee.solution.run_many([b""], math.inf, spread=False)(30)
            ours, *loaded = answer.split()
            public = {name for name in loaded if b"._" not in name}
            assert ours == depth and public <= set(modules)
