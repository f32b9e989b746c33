"""Each judge's own Python, packages and stack; and what the kit cannot judge."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from workspace import KIT, ONE_PLUS_TWO, SUM, installed

from submitkit.languages.python.interpreters import choose_python

SPLIT = "def generate(rng, size):\n    return str(rng.randint(2, 99))\n"
SPLIT += "def slow(text):\n    return f'1 {int(text) - 1}'\n"
HALVES = "n = int(input())\nprint(n // 2, n - n // 2)\n"


@pytest.mark.parametrize(
    ("name", "header", "status"),
    [("atcoder_a", "", 0), ("programmers_1", "", 1), ("programmers_1", "Python: 3.8", 0)],
)
def test_the_cap_on_digits(work, name, header, status):
    work.problem("print(len(str(10**5000)))", ("", "5001"), name=name, header=header)
    ran = work.run("test")
    assert ran.status == status and ("may not have this cap" in ran.said) == bool(status)


@pytest.mark.parametrize("limit", ["-S -s 1000", "-s 1000"])
def test_the_stack_grows_to_the_memory_limit_on_boj(work, limit):
    """Before 3.11, each call takes a frame of the C stack too."""
    source = "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1) + 1\n"
    for name in "boj1", "mine":
        work.problem(source + "print(f(50000))", ("", "50000"), name=name)
    script = f'ulimit {limit}; exec "$0" test --python "$1"'
    ran = work.run("-c", script, KIT, installed(3, 8), program=["sh"])
    assert "1 of 2 problems passed; failed: mine" in ran.out
    script = script.replace("test", "run boj1 1")
    assert work.run("-c", script, KIT, installed(3, 8), program=["sh"]).out == "50000\n"


def test_a_line_break_for_a_space_passes_on_boj_with_a_note(work):
    ran = work.problem("print(1, 2, sep='\\n')", ("", "1 2")).run("test")
    assert (ran.status, "swapped" in ran.out) == (0, True)


def test_a_package_is_missing_and_then_found_in_the_active_environment(work):
    work.problem("import rustworkx\n" + SUM, ONE_PLUS_TWO, name="atcoder_a")
    ran = work.run("test")
    assert (ran.status, "-m pip install rustworkx" in ran.err) == (2, True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", work.root / "env"], check=True)
    work.write(next(work.root.glob("env/lib/*/site-packages")) / "rustworkx.py", "")
    work.env["VIRTUAL_ENV"] = str(work.root / "env")
    assert work.run("test").status == 0


@pytest.mark.parametrize("python", ["/usr/bin/python3", "env/bin/python"])
def test_the_command_for_a_missing_package_works_as_printed(work, python):
    """The system's Python may refuse to be changed, and the other has no pip."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", work.root / "env"], check=True)
    if not os.path.exists(work.root / python):
        pytest.skip(f"needs {python}")
    with zipfile.ZipFile(work.root / "rustworkx-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("rustworkx.py", "")
        facts = "Metadata-Version: 2.1\nName: rustworkx\nVersion: 1\n"
        tags = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
        for name, text in ("METADATA", facts), ("WHEEL", tags), ("RECORD", ""):
            wheel.writestr(f"rustworkx-1.dist-info/{name}", text)
    work.env |= {
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": ".",
        "UV_OFFLINE": "1",
        "UV_FIND_LINKS": ".",
    }
    work.problem("import rustworkx\n" + SUM, ONE_PLUS_TWO, name="atcoder_a")
    command = work.run("test", "--python", python).err.splitlines()[-1]
    subprocess.run(command, shell=True, check=True, cwd=work.root, env=work.env)
    assert work.run("test", "--python", python).status == 0


def test_without_pypy_limits_are_not_the_judges(work):
    source = "import pypyjit\npypyjit.set_param('max_unroll_recursion=-1')\nwhile input(): pass\n"
    work.problem(source, ("\n", ""), header="Python: pypy3\nTime limit: 1 s")
    ran = work.run("test", "--python", sys.executable)
    assert (ran.status, "not the judge's" in ran.out) == (0, True)
    work.problem("while True: pass", header="Python: pypy3\nTime limit: 0.3 s")
    assert work.run("test", "--python", sys.executable).status == 2


@pytest.mark.skipif(not shutil.which("pypy3"), reason="needs PyPy")
def test_an_installed_pypy_is_picked(work):
    work.problem("import __pypy__\n" + SUM, ONE_PLUS_TWO, header="Python: PyPy3")
    assert re.match(r"boj1  PyPy(.|\n)*passed", work.run("test").out)


def test_the_newest_patch_in_uvs_folder_is_picked(work, monkeypatch):
    for patch in 9, 10:
        script = f'#!/bin/sh\necho cpython 3 98 {patch} 0\necho "$0"\n'
        work.write(f"uv/python/cpython-3.98.{patch}-any/bin/python3.98", script).chmod(0o755)
    monkeypatch.setenv("XDG_DATA_HOME", str(work.root))
    monkeypatch.delenv("UV_PYTHON_INSTALL_DIR", raising=False)
    assert choose_python(None, (3, 98)).name == "Python 3.98.10"


@pytest.mark.parametrize("command", [["test"], ["copy"], ["stress", "--cases", "60"]])
def test_answers_that_may_differ_get_no_verdict(work, command):
    work.problem(HALVES, ("9", "1 8"), header="Answers: may differ", checker=SPLIT)
    ran = work.run(*command, "boj1")
    assert (ran.status, "WA" in ran.said, work.files("samples/*/stress-*")) == (2, False, [])
    assert re.search(r"accept(.|\n)*expected\n +1 \d+\n +got\n +\d+ \d+\n", ran.said)
    accept = "def accept(text, output, _):\n    return sum(map(int, output.split())) == int(text)"
    work.write("tests/checkers/boj1.py", SPLIT + accept)
    assert work.run(*command, "boj1").status == 0


def test_a_crash_outranks_answers_that_may_differ(work):
    work.problem(
        HALVES + "1 // (n - 77)", ("9", "1 8"), header="Answers: may differ", checker=SPLIT
    )
    assert work.run("stress", "boj1").status == 1
    assert work.run("test").status == 1


def test_any_case_is_suggested_and_then_holds_for_stress(work):
    checker = "generate = lambda rng, size: rng.choice('abc')\nslow = str.upper\n"
    assert "`Answers: any case`" in work.problem("print(input())", ("a", "A")).run("test").out
    work.problem("print(input())", header="Answers: any case", checker=checker)
    assert "passed 1 sample and 3 generated" in work.run("test").out


def test_the_stack_on_atcoder(work):
    source = "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1) + 1\n"
    work.problem(source + "print(f(150000))", ("", "150000"), name="atcoder_a")
    assert work.run("test", "--python", installed(3, 8)).status == 0


def test_the_retry_on_a_larger_stack_keeps_the_hash_seed(work):
    source = "import os, sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\n"
    work.problem(source + "print(f(50000), os.environ['PYTHONHASHSEED'])", ("", "0 1"))
    script = 'ulimit -s 1000; exec "$0" copy boj1 --python "$1"'
    ran = work.run("-c", script, KIT, installed(3, 8), program=["sh"])
    assert "failed on sample-1 under another hash seed" in ran.err


@pytest.mark.parametrize("line", ["Memory limit: 2 MB", "Time limit: 1 ms"])
@pytest.mark.parametrize("command", ["test", "stress"])
def test_a_limit_below_what_python_itself_needs(work, line, command):
    ran = work.problem(HALVES, ("2", "1 1"), header=line, checker=SPLIT).run(command, "boj1")
    assert (ran.status, f"`{line.partition(':')[0]}" in ran.err) == (2, True)


def test_a_function_that_numba_compiles_gets_no_probe(work):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", work.root / "env"], check=True)
    strict = "def njit(f):\n    assert not f.__code__.co_names\n    return f\n"
    work.write(next(work.root.glob("env/lib/*/site-packages")) / "numba.py", strict)
    work.env["VIRTUAL_ENV"] = str(work.root / "env")
    source = "from numba import njit\n@njit\ndef f(n):\n    return n - 1\nprint(1, f(int(input())))"
    ran = work.problem(source, name="atcoder_a", checker=SPLIT).run("stress", "atcoder_a")
    assert (ran.status, "false alarm" in ran.out) == (0, False)
