"""Each entry of the catalogue reads back what it draws, and its answer runs on that.

A seeded sample is run here, or those that ENTRIES names. tests/benchmarks/catalogue.py runs all.
"""

import os
import random

import pytest
from entries import Loaded
from law import builders_of, named
from workspace import PROJECT

from submitkit.describe.worker import FUNCTIONS
from submitkit.problem.catalogue import Entry, all_entries, entry_named_in, entry_numbered

ENTRIES = all_entries()
WANTED = os.environ.get("ENTRIES", "").split()
SAMPLE = [one for one in ENTRIES if one.name in WANTED] or random.Random(1).sample(ENTRIES, 150)


@pytest.mark.parametrize("entry", SAMPLE, ids=lambda entry: entry.name)
def test_entry(entry):
    loaded = Loaded(entry)
    built = [named(loaded.description, title, 12) for title in builders_of(loaded.description)]
    small = list(loaded.small(20))
    assert small
    for given in [*small, *map(loaded.values.as_input, filter(None, built))]:
        loaded.read(given)
        answer = loaded.answer(given)
        assert answer not in (b"null\n", b"None\n") and loaded.accepts(given, answer, answer)


def test_every_entry_is_found_by_its_number_and_keeps_its_answer_out_of_the_checker():
    for entry in ENTRIES:
        assert entry_numbered(entry.judge, entry.number).name == entry.name
        assert entry_named_in(entry.checker).name == entry.name
        names = Loaded(entry).names
        assert names.keys() & {"solution", *FUNCTIONS} <= {"accept"}, entry.name
        assert "submitkit" not in entry.checker + entry.answer, entry.name


def test_an_entry_calls_a_verdict_unnoticed_only_if_an_accepted_solution_gets_it():
    rows = (PROJECT / "tests/benchmarks/flawed.txt").read_text("utf-8").splitlines()
    known = {(row.split()[0], row.split()[2]) for row in rows}
    claimed = {(one.name, verdict) for one in ENTRIES for verdict in one.unnoticed}
    assert claimed and claimed <= known


PARTS = '''"""A title"""

import math
from functools import cache, reduce

from submitkit.catalogue import X

EFFICIENCY_TEST = True
# Both need this.
LOW, HIGH = 1, 9


def describe(x: X) -> None:
    x.int(LOW, top())


@cache
def top() -> int:
    return HIGH  # A remark.


def solution(n: int) -> int:
    return reduce(math.gcd, [n, HIGH])
'''


def test_each_part_has_only_what_it_uses(tmp_path):
    (tmp_path / "programmers_7.py").write_text(PARTS)
    entry = Entry(tmp_path / "programmers_7.py")
    assert entry.has_efficiency_test and entry.parameters == ["n"]
    for text in "import cache\n", "# Both need this.\nLOW", "(x)", "@cache\ndef", "# A remark.":
        assert text in entry.checker
    assert not any(word in entry.checker for word in ("math", "reduce", "title", "EFFICIENCY"))
    assert "cache" not in entry.answer and Loaded(entry).answer(b"6\n") == b"3\n"
