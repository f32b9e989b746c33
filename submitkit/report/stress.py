"""The report on a stress run: what it found, or what its pass is worth."""

from dataclasses import replace
from pathlib import Path

from submitkit.files import shown
from submitkit.report import cases
from submitkit.report.console import Console
from submitkit.report.excerpt import counted
from submitkit.run.checker import Checker
from submitkit.run.hosting import Hosting, Tier
from submitkit.search.engine import Summary
from submitkit.search.stream import OPENING

SLOWER = {Tier.FORK: "a forked process", Tier.FRESH: "a new interpreter"}


def weaknesses(out: Console, checker: Checker, summary: Summary, hosting: Hosting) -> None:
    if hosting.tier in SLOWER:
        out.note(f"each input gets {SLOWER[hosting.tier]}, which is slower, as {hosting.why}")
    if summary.top < checker.max_size:
        out.warning(
            f"the reference ran out of time above size {summary.top}, so the search stayed there"
        )
    if summary.tried < OPENING and not (summary.failure or summary.ran_dry or summary.interrupted):
        out.warning(
            f"only {counted(summary.tried, 'input')} ran, up to size {summary.largest} of"
            f" {checker.max_size}, which proves little; give `stress` more --seconds"
        )
    if not summary.is_repeatable:
        out.warning(
            f"{checker.name}: generate draws from something other than rng or the random module,"
            " so the seed does not repeat this run and a failure may not shrink"
        )
    if summary.failure is None and summary.tried == 1 and summary.ran_dry:
        out.warning(f"{checker.name}: generate always gives the same input")
    elif summary.failure is None and summary.tried > 1 and not summary.answers_differ:
        out.warning(f"{checker.name}: every input has the same answer, which proves little")


def outcome(out: Console, checker: Checker, summary: Summary, saved: Path | None) -> None:
    tried = f"{counted(summary.tried, 'input')} in {summary.seconds:.1f} s, seed {summary.seed}"
    if summary.failure:
        named = summary.failure.case._replace(name=saved.stem if saved else "stress")
        cases.case(out, checker.problem, replace(summary.failure, case=named))
        out.note(f"the smallest found{' so far' if summary.interrupted else ''}, after {tried}")
        if saved:
            out.line("  saved as ", (shown(saved), "bold"), " and .out, where `test` runs it")
    elif summary.interrupted:
        out.line(f"  stopped after {tried}, with no failure confirmed")
    elif out.has_room():
        size, count = summary.coverage
        covered = f"all {counted(count, 'input')} up to size {size}" if size else "no size in full"
        more = f"; covered {covered}" + ("; generate gave nothing new" if summary.ran_dry else "")
        out.line(("  AC  ", "bold green"), f"{'stress':<11}", tried, (more, "dim"))
