"""The report on a stress run: what it found, or what its pass is worth."""

import ast
import math
from dataclasses import replace
from pathlib import Path

from submitkit.problem.case import Judgement
from submitkit.problem.problem import Problem
from submitkit.problem.source import Source
from submitkit.report import cases, large
from submitkit.report.console import Console, command
from submitkit.report.excerpt import counted, head, listed, quoted
from submitkit.run.checker import Origin
from submitkit.run.large_answers import is_wrong_answer, too_slow
from submitkit.run.referee import Referee
from submitkit.run.stress import Stage, Stressed
from submitkit.run.tester import PATIENCE
from submitkit.run.tiers import Tier
from submitkit.search.engine import Summary
from submitkit.search.stream import OPENING

SLOWER = {Tier.FORK: "a forked process", Tier.FRESH: "a new interpreter"}
NEARLY_ALL = 19  # inputs that are dropped for each one that is kept
NAMES = {Origin.USER: "stress", Origin.DRAFT: "draft", Origin.BOLD_DRAFT: "bold draft"}


def where(stressed: Stressed) -> str:
    return f"on a {_noun(stressed)}"


def tried(stressed: Stressed) -> str:
    return counted(sum(stage.summary.tried for stage in stressed.stages), _noun(stressed))


def _noun(stressed: Stressed) -> str:
    return "drafted input" if stressed.stages[0].generator.is_draft else "generated input"


def stuck(out: Console, problem: Problem, given: bytes) -> None:
    words = f"it seems stuck on this input; the verdict takes up to {problem.seconds:g} s more"
    if problem.seconds > PATIENCE and not out.has_said(words):
        out.block(words, head(given, 5), indent=2)


def outcome(out: Console, referee: Referee, stressed: Stressed, saved: Path | None) -> None:
    problem, hosting = referee.problem, stressed.hosting
    first = stressed.stages[0].generator
    if first is not referee.checker and first.is_draft:
        draft = command("draft", problem.name)
        out.note(f"inputs are drafted from the samples; `{draft}` writes the generator down")
    if stressed.skipped:
        out.warning(f"the reference is too slow to be checked on {listed(stressed.skipped, 5)}")
    if referee.reference.is_the_solution:
        out.warning(
            f"{referee.reference.name} is the same as the solution: agreeing proves nothing"
        )
    if hosting.why:
        out.note(f"each input gets {SLOWER[hosting.tier]}, which is slower, as {hosting.why}")
    for stage in stressed.stages:
        if not stage.is_climb:
            _weaknesses(out, referee, stage)
        if stressed.failure and stage.summary.failure:
            _failure(out, referee, stage, stressed.failure, saved)
        elif stage.is_climb and not stage.summary.interrupted:
            _climb(out, referee, stage.summary)
        else:
            _no_failure(out, referee, stage)
    _unreached(out, problem.source, stressed.unreached)


def _weaknesses(out: Console, referee: Referee, stage: Stage) -> None:
    summary, name, top = stage.summary, stage.generator.name, stage.generator.max_size
    maker = "describe" if stage.generator.maker == "describe" else "generate"
    if summary.top < top:
        out.warning(
            f"the reference ran out of time above size {summary.top}, so sizes stayed there"
        )
    if summary.ceiling < math.inf:
        out.warning(
            f"the reference ran out of time on large values, so they stayed among the"
            f" {summary.ceiling:,} smallest of their range"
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
            f"{name}: {maker} draws from something other than rng or the random module,"
            " so the seed does not repeat this run and a failure may not shrink"
        )
    if summary.failure or summary.interrupted:
        return
    if summary.unfit:
        inputs = counted(summary.unfit, "input")
        out.warning(f"{name}: {inputs} did not count, as with one where {summary.why_unfit}")
    if summary.illegal > NEARLY_ALL * summary.tried > 0:
        out.warning(
            f"{referee.checker.name} dropped {summary.illegal:,} inputs and kept {summary.tried:,},"
            " which may be only the simplest; bounds in its calls would waste none"
        )
    if summary.tried < OPENING and not summary.ran_dry:
        reach = f" up to size {summary.largest} of {top}," * stage.generator.has_sizes
        out.warning(
            f"only {counted(summary.tried, 'input')} ran,{reach}"
            " which proves little; give `stress` more --seconds"
        )
    has_answers = referee.reference.has_answers and referee.problem.style.has_answers
    if summary.tried == 1 and summary.ran_dry:
        out.warning(f"{name}: {maker} always gives the same input")
    elif summary.tried > 1 and has_answers and not summary.answers_differ:
        out.warning(f"{name}: every input has the same answer, which proves little")


def _effort(summary: Summary) -> str:
    return f"{counted(summary.tried, 'input')} in {summary.seconds:.1f} s, seed {summary.seed}"


def _failure(
    out: Console, referee: Referee, stage: Stage, failure: Judgement, saved: Path | None
) -> None:
    generator, summary, problem = stage.generator, stage.summary, referee.problem
    name = saved.stem if saved and saved.suffix == ".in" else NAMES[generator.origin]
    cases.case(out, problem, replace(failure, case=failure.case._replace(name=name)))
    out.note(
        f"the smallest found{' so far' if summary.interrupted else ''}, after {_effort(summary)}"
    )
    if saved:
        cases.kept(out, problem, saved)
    if stage.is_climb and is_wrong_answer(failure):
        large.beyond_small(out, referee)
    cases.doubt(out, referee, generator.origin, failure)
    if (
        saved
        and saved.suffix != ".in"
        and failure.status == 1
        and failure.case.expected is not None
    ):
        cases.to_keep(out, problem, saved)
    if summary.dropped:
        out.note(f"the reference crashed or stalled on {counted(summary.dropped, 'other')}")


def _climb(out: Console, referee: Referee, summary: Summary) -> None:
    if summary.tried:
        extent = f"; random ones up to size {summary.largest:,}", "dim"
        out.line(("  AC  ", "bold green"), f"{'climb':<11}", _effort(summary), extent)
    large.gave_up(out, too_slow(referee.reference) if summary.stalled else summary.complaint)


def _no_failure(out: Console, referee: Referee, stage: Stage) -> None:
    name, summary = NAMES[stage.generator.origin], stage.summary
    if summary.interrupted:
        out.line(f"  stopped after {_effort(summary)}, with no failure confirmed")
    elif not summary.tried:
        out.note(f"none of the {name}'s inputs could be tried")
    else:
        label = "AC  " if referee.reference.checks_answers else "ran "
        rule = "legal" if "legal" in referee.checker.functions else "describe"
        refused = {rule: summary.illegal, "the reference": summary.dropped}
        words = [_extent(stage), *(f"{who} refused {n:,} more" for who, n in refused.items() if n)]
        extent = "".join(f"; {one}" for one in words)
        out.line((f"  {label}", "bold green"), f"{name:<11}", _effort(summary), (extent, "dim"))


def _extent(stage: Stage) -> str:
    summary, (size, count) = stage.summary, stage.summary.coverage
    if stage.generator.is_draft:
        is_bold = stage.generator.origin is Origin.BOLD_DRAFT
        return "smaller sizes, larger values, fewer rules" if is_bold else "like the samples"
    if not stage.generator.has_sizes:
        return f"from {stage.generator.name}"
    words = f"random ones up to size {summary.largest}"
    if size:
        every = f"all {counted(count, 'input')} up to size {size}"
        words = every if size >= summary.largest else f"{every}, and {words}"
    return f"{words}; there was nothing new to try" if summary.ran_dry else words


def _unreached(out: Console, source: Source, statements: list[ast.stmt]) -> None:
    if lines := sorted({node.lineno for node in statements}):
        names = f"line{'s' if lines[1:] else ''} {listed(list(map(str, lines)), 20)}"
        out.block(
            f"no input reached {names} of {source.name}:",
            [quoted(source.text, line) for line in lines[:5]],
            indent=2,
        )
