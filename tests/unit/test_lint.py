"""What works only on this machine."""

import pytest

from submitkit.languages.python.interpreters import choose_python
from submitkit.languages.python.lint import examine
from submitkit.languages.python.submission import Submission
from submitkit.problem.problem import Problem


def findings(work, source, header="Style: function; Python: 3.8", name="mine1", has_read=None):
    work.write("solutions/mine.py", "")
    path = work.write(f"solutions/{name}.py", f"{header.replace('; ', chr(10))!r}\n{source}\n")
    problem = Problem(path)
    submission = Submission(
        problem.source.parsed, problem.judge, problem.header, problem.style.is_called
    )
    return examine(submission, choose_python(None, None), has_read)


@pytest.mark.parametrize(
    "source",
    [
        "import math\nmath.lcm(1, 2)",
        "import math as m\nm.lcm(1, 2)",
        "from math import *\nlcm(1, 2)",
        "from math import gcd\ngcd(*a)",
        "from functools import cache",
        "import itertools\nitertools.pairwise(a)",
        "import graphlib",
        "x.bit_count()",
        "from bisect import *\nbisect_left(a, 1, key=f)",
        "d = dict()\nd |= other",
        "for x in *a, *b: pass",
        "x[*a]",
        "bit_count = x.bit_count()",
        "import math\nlcm = math.lcm(1, 2)",
        "def f(list: list[int]): pass",
        "map(int.bit_count, a)",
        "s.removeprefix('a')",
        "int.from_bytes(b)",
        "x.to_bytes(2)",
        "def f(c): return c.total()",
        "zip(a, b, strict=True)",
        "def f(a: list[int]): pass",
        "def f(a) -> int | None: pass",
        "Grid = list[list[int]]",
        "from collections import deque\nq: deque[int] = deque()",
        "isinstance(a, int | str)",
        "try:\n    print\n    x.bit_count()  # here\nexcept:\n    pass",
        "match x:  # here\n    case 1: pass",
        "if __name__ == '__main__':\n    match x:  # here\n        case 1: pass",
        'f"{d["key"]}"',
        "import numpy",
        "import mine",
        "from . import x",
        "__import__('rich')",
        "import sys\nsys.stdin = open('input.txt')",
        "LOCAL = True\nif LOCAL:\n    open(file='in')",
        "LOCAL = False\nLOCAL = True\nif LOCAL: open('in')",
        "JUDGE = True\nf = open(0 if not JUDGE else 'in')",
        "LOCAL = False\ndef f():\n    global LOCAL\n    LOCAL = True\nif LOCAL: open('in')",
        "deep, local = 0, 1\nif local: open('in')",
        "*rest, local, last = 0, 0, 1, 0\nif local: open('in')",
        "from pathlib import Path\nPath('in').read_text()",
        "import io, sys\nsys.stdin = io.StringIO('1 2')",
    ],
)
def test_held_back_with_its_line(work, source):
    lines = source.split("\n")
    line = next((i for i, text in enumerate(lines) if "# here" in text), len(lines) - 1) + 2
    found = findings(work, source)
    assert {(*advice.lines, advice.is_warning) for advice in found} == {(line, False)}


@pytest.mark.parametrize(
    "source",
    [
        "import math\nmath.gcd(a, b), math.isqrt(2), pow(2, -1, 7), (y := 1)",
        "from math import *\ndef lcm(a, b): return a * b // gcd(a, b)\nlcm(1, 2)",
        "cache = {}\ncache[1] = {1} | {2}",
        "class A:\n    def bit_count(self): pass\nA().bit_count()",
        "class A:\n    def total(self): pass\nA().total()",
        "for x in (*a, *b): x[(*a,)]",
        "from collections import Counter\nc = Counter(a)\nc |= Counter(b)",
        "list = [1]\nlist[0]",
        "int.from_bytes(b, 'big'), x.to_bytes(2, byteorder='big')",
        "from __future__ import annotations\ndef f(a: list[int] | None): pass",
        "def f():\n    a: list[int] = []",
        "def f(a: 'list[int]'): pass",
        "try:\n    from functools import cache\nexcept ImportError:\n    cache = None",
        "import sys\nif sys.version_info >= (3, 10):\n    x.bit_count()",
        "try:\n    import numpy\nexcept ImportError:\n    pass",
        "import sys\nopen(0), open('/dev/stdin'), open(sys.stdout.fileno(), 'w')",
        "DEBUG = False\nif DEBUG:\n    print(open('in'))",
        "def main():\n    print(open('in'))\nif __name__ == '__main__':\n    main()",
        "JUDGE = True\nif not JUDGE: open('in')",
        "JUDGE: bool = True\nif JUDGE:\n    pass\nelse:\n    open('in')",
        "MODE = 'judge'\nif MODE == 'local' and x: open('in')",
        "LOCAL = True\nLOCAL = False\nf = open('in' if LOCAL else 0)",
        "deep, local = 1, 0\nif local: open('in')",
        "LOCAL = 0\nLOCAL and open('in')\nf = open('in') if LOCAL else None",
        "try:\n    import pypyjit\n    pypyjit.set_param('a=1')\nexcept:\n    pass",
        "'math.lcm'  # x.bit_count()",
        "f\"{d['key']:>{n}}\\n\"",
    ],
)
def test_nothing_to_say(work, source):
    assert findings(work, source) == []


@pytest.mark.parametrize(
    "source",
    ["def solution():\n    print(1)", "import os\nif os.path.exists('in'):\n    open('in')"],
)
def test_only_a_warning(work, source):
    assert [finding.is_warning for finding in findings(work, source)] == [True]


def test_the_judges_version_decides(work):
    assert findings(work, "x.bit_count()", "Python: 3.10") == []
    assert "import imp" in findings(work, "import imp", "Python: 3.13")[0].what


@pytest.mark.parametrize(
    ("name", "header", "source", "kinds"),
    [
        ("programmers_1", "", "import math\nmath.lcm(1)", []),
        ("programmers_1", "", "import numpy", ["warning"]),
        ("programmers_1", "", "from itertools import batched", ["warning"]),
        ("programmers_1", "Python: 3.11", "from itertools import batched", ["held"]),
        ("programmers_1", "Python: 3.13", "from itertools import batched", []),
        ("boj1", "", "import pypyjit", ["held"]),
        ("boj1", "", "if sys.implementation.name == 'pypy':\n    import pypyjit", ["warning"]),
        ("boj1", "Python: pypy3", "import pypyjit", []),
        ("boj1", "Python: pypy3", "import math\nmath.cbrt(8)", ["held"]),
        ("atcoder_a", "", "import numba, atcoder.dsu", []),
        ("atcoder_a", "Python: pypy3", "import numpy\nimport numba", ["held"]),
        ("codeforces_1_A", "", "import numpy", ["held"]),
        ("codeforces_1_A", "", "#" * 70_000, ["warning"]),
        ("atcoder_a", "", "#" * 530_000, ["held"]),
    ],
    ids=range(14),
)
def test_each_judge_has_its_own_facts(work, name, header, source, kinds):
    found = findings(work, source, header, name)
    assert ["warning" if finding.is_warning else "held" for finding in found] == kinds


def test_a_run_that_read_its_input_shows_that_a_switch_is_off(work):
    switch = "if Settings().local:\n    sys.stdin = open('in')\n"
    for source, is_warning in (switch + "input()", True), ("input()\n" + switch, False):
        [finding] = findings(work, source, "", has_read=True)
        assert finding.is_warning == is_warning


DEEP = "import sys\nsys.setrecursionlimit(10**6)\n"


@pytest.mark.parametrize(
    ("source", "warnings"),
    [
        ("import resource", [False]),
        ("from os import fork", [False]),
        ("import signal as s\ns.alarm(1)", [False]),
        ("open('/dev/stdin')", [False]),
        ("try:\n    import resource\nexcept ImportError:\n    pass", []),
        ("import sys\nif sys.platform != 'win32':\n    import resource", []),
        (DEEP + "def f(n):\n    return n and f(n - 1)\nf(9)", [True]),
        (DEEP + "def unused(n):\n    return n and unused(n - 1)", []),
        (DEEP + "def f(): g()\ndef g(): f()\nf()", [True, True]),
        (DEEP + "def f(n):\n    return abs(n)\nf(9)", []),
    ],
)
def test_what_windows_lacks_matters_on_codeforces_alone(work, source, warnings):
    found = findings(work, source, "", "codeforces_1_A")
    assert [one.is_warning for one in found] == warnings
    assert not findings(work, source, "", "atcoder_a")


@pytest.mark.parametrize(
    "source",
    [
        "try:\n    f = open('/dev/stdin')\nexcept OSError:\n    f = open('in.txt')",
        "try:\n    name = '/dev/stdin'\n    open(name)\nexcept:\n    name = 'in.txt'\nopen(name)",
        "def mine(): return open('in.txt')\ntry:\n    open('/dev/stdin')\nexcept:\n    mine()",
    ],
)
def test_a_file_that_only_an_except_opens_matters_where_that_branch_runs(work, source):
    for name, is_warning in ("boj1", True), ("codeforces_1_A", False):
        assert {one.is_warning for one in findings(work, source, "", name)} == {is_warning}
