"""One interface runs a program in any language, alone or on many inputs."""

import contextlib
import math

import pytest
from workspace import NEEDS_CPP

from submitkit.core.results import Verdict
from submitkit.languages.language import Role
from submitkit.languages.registry import read_source
from submitkit.problem.problem import Problem
from submitkit.process.worker import Stopped

IN_PYTHON = """
n = int(input())
while n == 0:
    pass
if n < 0:
    exit(3)
print(2 * n)
"""
IN_CPP = """
#include <cstdio>
int main() {
    int n;
    scanf("%d", &n);
    for (volatile int spin = n; spin == 0;) {}
    if (n < 0) return 3;
    printf("%d\\n", 2 * n);
}
"""


@pytest.mark.parametrize(
    ("name", "text"),
    [("double.py", IN_PYTHON), pytest.param("double.cpp", IN_CPP, marks=NEEDS_CPP)],
    ids=["Python", "C++"],
)
def test_a_program_answers_crashes_and_runs_out_of_time(work, tmp_path, monkeypatch, name, text):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    problem = Problem(work.problem("").root / "solutions/boj1.py")
    task = problem.task(Role.REFERENCE, tmp_path, None)._replace(seconds=0.5)
    source = read_source(work.write(name, text), Role.REFERENCE)
    with contextlib.closing(source.build(task)) as program:
        run = program.run(b"2\n")
        assert (run.answer, run.failure, run.has_read) == (b"4\n", None, True)
        assert program.run(b"-1\n").failure == (Verdict.RE, "exit status 3")
        assert program.run(b"0\n").failure == (Verdict.TLE, "over 0.5 s")
        inputs, replies = [b"1\n", b"2\n", b"-1\n", b"3\n"], []
        while len(replies) < len(inputs):
            replies += program.run_many(inputs[len(replies) :], math.inf)(30)
        assert isinstance(replies.pop(2), Stopped) and replies == [b"2\n", b"4\n", b"6\n"]
