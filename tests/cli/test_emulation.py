"""What fails under the judge's Python does not pass under another."""

import ast

import pytest
from workspace import ONE_PLUS_TWO, SUM, installed

from submitkit.languages.python.guest.rewriting import emulate

CACHED = """import functools, sys
sys.setrecursionlimit(10**6)
{}
assert f({}) == 0
"""
DECORATED = "@functools.lru_cache(None)\ndef f(n):\n    return n and f(n - 1)"
WRAPPED = "def f(n):\n    return n and f(n - 1)\nf = functools.cache(f)"
ANNOTATED = [  # each source, and whether it fails up to Python 3.13
    ("def f(a: List[int]): pass", True),
    ("def f() -> List[int]: pass", True),
    ("a: List[int] = []", True),
    ("class A:\n    def f(self) -> A: pass", True),
    ("def f():\n    def g(a: List[int]): pass\nf()", True),
    ("def f():\n    a: List[int] = []\nf()", False),
    ("def f(a: 'List[int]'): pass", False),
    ("from typing import List\ndef f(a: List[int]): pass", False),
]


@pytest.mark.parametrize("function", [DECORATED, WRAPPED], ids=["decorated", "wrapped"])
@pytest.mark.parametrize(("depth", "status"), [(3000, 0), (4000, 1)])
@pytest.mark.parametrize("version", [(3, 11), (3, 13), (3, 14)], ids=str)
def test_a_cached_recursion_is_as_deep_as_on_the_judge(work, version, function, depth, status):
    work.problem(CACHED.format(function, depth) + SUM, ONE_PLUS_TWO)
    ran = work.run("test", "--python", installed(*version))
    assert (ran.status, "RecursionError" in ran.out) == (status, bool(status))


def test_a_judge_with_no_such_limit_gets_none(work):
    work.problem(CACHED.format(DECORATED, 4000) + SUM, ONE_PLUS_TWO, header="Python: 3.11")
    assert work.run("test", "--python", installed(3, 11)).status == 0


@pytest.mark.parametrize(("source", "fails"), ANNOTATED)
def test_annotations_are_evaluated_under_python_3_14(work, source, fails):
    ran = work.problem(f"{source}\n{SUM}", ONE_PLUS_TWO).run("test", "--python", installed(3, 14))
    assert (ran.status, "NameError" in ran.out) == (fails, fails)


@pytest.mark.parametrize(("source", "fails"), ANNOTATED)
def test_annotations_are_evaluated_where_any_python_puts_them_off(source, fails):
    tree = ast.parse(f"from __future__ import annotations\n{source}")
    emulate(tree, evaluates_annotations=True, cached_lines=())
    code = compile(tree, "solution", "exec")
    if fails:
        pytest.raises(NameError, exec, code, {})
    else:
        exec(code, {})
