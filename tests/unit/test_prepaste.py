"""What works only on this machine."""

import pytest

from submitkit.prepaste.examine import examine
from submitkit.problem.problem import Problem


def findings(work, source, header="Style: function"):
    work.problem(source + "\n", name="programmers_1", header=header)
    work.write("solutions/mine.py", "")
    return examine(Problem(work.root / "solutions/programmers_1.py"))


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
        "def f(a) -> 'x' or int | None: pass",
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
        "from pathlib import Path\nPath('in').read_text()",
        "import io, sys\nsys.stdin = io.StringIO('1 2')",
    ],
)
def test_held_back_with_its_line(work, source):
    lines = source.split("\n")
    line = next((i for i, text in enumerate(lines) if "# here" in text), len(lines) - 1) + 2
    found = findings(work, source)
    assert {(finding.line, finding.is_warning) for finding in found} == {(line, False)}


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
