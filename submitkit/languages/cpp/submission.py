"""A C++ solution, built and run as its judge would. Nothing in it is repaired."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from submitkit.core.notes import Advice
from submitkit.core.results import Case, Diagnosis, Result, Run, Verdict
from submitkit.errors import CompileError
from submitkit.languages.braces import lines_with
from submitkit.languages.cpp import dialects, lint
from submitkit.languages.cpp.build import (
    LINE_TABLE,
    Build,
    Recipe,
    build,
    furthest,
    runtime,
    static_linking,
)
from submitkit.languages.cpp.checked import CheckedBuild, CheckedExecutable
from submitkit.languages.cpp.compiler import STANDARDS, Compiler
from submitkit.languages.cpp.errors import hints, require_fair_error
from submitkit.languages.language import Task
from submitkit.languages.program import slow_calls, with_file_blamed
from submitkit.process import kit
from submitkit.process.jobs import Exit
from submitkit.translation import tr, tr_count, translatable

if TYPE_CHECKING:
    from submitkit.languages.cpp.language import CppSolution

USUAL_STACK_MEGABYTES = 8  # on Linux
AMPLE_STACK_MEGABYTES = 256  # where the judge's is not known
ZEROES = "-ftrivial-auto-var-init=zero"
ERROR_LINES = 12
CURE = translatable(
    r"write '\n' for endl, and start main with `ios::sync_with_stdio(false); cin.tie(nullptr);`"
)
CURE_WITH_CERR = translatable(
    r"print nothing to cerr, write '\n' for endl, and start main with"
    " `ios::sync_with_stdio(false); cin.tie(nullptr);`"
)


class Submission(CheckedExecutable):
    def __init__(self, task: Task, source: "CppSolution") -> None:
        compiler, self._judges = Compiler(source.name), task.judge.compiler
        self._standards = list(dict.fromkeys(map(compiler.standard_up_to, self._judges.standards)))
        super().__init__(task, compiler, source.name, f"C++{self._standards[0]} ({compiler.name})")
        self._source, self._has_reopened, self._deepest = source, False, 0.0
        self.stack_megabytes = self._judges.stack_megabytes or AMPLE_STACK_MEGABYTES
        if self.stack_megabytes == math.inf:
            self.stack_megabytes = max(task.megabytes, USUAL_STACK_MEGABYTES)

    def compile(self, is_checked: bool = True) -> Iterator[Advice]:
        runtime(self.compiler)  # Both builds need it.
        failures: list[Build] = []
        for standard, recipe in self._recipes():
            if is_checked:
                self.checked = CheckedBuild(self, recipe, self._source.may_be_random)
            if self.checked and not failures:
                self.checked.start()
            made = build(self.compiler, recipe)
            if made.program:
                self.use(made)
                self._standard = standard
                return self._other_standard(standard)
            failures.append(made)
            self.close()
        failure = furthest(failures, self.compiler)
        require_fair_error(failure, self.compiler, self.task.judge, self.name)
        lines = map(self.shortened, failure.first_error[1][:ERROR_LINES])
        raise CompileError(list(lines), list(hints(failure, self.compiler, self.task.judge)))

    def _recipes(self) -> Iterator[tuple[int, Recipe]]:
        """Yield the ways to build that the judge offers, the usual one first."""
        compiler, judges, is_windows = self.compiler, self._judges, self.task.judge.is_windows
        flags = ["-O2", *LINE_TABLE]
        if judges.zeroes_locals and compiler.takes(ZEROES):
            flags.append(ZEROES)
        options = [f"-D{name}" for name in judges.macros] + ["-Wuninitialized"]
        options += dialects.like_another_compiler(compiler.is_clang, judges.is_clang)
        if "atcoder" in judges.libraries and (self._source.path.parent / "atcoder").is_dir():
            options += ["-idirafter", str(self._source.path.parent)]
        prelude = dialects.gnu_helpers(self._source.text)
        if is_windows:
            prelude += dialects.windows_helpers(self._source.text)
        recipe = Recipe("", (), (*options,), prelude, self.task.style.is_called, is_edited=True)
        if judges.is_static and kit.CAN_FORK:  # On Windows, every build is.
            recipe = recipe._replace(linking=static_linking(compiler))
        for meant in dialects.as_on_another_system(self._source.text, is_windows):
            for year in self._standards:
                yield year, recipe._replace(text=meant, flags=(*flags, f"-std={STANDARDS[year]}"))

    def _other_standard(self, standard: int) -> Iterator[Advice]:
        if standard != self._standards[0]:
            what = tr(
                "it does not compile as C++{usual}, so choose C++{standard} when you submit",
                usual=self._standards[0],
                standard=standard,
            )
            yield Advice(what, is_warning=True)

    def _completed(self, run: Run, ended: Exit) -> Run:
        run = super()._completed(run, ended)
        self._has_reopened |= self.notes.has("reopened")
        if not run.failure:
            self._deepest = max(self._deepest, self.notes.number("VmStk:") / 1024)
        untouched = self.notes.globals_megabytes - run.megabytes
        is_notable = self._judges.counts_whole_globals and untouched > 1
        megabytes = untouched if is_notable else 0
        return self.with_overhead(run, ended, self._judges.write_seconds, megabytes)

    def explain(self, diagnosis: Diagnosis, case: Case, run: Run) -> Diagnosis:
        if run.is_too_deep and self.stack_megabytes > kit.MOST_LINKED_STACK_MEGABYTES:
            cause = tr("too deep for this system, but the judge allows more")
            return Diagnosis(Verdict.UNKNOWN, cause)
        is_unread = case.input.strip() and not run.has_read
        is_silent = case.expected and not (run.answer or run.failure)
        is_evident = self._has_reopened or is_unread or is_silent
        if is_evident and re.search(lint.OPENS, self._source.bare_code):
            lines = lines_with(lint.OPENS, self._preprocessed.code)
            return with_file_blamed(diagnosis, self._source.text, lines)
        return diagnosis

    @cached_property
    def _preprocessed(self) -> lint.Preprocessed:
        return lint.preprocess(self.compiler, self.build.recipe._replace(text=self._source.text))

    def advice(self, result: Result) -> Iterator[Advice]:
        run = result.run
        if run.is_too_deep:
            what = tr("the recursion goes too deep, or a local array is too large")
            fix = tr(
                "check that the recursion ends; if it does, rewrite it as a loop, and make large"
                " arrays global"
            )
            yield Advice(what, fix)
        calls = tr_count(
            "{count:,} flush of the output", "{count:,} flushes of the output", run.overhead.calls
        )
        yield from slow_calls(run, self.task, calls, tr(CURE_WITH_CERR if run.prints else CURE))
        if result.verdict is Verdict.MLE and run.overhead.megabytes:
            what = tr(
                "{judge} counts all of a global array, even what is never used",
                judge=self.task.judge.name,
            )
            yield Advice(what, tr("make it no larger than the problem's limits need"))

    def lint(self, samples: Sequence[Result]) -> list[Advice]:
        source, judge = self._source.text, self.task.judge
        return list(lint.examine(self._preprocessed, source, judge, self.build.said))

    def differences(self) -> Iterator[Advice]:
        judge, judges, checked = self.task.judge.name, self._judges, self.checked
        if self._standard < min(judges.standards):
            what = tr(
                "{compiler} has only C++{standard}, and {judge} a newer standard; to update it:"
                " `{command}`",
                compiler=self.compiler.name,
                standard=self._standard,
                judge=judge,
                command=kit.INSTALL_COMPILER,
            )
            yield Advice(what, is_warning=True)
        if self._deepest > USUAL_STACK_MEGABYTES and not judges.stack_megabytes:
            what = tr(
                "it needs {size:.0f} MB of stack, where {usual} is usual",
                size=self._deepest,
                usual=USUAL_STACK_MEGABYTES,
            )
            fix = tr("make large arrays global, and rewrite deep recursion as a loop")
            unchecked = tr("the stack on {judge}", judge=judge)
            yield Advice(what, fix, is_warning=True, unchecked=unchecked)
        if checked is None:
            return
        if checked.program is None:
            what = tr("it does not compile with the compiler's checks turned on")
            yield Advice(what, is_warning=True, unchecked=tr("undefined behaviour"))
        elif not checked.checks_memory:
            what = tr(
                "{compiler} has no sanitizer libraries here, so it checks less",
                compiler=self.compiler.name,
            )
            yield Advice(what, is_warning=True, unchecked=tr("some kinds of undefined behaviour"))
        elif checked.unfinished:
            yield Advice("", unchecked=tr("undefined behaviour on the slowest inputs"))
