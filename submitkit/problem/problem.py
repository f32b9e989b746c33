"""A problem: the solution, the samples and the checker that share one name in a workspace."""

import os
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from submitkit import judges
from submitkit.core.notes import Reason, note
from submitkit.core.results import ACCEPTED, Case, Diagnosis, Verdict
from submitkit.errors import KitError
from submitkit.files import MB, shown
from submitkit.judges.judge import UNKNOWN, Interpreter
from submitkit.problem.header import (
    ANY_CASE,
    DEFAULT_MEGABYTES,
    DEFAULT_SECONDS,
    EXACT,
    MAY_DIFFER,
    read_header,
    unread_lines,
)
from submitkit.problem.page_file import read_page_file
from submitkit.problem.reach import Reach
from submitkit.problem.reading import is_lone_function
from submitkit.problem.rule import Rule
from submitkit.problem.samples import lacks_answer, pairs, read_samples
from submitkit.problem.source import Source
from submitkit.problem.strays import misplaced, stray_samples
from submitkit.problem.style import FUNCTION, STDIN, Style
from submitkit.problem.workspace import Layout

DIFFERS = Diagnosis(Verdict.UNKNOWN, note(Reason.ANSWERS_MAY_DIFFER))
USUAL_TOLERANCE = Decimal("1e-4")


class Problem(Layout):
    """Each file is read once, so one command never sees two versions of it."""

    def __init__(self, path: Path, source: Source | None = None) -> None:
        super().__init__(path)
        self.reference = next(filter(os.path.lexists, self.references), None)
        self.source = source or Source(path)
        page, self._own_header = read_page_file(self.folder), read_header(self.source)
        self.header = header = self._own_header.over(page.header)
        judge = judges.of_url(header.url) or judges.named(page.judge) or judges.of_name(self.name)
        self.judge = judge or UNKNOWN
        self.style = header.style or self._usual_style()
        self.interpreter = self._interpreter()  # the judge's
        # These two are None where neither the header nor the page gives the limit.
        self.time_limit = header.seconds or self.interpreter.seconds(page.time)
        self.memory_limit = self.interpreter.megabytes(page.memory)
        if header.megabytes:
            self.memory_limit = self._allowed(header.megabytes)
        self.seconds = self.time_limit or DEFAULT_SECONDS
        self.megabytes = self.memory_limit or DEFAULT_MEGABYTES
        self._may_have_unseen_rule = page.lacks_statement and EXACT not in header.answers
        self.rule = Rule(header.tolerance, self.judge.spacing, ANY_CASE in header.answers)

    def _usual_style(self) -> Style:
        if self.judge is UNKNOWN and self.source.defines_solution:
            has_input = any(path.stat().st_size > 2 for path, _ in pairs(self.folder).values())
            return FUNCTION if is_lone_function(self.source, has_input) else STDIN
        return FUNCTION if self.judge.calls_solution and self.source.defines_solution else STDIN

    def _interpreter(self) -> Interpreter:
        asked = self.header.python or Interpreter()
        offered = self.judge.pypy if asked.is_pypy else self.judge.cpython
        if offered is None:
            raise KitError(f"{self.source.name}: {self.judge.name} has no PyPy; drop that line")
        return offered._replace(version=asked.version, oldest=None) if asked.version else offered

    def _allowed(self, megabytes: float) -> float:
        """A starter has CPython's limit, which a judge may raise further for PyPy.

        Such a limit comes from a round number, as 288 does from 128. Any other has no allowance in
        it, or has PyPy's already.
        """
        stated = self.judge.cpython.memory.stated_in(megabytes)
        # A stated 16 gives 64, which is more likely to be a limit with no allowance in it.
        is_round = stated in (4, 8) or (stated > 0 and stated % 32 == 0)
        return self.interpreter.memory.of(stated) if is_round else megabytes

    @cached_property
    def answered(self) -> list[Case]:
        return read_samples(self.folder, self.style)

    @cached_property
    def missing_answer(self) -> KitError | None:
        """Of an answer for one of its inputs."""
        for path, answer in pairs(self.folder).values():
            if lacks_answer(answer, self.style):
                return KitError(f"{shown(path)} has no answer; write {shown(answer)} or remove it")
        return None

    @property
    def samples(self) -> list[Case]:
        if self.missing_answer:
            raise self.missing_answer
        return self.answered

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.source, self.style.is_imported)

    @property
    def arguments(self) -> int | None:
        """How many an input must have, if that is known."""
        if not self.style.is_imported:
            return None
        if self.answered:
            return self.style.arguments(self.answered[0].input)
        return len(self.source.parameters) or None

    @property
    def could_use_pypy(self) -> bool:
        pypy = self.judge.pypy
        if pypy is None or self.judge is UNKNOWN or self.interpreter.is_pypy:
            return False
        return self.source.packages <= set(pypy.packages)

    def compare(self, answer: bytes, expected: bytes) -> Diagnosis:
        if answer == expected:
            return ACCEPTED
        diagnosis = self.style.compare(answer, expected, self.rule)
        is_open = diagnosis.verdict is not Verdict.AC and MAY_DIFFER in self.header.answers
        if is_open:
            return DIFFERS
        is_plain = (
            diagnosis == Diagnosis(Verdict.WA) and len(answer) <= MB and not self.rule.tolerance
        )
        return self._under_laxer_rule(answer, expected) if is_plain else diagnosis

    def _under_laxer_rule(self, answer: bytes, expected: bytes) -> Diagnosis:
        """A wrong answer, with a hint if a rule that some statements have would accept it."""

        def is_accepted(laxer: Rule) -> bool:
            return laxer != self.rule and self.style.compare(answer, expected, laxer) == ACCEPTED

        if is_accepted(replace(self.rule, tolerance=USUAL_TOLERANCE)):
            if self._may_have_unseen_rule:
                return Diagnosis(Verdict.UNKNOWN, note(Reason.DECIMALS_MAY_DIFFER))
            return Diagnosis(Verdict.WA, note(Reason.ONLY_DECIMALS_DIFFER))
        if is_accepted(replace(self.rule, any_case=True)):
            if self._may_have_unseen_rule and self.judge.may_ignore_case:
                return Diagnosis(Verdict.UNKNOWN, note(Reason.CASE_MAY_DIFFER))
            return Diagnosis(Verdict.WA, note(Reason.ONLY_CASE_DIFFERS))
        return Diagnosis(Verdict.WA)

    def unread(self) -> Iterator[str]:
        """A warning for each thing that seems meant to count, and does not."""
        yield from unread_lines(self.source, self._own_header)
        yield from stray_samples(self.folder)
        kept = list(filter(os.path.lexists, self.references))
        if not self.style.has_answers:
            answers = [answer for _, answer in pairs(self.folder).values() if answer.exists()]
            for path in *answers, *kept:
                yield f"{shown(path)} is not read: interact judges, and an .in is its hidden data"
        for other in kept[1:]:
            yield f"{shown(other)} is not read, since there is a {kept[0].suffix} beside it"
        for wanted in self.folder, self.checker, self.reference or self.references[0]:
            if not os.path.lexists(wanted):
                yield from misplaced(self.root, wanted)
