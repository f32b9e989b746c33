"""The cache of largest inputs may save time, and may never change a verdict."""

import re
import resource

import pytest
from workspace import ADD, SUM

# An unseeded generator gives another title each time that the input is really made.
CLOSED = """import random
def largest(rng):
    for given in "1 2", "1 2", "8 9" + " " * 50_000:
        rng.title = str(random.Random().random())
        yield given
"""


def titles(ran):
    return re.findall(r"(?m)^ +\w+ +largest-\d.* MB .*?(0\.\d{6}[\d.e-]+)", ran.out)


def cached(work):
    return sorted(work.root.parent.glob("submitkit/largest/*/*"))


def with_small_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))


def test_inputs_are_made_once_until_the_checker_changes(work):
    first = titles(work.problem(SUM, checker=CLOSED).run("bench"))
    assert len(first) == 2 and titles(work.run("bench")) == first
    assert titles(work.problem(SUM, checker=CLOSED + "\nX = 1").run("bench")) != first


def test_the_rest_are_made_once_the_first_passes(work):
    first = titles(work.problem(ADD + "assert a > 1", checker=CLOSED).run("bench"))
    both = titles(work.problem(SUM).run("bench"))
    assert (len(first), len(both), both[:1]) == (1, 2, first)


@pytest.mark.parametrize(
    ("module", "given"),
    [
        ("math", "open('big/a').read()"),
        ("math", "max(__import__('os').listdir('names'))"),
        ("subprocess", "subprocess.getoutput('cat big/a')"),
        ("os", "'oops' if os.path.exists('names/oops') else '1 2'"),
        ("neighbour", "neighbour.TEXT"),
    ],
)
def test_what_may_come_from_outside_is_made_anew(work, module, given):
    work.problem(SUM, checker=f"import {module}\ndef largest(rng):\n    yield {given}\n")
    for text, status in ("1 2", 0), ("oops", 1):
        work.write("big/a", text)
        work.write(f"names/{text}", "")
        work.write("tests/checkers/neighbour.py", f"TEXT = {text!r}")
        assert work.run("bench").status == status


@pytest.mark.parametrize("name", ["note", "1"])
@pytest.mark.parametrize("damage", [b"", b"5", b"[[1], {}]", b"\xff"])
def test_a_damaged_cache_is_made_anew(work, name, damage):
    work.problem(SUM, checker=CLOSED).run("bench")
    [path] = [path for path in cached(work) if path.name == name]
    path.write_bytes(damage)
    ran = work.run("bench")
    assert (ran.status, len(titles(ran))) == (0, 2)


def test_a_short_write_is_no_verdict_and_leaves_nothing_partial(work):
    checker = CLOSED.replace('"1 2", "1 2", ', "").replace("000:", "000,:")
    ran = work.problem(SUM, checker=checker).run("bench", preexec_fn=with_small_files)
    assert (ran.status, "cut short" in ran.err, cached(work)) == (2, True, [])
