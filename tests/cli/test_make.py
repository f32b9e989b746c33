"""The Makefile."""

import shutil
import sys
from pathlib import Path

import pytest
from workspace import PROJECT


@pytest.fixture
def make(work):
    """Runs the project's Makefile in a scratch workspace, with the project's .venv."""
    if not (PROJECT / ".venv/ready").exists():
        pytest.skip("needs `make venv`")
    shutil.copy(PROJECT / "Makefile", work.root)
    (work.root / ".venv").symlink_to(PROJECT / ".venv")
    return lambda *arguments: work.run("-o", ".venv/ready", *arguments, program=["make"])


def test_make_runs_the_kit_and_plain_oj(work, make):
    work.problem("print(input())", ("1\n", "1\n"))
    assert "passed 1 sample" in make("test", "P=boj1").out
    assert "test success: 1 cases" in make("samples", "P=boj1").out
    assert make("copy", "P=boj1").out == "print(input())"
    assert make("run", "P=boj1", "IN=sample-1").out == "1\n"
    assert "gone.cpp: no such file" in make("stress", "P=boj1", "AGAINST=gone.cpp").err
    lack = "checkers/boj1.py does not exist. `.venv/bin/submitkit draft boj1`"
    assert lack in make("stress").err
    assert "sample-2.in" in make("add", f"IN={work.write('mine', '-2')}", "ANSWER=-2").out
    work.problem("print(2)")
    assert make("test", "P=boj1").status and make("samples", "P=boj1").status


@pytest.mark.parametrize("target", ["test", "samples", "new", "download", "run", "stress", "add"])
def test_a_value_stays_text(work, make, target):
    text = "$(shell touch a)`touch b`'\"; touch c; \"'"
    names = "P", "URL", "IN", "AGAINST", "ANSWER", "GENERATOR"
    assert make(target, *(f"{name}={text}" for name in names)).status
    assert not work.files("[abc]")


def test_plain_oj_takes_a_function(work, make):
    source = "def solution(a):\n    print('seen')\n    return a / 2, '합'\n"
    work.problem(source, ("4\n", '[2,"합"]'), name="programmers_1")
    assert "test success: 1 cases" in make("samples", "P=programmers_1").out
    work.write("samples/programmers_1/sample-1.out", '[3, "합"]')
    assert "test failed" in make("samples", "P=programmers_1").out


def test_another_python_makes_the_venv_anew(work):
    for name in "Makefile", "pyproject.toml", "requirements.txt":
        shutil.copy(PROJECT / name, work.root)
    work.write(".venv/ready", "")
    (work.root / ".venv/bin").symlink_to(Path(sys.executable).parent)
    work.write("other", "#!/bin/sh\necho /elsewhere/python\n").chmod(0o755)
    for python, is_anew in (sys.executable, False), ("./other", True):
        plan = work.run("-n", "venv", f"PYTHON={python}", program=["make"]).out
        assert ("venv --clear" in plan) == is_anew
