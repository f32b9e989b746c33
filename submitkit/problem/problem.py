"""A problem: the solution, the samples and the checker that share one name in a workspace."""

import os
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from submitkit import judges
from submitkit.core.header import (
    ANY_CASE,
    DEFAULT_MEGABYTES,
    DEFAULT_SECONDS,
    EXACT,
    MAY_DIFFER,
    Header,
    parse_header,
    unread_lines,
)
from submitkit.core.notes import Note, Reason, note
from submitkit.core.results import ACCEPTED, Case, Diagnosis, Verdict
from submitkit.core.rule import Rule
from submitkit.core.style import FUNCTION, STDIN, Style
from submitkit.errors import KitError
from submitkit.files import MB, shown
from submitkit.judges.judge import UNKNOWN
from submitkit.languages.language import Role, Solution, Task
from submitkit.languages.registry import read_solution
from submitkit.problem.page_file import read_page_file
from submitkit.problem.samples import lacks_answer, pairs, read_samples
from submitkit.problem.strays import misplaced, stray_samples
from submitkit.problem.workspace import Layout
from submitkit.process.worker import HELPER_MEGABYTES
from submitkit.translation import tr

DIFFERS = Diagnosis(Verdict.UNKNOWN, note(Reason.ANSWERS_MAY_DIFFER))
USUAL_TOLERANCE = Decimal("1e-4")


class Problem(Layout):
    """A problem. Each file is read once, so that one command never sees two versions of it."""

    def __init__(self, path: Path, source: Solution | None = None) -> None:
        super().__init__(path)
        self.reference = next(filter(os.path.lexists, self.references), None)
        self.source = source or read_solution(path)
        page = read_page_file(self.folder)
        self._own_header = parse_header(self.source.header, self.source.name)
        self.header = header = self._own_header.over(page.header)
        judge = judges.of_url(header.url) or judges.named(page.judge) or judges.of_name(self.name)
        self.judge = judge or UNKNOWN
        self.style = header.style or self._usual_style()
        try:
            limits = self.source.limits(self.judge, header, page.time, page.memory)
        except KitError as error:
            raise KitError(f"{self.source.name}: {error}") from None
        # These two are None where neither the header nor the page gives the limit.
        self.time_limit, self.memory_limit = limits.seconds, limits.megabytes
        self.memory_remark = limits.memory_remark
        self.seconds = self.time_limit or DEFAULT_SECONDS
        self.megabytes = self.memory_limit or DEFAULT_MEGABYTES
        self._may_have_unseen_rule = page.lacks_statement and EXACT not in header.answers
        self.rule = Rule(header.tolerance, self.judge.spacing, ANY_CASE in header.answers)

    def _usual_style(self) -> Style:
        if self.judge is UNKNOWN and self.source.defines_solution:
            has_input = any(path.stat().st_size > 2 for path, _ in pairs(self.folder).values())
            return FUNCTION if self.source.is_lone_function(has_input) else STDIN
        return FUNCTION if self.judge.calls_solution and self.source.defines_solution else STDIN

    def task(self, role: Role, scratch: Path, interpreter: str | None) -> Task:
        """Return what a program is to be built for. Only the solution is held to the limits."""
        task = Task(
            role,
            self.judge,
            self.style,
            self.header,
            self.seconds,
            self.megabytes,
            scratch,
            interpreter,
        )
        if role is Role.SOLUTION:
            return task
        seconds = max(DEFAULT_SECONDS, self.seconds)
        return task._replace(header=Header(), seconds=seconds, megabytes=HELPER_MEGABYTES)

    @cached_property
    def answered(self) -> list[Case]:
        return read_samples(self.folder, self.style)

    @cached_property
    def missing_answer(self) -> KitError | None:
        """Return an error if one of the sample inputs has no answer."""
        for path, answer in pairs(self.folder).values():
            if lacks_answer(answer, self.style):
                return KitError(
                    tr(
                        "{file} has no answer; write {answer} or remove it",
                        file=shown(path),
                        answer=shown(answer),
                    )
                )
        return None

    @property
    def samples(self) -> list[Case]:
        if self.missing_answer:
            raise self.missing_answer
        return self.answered

    @property
    def checker_parameters(self) -> list[str]:
        return self.style.checker_parameters(self.source.parameters)

    @property
    def arguments(self) -> int | None:
        """Return how many arguments an input must have, if that is known."""
        if not self.style.is_called:
            return None
        if self.answered:
            return self.style.arguments(self.answered[0].input)
        return len(self.source.parameters) or None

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
        """Return WA, with a hint if a rule that some statements have would accept the answer."""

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

    def unread(self) -> Iterator[Note]:
        """Yield a warning for each thing that seems meant to count, and does not."""
        yield from unread_lines(self.source.name, self.source.remarks, self._own_header)
        yield from stray_samples(self.folder)
        kept = list(filter(os.path.lexists, self.references))
        if not self.style.has_answers:
            answers = [answer for _, answer in pairs(self.folder).values() if answer.exists()]
            for path in *answers, *kept:
                yield note(Reason.UNREAD_BY_INTERACT, file=shown(path))
        for other in kept[1:]:
            yield note(Reason.SECOND_REFERENCE, file=shown(other), ending=kept[0].suffix)
        for wanted in self.folder, self.checker, self.reference or self.references[0]:
            if not os.path.lexists(wanted):
                yield from misplaced(self.root, wanted)
