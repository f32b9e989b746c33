"""The report on the small inputs: what the search found, or what its pass is worth."""

import math
from collections.abc import Iterator

from submitkit.checks.finding import Finding
from submitkit.checks.large_answers import failure_note
from submitkit.checks.small import Searched, Stage
from submitkit.core.notes import Reason, note
from submitkit.core.results import Verdict
from submitkit.referee.checker import Checker
from submitkit.referee.referee import Referee
from submitkit.report import cases, doubts
from submitkit.report.console import Console, command
from submitkit.report.excerpt import lines_named, listed, quoted
from submitkit.search.engine import Summary
from submitkit.search.stream import OPENING
from submitkit.translation import tr, tr_count

NEARLY_ALL = 19  # inputs that are dropped for each one that is kept


def outcome(
    out: Console, referee: Referee, searched: Searched, finding: Finding, verb: str
) -> None:
    has_passing_rows = out.is_verbose or verb != "copy"
    problem, reference = referee.problem, referee.reference
    first = searched.stages[0].generator
    if first is not referee.checker and first.is_draft:
        words = tr("the inputs are guessed from the samples; to see and correct the guess")
        out.step(words, command("draft", problem.name))
    if samples := listed(searched.unchecked_samples, 5):
        out.warning(tr("the reference is too slow to be checked on {samples}", samples=samples))
    if reference.is_the_solution:
        words = tr(
            "{file} is the same as the solution: agreeing proves nothing", file=reference.name
        )
        out.warning(words)
    if has_passing_rows and (why := referee.solution.workers.why_slow):
        out.note(why)
    for stage in searched.stages:
        if not stage.is_past_max_size:
            for warning in *_slow_reference(stage), *_weak_generator(referee, stage):
                out.warning(warning)
        if finding.result and stage.summary.failure:
            _failure(out, referee, stage, finding, has_seed=out.is_verbose or verb == "stress")
        elif stage.is_past_max_size and not stage.summary.interrupted:
            _past_max_size(out, referee, stage.summary)
        elif has_passing_rows or stage.summary.interrupted:
            _no_failure(out, referee, stage)
    if lines := searched.unreached_lines:
        title = tr(
            "no input reached {lines} of {file}:",
            lines=lines_named(lines, 20),
            file=problem.source.name,
        )
        quotes = [quoted(problem.source.text, line) for line in lines[:5]]
        out.block(title, quotes if has_passing_rows else quotes[:1], indent=2)


def _name(generator: Checker) -> str:
    return tr("guessed") if generator.is_draft else tr("generated")


def _slow_reference(stage: Stage) -> Iterator[str]:
    summary, top = stage.summary, stage.generator.max_size
    if summary.top < top:
        yield tr(
            "the reference ran out of time above size {size}, so sizes stayed there",
            size=summary.top,
        )
    if summary.ceiling < math.inf:
        yield tr(
            "the reference ran out of time on large values, so they stayed among the {count:,}"
            " smallest of their range",
            count=summary.ceiling,
        )
    if sizes := summary.stalled:
        yield tr_count(
            "the reference ran out of time on {count:,} input of size {size}, which went untested",
            "the reference ran out of time on {count:,} inputs of size {size} or more, which went"
            " untested",
            len(sizes),
            size=min(sizes),
        )


def _weak_generator(referee: Referee, stage: Stage) -> Iterator[str]:
    summary, name = stage.summary, stage.generator.name
    maker = "describe" if stage.generator.maker == "describe" else "generate"
    if not summary.is_repeatable:
        yield tr(
            "{file}: `{function}` draws from something other than rng or the random module, so the"
            " seed does not repeat this run and a failure may not shrink",
            file=name,
            function=maker,
        )
    if summary.is_cut_short:
        return
    if summary.illegal_failures:
        yield tr_count(
            "{file}: {count:,} input was not legal, and did not count: {why}",
            "{file}: {count:,} inputs were not legal, and did not count; for one: {why}",
            summary.illegal_failures,
            file=name,
            why=summary.why_illegal,
        )
    if summary.illegal > NEARLY_ALL * summary.tried > 0:
        yield tr(
            "{file} dropped {dropped:,} inputs and kept {kept:,}, which may be only the simplest;"
            " bounds in its calls would waste none",
            file=referee.checker.name,
            dropped=summary.illegal,
            kept=summary.tried,
        )
    if summary.tried < OPENING and not summary.ran_dry:
        yield tr_count(
            "only {count:,} input ran, which proves little; give `stress` more --seconds",
            "only {count:,} inputs ran, which proves little; give `stress` more --seconds",
            summary.tried,
        )
    has_answers = referee.reference.has_answers and referee.problem.style.has_answers
    if summary.tried == 1 and summary.ran_dry:
        yield tr("{file}: `{function}` always gives the same input", file=name, function=maker)
    elif summary.tried > 1 and has_answers and not summary.answers_differ:
        yield tr("{file}: every input has the same answer, which proves little", file=name)


def _effort(summary: Summary) -> str:
    return tr_count(
        "{count:,} input in {seconds:.1f} s, seed {seed}",
        "{count:,} inputs in {seconds:.1f} s, seed {seed}",
        summary.tried,
        seconds=summary.seconds,
        seed=summary.seed,
    )


def _failure(
    out: Console, referee: Referee, stage: Stage, finding: Finding, has_seed: bool
) -> None:
    summary, problem, kept, result = stage.summary, referee.problem, finding.kept, finding.result
    assert result
    is_sample = kept is not None and kept.suffix == ".in"
    name = kept.stem if kept and is_sample else _name(stage.generator)
    cases.case(out, referee, result, name, finding.part)
    if summary.interrupted:
        out.note(tr("the smallest found so far ({effort})", effort=_effort(summary)))
    elif has_seed:
        out.note(tr("the smallest found ({effort})", effort=_effort(summary)))
    if kept:
        cases.kept(out, problem, kept, is_slow=result.verdict is Verdict.TLE)
    if stage.is_past_max_size and result.is_wrong_answer:
        doubts.beyond_small(out, referee)
    doubts.about_input(out, referee, stage.generator, result)
    if kept and not is_sample and result.failed and result.case.expected is not None:
        doubts.to_keep(out, problem, kept)
    _left_out(out, summary)


def _past_max_size(out: Console, referee: Referee, summary: Summary) -> None:
    if summary.tried and out.is_verbose:
        extent = tr("random ones up to size {size:,}", size=summary.largest)
        cases.labelled(out, "AC", "green", tr("larger"), f"{_effort(summary)}; {extent}")
    if summary.stalled:
        too_slow = note(Reason.REFERENCE_TOO_SLOW, reference=referee.reference.name)
        cases.remark(out, too_slow)
    elif summary.complaint:
        cases.remark(out, failure_note(summary.complaint))


def _no_failure(out: Console, referee: Referee, stage: Stage) -> None:
    summary = stage.summary
    if summary.interrupted:
        out.line("  " + tr("stopped with no failure confirmed ({effort})", effort=_effort(summary)))
    elif not summary.tried:
        out.note(tr("none of these inputs could be tried ({extent})", extent=_extent(stage)))
    else:
        label = "AC" if referee.reference.checks_answers else tr("ran")
        words = f"{_effort(summary)}; {_extent(stage)}"
        cases.labelled(out, label, "green", _name(stage.generator), words)
        _left_out(out, summary)


def _left_out(out: Console, summary: Summary) -> None:
    if summary.illegal and out.is_verbose:
        out.note(tr("inputs left out for breaking a rule: {count:,}", count=summary.illegal))
    if summary.dropped:
        words = tr(
            "inputs left out as the reference crashed or hung: {count:,}", count=summary.dropped
        )
        out.note(words)


def _extent(stage: Stage) -> str:
    generator, summary, (size, count) = stage.generator, stage.summary, stage.summary.coverage
    if generator.is_bold:
        return tr("smaller sizes, larger values, fewer rules")
    if generator.is_draft:
        return tr("like the samples")
    if not generator.has_sizes:
        return tr("from {file}", file=generator.name)
    if size >= summary.largest:
        return tr("those are all the inputs up to size {size}", size=size)
    if summary.ran_dry:
        return tr("no other could be found up to size {size}", size=summary.largest)
    if size:
        return tr(
            "all {count:,} up to size {size}, and random ones up to {most}",
            count=count,
            size=size,
            most=summary.largest,
        )
    return tr("random ones up to size {size:,}", size=summary.largest)
