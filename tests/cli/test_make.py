"""The Makefile."""

import shutil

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
    assert "P=boj1640" in make("stress").err
    work.problem("print(2)")
    assert make("test", "P=boj1").status and make("samples", "P=boj1").status


@pytest.mark.parametrize("target", ["test", "samples", "new", "download"])
def test_a_value_stays_text(work, make, target):
    text = "$(shell touch a)`touch b`'\"; touch c; \"'"
    assert make(target, f"P={text}", f"URL={text}").status
    assert not work.files("[abc]")
