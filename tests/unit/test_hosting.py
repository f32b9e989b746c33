"""The persistent worker must be indistinguishable from a fresh interpreter."""

import contextlib
import sys

import pytest

from submitkit.problem.problem import read_problem
from submitkit.process.worker import Worker
from submitkit.run.referee import open_referee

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
    "try:\n    print(again)\nexcept NameError:\n    again = input()",
]


@pytest.mark.parametrize("tier", ["shared", "fork"])
@pytest.mark.parametrize("source", IDIOMS)
def test_a_worker_gives_what_a_fresh_interpreter_gives(work, source, tier):
    problem = read_problem(work.problem(source, name="mine").root / "solutions/mine.py")
    inputs = [b"1\nleft unread\n", b"2\n", b"3\n"]
    with open_referee(problem, None) as referee:
        arguments = [*referee.fresh.solution, "10", "1e9", tier]
        with contextlib.closing(
            Worker([sys.executable, "-I"], "host", arguments, 999, work.root)
        ) as host:
            host.send("solve", inputs)
            outputs, _ = host.receive(30)
        assert outputs == [referee.fresh.run(given).output for given in inputs]


def test_a_solution_that_no_worker_can_host_gets_fresh_interpreters(work):
    source = "import sys\nprint(input() * ('submitkit' not in sys.modules))"
    checker = "generate = lambda rng, size: str(rng.random())\nslow = str\n"
    ran = work.problem(source, checker=checker).run("stress", "boj1", "--cases", "20")
    assert "passed 20 generated inputs" in ran.out
