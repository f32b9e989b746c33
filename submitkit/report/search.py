"""The report on the small inputs: what the search found, or what its pass is worth."""

import math

from submitkit.checks.finding import Finding
from submitkit.checks.large_answers import failure_note
from submitkit.checks.small import Searched, Stage
from submitkit.core.notes import Reason, note
from submitkit.core.results import Result
from submitkit.referee.checker import Checker
from submitkit.referee.referee import Referee
from submitkit.report import cases
from submitkit.report.console import Console, command
from submitkit.report.excerpt import counted, lines_named, listed, quoted
from submitkit.search.engine import Summary
from submitkit.search.stream import OPENING

NEARLY_ALL = 19  # inputs that are dropped for each one that is kept


def outcome(out: Console, referee: Referee, searched: Searched, finding: Finding) -> None:
    problem, reference = referee.problem, referee.reference
    first = searched.stages[0].generator
    if first is not referee.checker and first.is_draft:
        draft = command("draft", problem.name)
        out.note(f"inputs are drafted from the samples; `{draft}` writes the generator down")
    if samples := searched.unchecked_samples:
        out.warning(f"the reference is too slow to be checked on {listed(samples, 5)}")
    if reference.is_the_solution:
        out.warning(f"{reference.name} is the same as the solution: agreeing proves nothing")
    if why := referee.solution.workers.why_slow:
        out.note(why)
    for stage in searched.stages:
        if not stage.is_past_max_size:
            _slow_reference(out, stage)
            _weak_generator(out, referee, stage)
        if finding.result and stage.summary.failure:
            _failure(out, referee, stage, finding.result, finding)
        elif stage.is_past_max_size and not stage.summary.interrupted:
            _past_max_size(out, referee, stage.summary)
        else:
            _no_failure(out, referee, stage)
    if lines := searched.unreached_lines:
        title = f"no input reached {lines_named(lines, 20)} of {problem.source.name}:"
        out.block(title, [quoted(problem.source.text, line) for line in lines[:5]], indent=2)


def _name(generator: Checker) -> str:
    if generator.is_bold:
        return "bold draft"
    return "draft" if generator.is_draft else "stress"


def _slow_reference(out: Console, stage: Stage) -> None:
    summary, top = stage.summary, stage.generator.max_size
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
        least, most = min(sizes), max(sizes)
        span = f"size {least}" if least == most else f"sizes {least} to {most}"
        out.warning(
            f"the reference ran out of time on {counted(len(sizes), 'input')} of {span} (of {top}),"
            " which went untested"
        )


def _weak_generator(out: Console, referee: Referee, stage: Stage) -> None:
    summary, name, top = stage.summary, stage.generator.name, stage.generator.max_size
    maker = "describe" if stage.generator.maker == "describe" else "generate"
    if not summary.is_repeatable:
        out.warning(
            f"{name}: {maker} draws from something other than rng or the random module,"
            " so the seed does not repeat this run and a failure may not shrink"
        )
    if summary.is_cut_short:
        return
    if summary.illegal_failures:
        inputs = counted(summary.illegal_failures, "input")
        out.warning(f"{name}: {inputs} did not count, as with one where {summary.why_illegal}")
    if summary.illegal > NEARLY_ALL * summary.tried > 0:
        out.warning(
            f"{referee.checker.name} dropped {summary.illegal:,} inputs and kept {summary.tried:,},"
            " which may be only the simplest; bounds in its calls would waste none"
        )
    if summary.tried < OPENING and not summary.ran_dry:
        reach = f" up to size {summary.largest} of {top}," if stage.generator.has_sizes else ""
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
    out: Console, referee: Referee, stage: Stage, result: Result, finding: Finding
) -> None:
    summary, problem, kept = stage.summary, referee.problem, finding.kept
    is_sample = kept is not None and kept.suffix == ".in"
    cases.case(
        out, referee, result, name=kept.stem if kept and is_sample else _name(stage.generator)
    )
    so_far = " so far" if summary.interrupted else ""
    out.note(f"the smallest found{so_far}, after {_effort(summary)}")
    if kept:
        cases.kept(out, problem, kept)
    if stage.is_past_max_size and result.is_wrong_answer:
        cases.beyond_small(out, referee)
    cases.doubt(out, referee, stage.generator, result)
    if kept and not is_sample and result.failed and result.case.expected is not None:
        cases.to_keep(out, problem, kept)
    if summary.dropped:
        out.note(f"the reference crashed or stalled on {counted(summary.dropped, 'other')}")


def _past_max_size(out: Console, referee: Referee, summary: Summary) -> None:
    if summary.tried:
        extent = f"; random ones up to size {summary.largest:,}", "dim"
        out.line(("  AC  ", "bold green"), f"{'climb':<11}", _effort(summary), extent)
    if summary.stalled:
        too_slow = note(Reason.REFERENCE_TOO_SLOW, reference=referee.reference.name)
        cases.remark(out, referee.problem, too_slow)
    elif summary.complaint:
        cases.remark(out, referee.problem, failure_note(summary.complaint))


def _no_failure(out: Console, referee: Referee, stage: Stage) -> None:
    name, summary = _name(stage.generator), stage.summary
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
    generator, summary, (size, count) = stage.generator, stage.summary, stage.summary.coverage
    if generator.is_bold:
        return "smaller sizes, larger values, fewer rules"
    if generator.is_draft:
        return "like the samples"
    if not generator.has_sizes:
        return f"from {generator.name}"
    words = f"random ones up to size {summary.largest}"
    if size:
        every = f"all {counted(count, 'input')} up to size {size}"
        words = every if size >= summary.largest else f"{every}, and {words}"
    return f"{words}; there was nothing new to try" if summary.ran_dry else words
