"""A problem: the solution, the samples and the checker that share one name in a workspace."""

from functools import cached_property
from pathlib import Path

from submitkit import judges
from submitkit.problem.case import ACCEPTED, Case, Ruling
from submitkit.problem.header import read_header
from submitkit.problem.rule import Rule
from submitkit.problem.samples import read_samples
from submitkit.problem.source import Source
from submitkit.problem.style import FUNCTION, STDIN
from submitkit.problem.workspace import workspace


class Problem:
    """Each file is read once, so one command never sees two versions of it."""

    def __init__(self, path: Path) -> None:
        self.name, self.root = path.stem, workspace(path.parent)
        self.folder = self.root / "samples" / self.name
        self.checker = self.root / "tests" / "checkers" / f"{self.name}.py"
        self.source = Source(path)
        self.header = header = read_header(self.source)
        judge = judges.of_url(header.url) or judges.of_name(self.name)
        is_called = judge and judge.calls_solution and self.source.defines_solution
        self.style = header.style or (FUNCTION if is_called else STDIN)
        self.python = header.python or (judge.python if judge else None)  # the judge's version
        self.rule = Rule(header.tolerance)

    @cached_property
    def samples(self) -> list[Case]:
        return read_samples(self.folder, self.style)

    def compare(self, answer: bytes, expected: bytes) -> Ruling:
        return ACCEPTED if answer == expected else self.style.compare(answer, expected, self.rule)
