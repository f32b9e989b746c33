"""`submitkit test`, from outside."""

import re
import shutil
import sys

import pytest
from workspace import ADD, ONE_PLUS_TWO, PROJECT, SUM

from submitkit.languages.python.interpreters import choose_python

# One solution, and a sample for each way to behave: a single run gives every verdict.
MOODY = """import os, sys, threading
mood = input()
if mood == "right": print("1 2 \\n"); print("debug", file=sys.stderr)
if mood == "wrong": print(1, 3)
if mood == "spaced": print(1, " 2")
if mood == "crash": print(1, 2); 1 // 0
if mood == "status": print(1, 2); exit(3)
if mood == "signal": os.kill(os.getpid(), 11)
if mood == "thread": threading.Thread(target=lambda: [][0]).start()
if mood == "greedy": hog = b"x" * 200_000_000; print(1, 2)
if mood == "absurd": hog = [0] * 10**15
if mood == "flood":
    while True: print("x" * 99999)
while mood == "endless": pass
"""
MOODS = {
    "right": "AC",
    "wrong": "WA",
    "spaced": "PE",
    "crash": "RE",
    "status": "RE",
    "signal": "RE",
    "thread": "RE",
    "greedy": "MLE",
    "absurd": "MLE",
    "flood": "OLE",
    "endless": "TLE",
}
RESULTS = {
    "(1, [2.0])": ("[1, [2]]", "AC"),
    "print('noise', end='') or 7": ("7", "AC"),
    "seen.append(1) or seen": ("[1]", "AC"),
    "seen.append(2) or seen": ("[2]", "AC"),
    "10**5000": ("1" + "0" * 5000, "AC"),
    "str(10**5000)": ("7", "RE"),
    "[__name__ == '__main__', __file__[-16:]]": ('[false, "programmers_1.py"]', "AC"),
    "1": ("true", "WA"),
    "print(7)": ("7", "WA"),
    "{7}": ("[7]", "WA"),
    "float('nan')": ("7", "WA"),
    "__import__('sys').exit()": ("7", "RE"),
    "[][0]": ("7", "RE"),
}


def verdicts(ran):
    return re.findall(r"^  ([A-Z]{2,3}) +sample-\d+ +[\d,]+ ms +[\d.]+ MB", ran.out, re.M)


def test_each_verdict(work):
    samples = [(mood, "1 2\n") for mood in MOODS]
    ran = work.problem(MOODY, *samples, header="Time limit: 2 s\nMemory limit: 128 MB").run("test")
    assert (ran.status, verdicts(ran)) == (1, [*MOODS.values()])
    assert 'File "solutions/boj1.py", line 8' in ran.out


def test_function_style(work):
    samples = [(f'"{code}"', expected) for code, (expected, _) in RESULTS.items()]
    source = "seen = []\ndef solution(code):\n    return eval(code)\n"
    ran = work.problem(source, *samples, name="programmers_1").run("test")
    assert verdicts(ran) == [verdict for _, verdict in RESULTS.values()]
    assert "{7}" in ran.out and "None" in ran.out and "IndexError" in ran.out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_files_as_windows_saves_them(work, encoding):
    def saved(text):
        return text.replace("\n", "\r\n").encode(encoding)

    source = (
        "import sys\nprint(sys.stdin.buffer.read().decode().replace('\\n', '요'), __file__[-7:])\n"
    )
    checker = "# 검사\ndef accept(text, output, expected):\n    return output == expected\n"
    work.problem(
        saved(source), (saved("안녕\n"), saved("안녕요 boj1.py\n")), checker=saved(checker)
    )
    assert verdicts(work.run("test")) == ["AC"]


def test_a_ten_megabyte_sample(work):
    text = "123456789\n" * 10**6
    assert work.problem("print(open(0).read())", (text, text)).run("test").status == 0


def test_accept_judges_several_answers(work):
    checker = "def accept(text, output, expected):\n    return sum(map(int, output.split())) == 9\n"
    samples = [(output, "4 5") for output in ("1 8", "1 9", "junk")]
    ran = work.problem("print(input())", *samples, checker=checker).run("test")
    assert verdicts(ran) == ["AC", "WA", "WA"]


@pytest.mark.parametrize("body", ["return oops", "return 1 // 0", "pass", "return 'WA'", "exit()"])
def test_a_faulty_accept_is_blamed(work, body):
    ran = work.problem(SUM, ONE_PLUS_TWO, checker=f"def accept(t, o, e):\n    {body}\n").run("test")
    assert ran.status == 2
    assert "tests/checkers/boj1.py, line" in ran.err


def test_a_neighbouring_file_neither_helps_nor_harms(work):
    work.write("solutions/heapq.py", "raise SystemExit(1)")
    work.write("solutions/mine.py", "")
    source = "import heapq\nif input() == 'mine':\n    import mine\n"
    assert verdicts(work.problem(source, ("x", ""), ("mine", "")).run("test", "boj1")) == [
        "AC",
        "RE",
    ]


def test_several_problems_get_the_worst_status(work):
    work.problem(ADD, ONE_PLUS_TWO).problem(SUM, name="boj2").problem(
        SUM, ONE_PLUS_TWO, name="boj3"
    )
    ran = work.run("test")
    assert ran.status == 2
    assert "1 of 3 problems passed; failed: boj1; not tested: boj2" in ran.out
    assert "samples/boj2: no samples" in ran.out


def test_a_problem_is_found_by_path_and_from_below(work):
    work.problem(SUM, ONE_PLUS_TWO)
    work.write("tests/solutions/test_boj1.py", "")
    assert work.run("test", cwd=work.root / "tests/solutions").status == 0
    assert work.run("test", "boj1.py", cwd=work.root / "solutions").status == 0
    assert work.run("test", str(work.root / "samples/boj1"), cwd=work.root.parent).status == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["test", "boj1641"], "did you mean boj1640?"),
        (["test", "elsewhere/boj1640.py"], "elsewhere/boj1640.py: no such file"),
        (["test", "--python", "true"], "--python true: not a working Python"),
        (["stress", "boj1640", "--cases", "0"], "not a number above zero"),
    ],
)
def test_a_fault_in_the_command(work, arguments, message):
    ran = work.problem(SUM, ONE_PLUS_TWO, name="boj1640").run(*arguments)
    assert ran.status == 2
    assert message in ran.err


def test_a_broken_interpreter_on_the_path_is_passed_over(work):
    work.write("bin/python3.99", "#!/bin/sh\nexit 127\n").chmod(0o755)
    work.env["PATH"] = f"{work.root / 'bin'}:{work.env['PATH']}"
    ran = work.problem(SUM, ONE_PLUS_TWO, header="Python: 3.99").run("test")
    assert ran.status == 0
    assert "the judge's 3.99 is not installed" in ran.out


@pytest.mark.parametrize("version", [(3, 8), (3, 13), "pypy3"], ids=str)
def test_the_two_solutions_under_other_interpreters(work, version):
    python = shutil.which(version) if version == "pypy3" else choose_python(None, version).path
    if python is None or (python == sys.executable and version != sys.version_info[:2]):
        pytest.skip("not installed")
    for part in "solutions", "samples", "tests/checkers":
        shutil.copytree(PROJECT / part, work.root / part)
    ran = work.run("test", "boj1640", "programmers_coin", "--python", python)
    assert ran.status == 0
    assert ran.out.count("PyPy" if version == "pypy3" else f"Python 3.{version[1]}.") == 2


def test_a_tolerance_is_suggested_and_then_applied(work):
    assert "`Tolerance:`" in work.problem("print(1 / 3)", ("", "0.333333")).run("test").out
    assert work.problem("print(1 / 3)", header="Tolerance: 1e-6").run("test").status == 0


@pytest.mark.parametrize("python", [sys.executable, "pypy3"], ids=["CPython", "PyPy"])
@pytest.mark.parametrize("start", ["main()", "Thread(target=main).start()"])
def test_a_timeout_says_where_the_solution_was(work, start, python):
    if not shutil.which(python):
        pytest.skip("not installed")
    source = "from threading import Thread\ndef 탐색(n):\n    if n: return 탐색(n - 1)\n"
    source += f"    while n == 0: n *= 2\ndef main():\n    탐색(20)\n{start}"
    said = (
        work.problem(source, ONE_PLUS_TWO, header="Time limit: 1 s")
        .run("test", "--python", python)
        .out
    )
    assert re.findall(r"line (\d), in (\w+)", said)[:3] == [
        ("5", "탐색"),
        ("4", "탐색"),
        ("7", "main"),
    ]
    assert "(20 times" in said and "`Python: pypy3`" in said


def test_default_limits_are_named_as_such(work):
    ran = work.problem(SUM, ONE_PLUS_TWO, header="Time limit: 2 s").run("test")
    assert ", 2 s, 1024 MB by default\n" in ran.out


@pytest.mark.parametrize(
    "start",
    [
        "down()",
        "try:\n    down()\nexcept RecursionError:\n    raise ValueError",
        "import threading\nthreading.stack_size(1 << 28)\nthreading.Thread(target=down).start()",
    ],
)
def test_a_deep_traceback_is_cut_short_so_that_printing_it_takes_no_time(work, start):
    source = f"import sys\nsys.setrecursionlimit(9000)\ndown = lambda: down()\n{start}"
    ran = work.problem(source, ("", "0")).run("run", "boj1", "1")
    assert ran.status == 1 and "RecursionError" in ran.err and "calls deep" in ran.err
    assert max(map(int, re.findall(r"repeated (\d+) more", ran.err))) < 100
