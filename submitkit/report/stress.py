"""The report on a stress run: what it found, or what its pass is worth."""

import ast
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from submitkit.files import shown
from submitkit.problem.problem import Problem
from submitkit.problem.source import Source
from submitkit.report import cases
from submitkit.report.console import Console, command
from submitkit.report.excerpt import counted, listed, quoted
from submitkit.run.checker import Checker
from submitkit.run.hosting import Hosting, Tier
from submitkit.run.referee import Referee
from submitkit.search.engine import Summary
from submitkit.search.stream import OPENING

SLOWER = {Tier.FORK: "a forked process", Tier.FRESH: "a new interpreter"}


class Stage(NamedTuple):
    """The search with one generator."""

    referee: Referee
    generator: Checker
    summary: Summary
    is_bold: bool  # a draft that goes well past the samples

    @property
    def is_binding(self) -> bool:
        """Whether its failure is the solution's for certain."""
        failure = self.summary.failure
        return failure is not None and failure.status == 1 and not self.generator.is_draft


def drafting(out: Console, problem: Problem) -> None:
    draft = command("draft", problem.name)
    out.note(f"inputs are drafted from the samples; `{draft}` writes the generator down")


def weaknesses(out: Console, stage: Stage, hosting: Hosting | None) -> None:
    summary, name, top = stage.summary, stage.generator.name, stage.generator.max_size
    if hosting and hosting.tier in SLOWER:
        out.note(f"each input gets {SLOWER[hosting.tier]}, which is slower, as {hosting.why}")
    if summary.top < top:
        out.warning(
            f"the reference ran out of time above size {summary.top}, so sizes stayed there"
        )
    if sizes := summary.stalled:
        span = (
            f"size {sizes[0]}"
            if min(sizes) == max(sizes)
            else f"sizes {min(sizes)} to {max(sizes)}"
        )
        out.warning(
            f"the reference ran out of time on {counted(len(sizes), 'input')} of {span} (of {top}),"
            " which went untested"
        )
    if not summary.is_repeatable:
        out.warning(
            f"{name}: generate draws from something other than rng or the random module,"
            " so the seed does not repeat this run and a failure may not shrink"
        )
    if summary.failure or summary.interrupted:
        return
    if summary.tried < OPENING and not summary.ran_dry:
        out.warning(
            f"only {counted(summary.tried, 'input')} ran, up to size {summary.largest} of {top},"
            " which proves little; give `stress` more --seconds"
        )
    if summary.tried == 1 and summary.ran_dry:
        out.warning(f"{name}: generate always gives the same input")
    elif summary.tried > 1 and stage.referee.reference.has_answers and not summary.answers_differ:
        out.warning(f"{name}: every input has the same answer, which proves little")


def outcome(out: Console, stage: Stage, saved: Path | None) -> None:
    summary, problem = stage.summary, stage.referee.problem
    tried = f"{counted(summary.tried, 'input')} in {summary.seconds:.1f} s, seed {summary.seed}"
    name = "bold draft" if stage.is_bold else "draft" if stage.generator.is_draft else "stress"
    if summary.failure:
        name = saved.stem if saved and saved.suffix == ".in" else name
        cases.case(
            out, problem, replace(summary.failure, case=summary.failure.case._replace(name=name))
        )
        out.note(f"the smallest found{' so far' if summary.interrupted else ''}, after {tried}")
        if saved and saved.suffix == ".in":
            out.line("  saved as ", (shown(saved), "bold"), " and .out, where `test` runs it")
        elif saved:
            cases.kept(out, problem, saved)
        if stage.generator.is_draft:
            what = "goes well past the samples" if stage.is_bold else "is a draft's guess"
            out.warning(f"this input {what}: check that the problem's constraints allow it")
            if summary.dropped:
                out.note(f"the reference crashed or stalled on {counted(summary.dropped, 'other')}")
    elif summary.interrupted:
        out.line(f"  stopped after {tried}, with no failure confirmed")
    elif not summary.tried:
        out.note(f"the reference took none of the {name}'s inputs")
    elif out.has_room():
        label = "AC" if stage.referee.reference.checks_answers else "ok"
        out.line(
            (f"  {label}  ", "bold green"), f"{name:<11}", tried, (f"; {_extent(stage)}", "dim")
        )


def _extent(stage: Stage) -> str:
    summary, (size, count) = stage.summary, stage.summary.coverage
    if stage.generator.is_draft:
        words = "smaller sizes, larger values, fewer rules" if stage.is_bold else "like the samples"
        return (
            f"{words}; the reference refused {summary.dropped:,} more" if summary.dropped else words
        )
    words = f"random ones up to size {summary.largest}"
    if size:
        every = f"all {counted(count, 'input')} up to size {size}"
        words = every if size >= summary.largest else f"{every}, and {words}"
    return f"{words}; generate gave nothing new" if summary.ran_dry else words


def unreached(out: Console, source: Source, statements: list[ast.stmt]) -> None:
    if lines := sorted({node.lineno for node in statements}):
        names = f"line{'s' if lines[1:] else ''} {listed(list(map(str, lines)), 20)}"
        out.block(
            f"no input reached {names} of {source.name}:",
            [quoted(source.text, line) for line in lines[:5]],
            indent=2,
        )
