"""`stress`: search for an input that breaks the solution, shrink it, and save it."""

import math
import random
from argparse import Namespace
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from submitkit.commands.test import still_failing
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.problem import samples
from submitkit.problem.case import Case, Judgement
from submitkit.problem.failed import save_failed
from submitkit.problem.problem import Problem
from submitkit.problem.templates import checker_template
from submitkit.problem.workspace import find_solution
from submitkit.report import cases
from submitkit.report import stress as report
from submitkit.report.console import Console
from submitkit.report.excerpt import counted, listed
from submitkit.run.chance import explained
from submitkit.run.checker import Checker
from submitkit.run.generator import CheckerGenerator
from submitkit.run.referee import Referee, open_referee
from submitkit.run.reference import Contradiction
from submitkit.run.tester import HostedTester
from submitkit.run.unreached import new_marks, unreached
from submitkit.search.engine import Plan, Search, Summary

DEFAULT_SECONDS = 10
REPEATS = 3  # of a counterexample, to see whether it comes and goes


def main(options: Namespace, out: Console) -> int:
    problem = Problem(find_solution(options.name))
    plan = Plan(
        seed=random.randrange(1, 10**6) if options.seed is None else options.seed,
        seconds=options.seconds or (math.inf if options.cases else DEFAULT_SECONDS),
        cases=options.cases or math.inf,
        in_turn=options.seed is not None or options.cases is not None,
    )
    with open_referee(problem, options.python, options.against, takes_draft=True) as referee:
        cases.heading(out, referee)
        checker, reference = referee.checker, referee.reference
        if "generate" not in checker.functions and reference.has_answers and problem.samples:
            generators = _drafts(referee, out)
        else:
            checker.require(
                "generate", *([] if checker.source or reference.has_answers else ["slow"])
            )
            generators = [checker]
        known = _first_failing_sample(referee, out)
        try:
            summary = stress(referee, generators, plan, out)
        except (KitError, KeyboardInterrupt) as error:
            if not (known and known.status == 1) or isinstance(error, Contradiction):
                raise
            out.error(str(error) or "interrupted")
            return cases.conclusion(out, problem, 1, f"on {known.case.name}")
        if summary.failure and (summary.failure.status == 1 or not known):
            return summary.failure.status
        if known:
            return cases.conclusion(out, problem, known.status, f"on {known.case.name}")
        still = still_failing(referee, out)
    inputs = counted(
        summary.tried, "drafted input" if generators[0].is_draft else "generated input"
    )
    if not reference.checks_answers:
        inputs = f"the limits on {inputs} (the answers went unchecked)"
    return cases.conclusion(out, problem, 0, inputs + still)


def _first_failing_sample(referee: Referee, out: Console) -> Judgement | None:
    """The search goes on after it, for a smaller one."""
    unsure = None
    for case in referee.problem.samples:
        judgement = referee.judge_sample(case, referee.solution.run(case.input))
        if judgement.status == 1:
            cases.case(out, referee.problem, explained(referee, judgement))
            return judgement
        unsure = unsure or (None if judgement.passed else judgement)
    if unsure:
        cases.case(out, referee.problem, unsure)
    return unsure


def _drafts(referee: Referee, out: Console) -> list[Checker]:
    """A careful one first, since its counterexample is the likelier to be legal."""
    from submitkit.draft.generator import read_samples, write_generator

    problem, reading = referee.problem, read_samples(referee.problem)
    texts = [write_generator(reading, is_bold) for is_bold in (False, True)] if reading else []
    if not any(texts):
        template = checker_template(["generate"], problem.style, problem.source)
        raise KitError(
            f"no shape fits the samples in {shown(problem.folder)}, so no generator can be drafted."
            f" Start {referee.checker.name} from this:\n\n{template}"
        )
    report.drafting(out, problem)
    return [referee.checker.drafted(text) for text in dict.fromkeys(texts) if text]


def stress(referee: Referee, generators: list[Checker], plan: Plan, out: Console) -> Summary:
    """The generators share the plan. Returns the last one's summary, with the inputs of all."""
    if skipped := referee.reference.try_on(referee.problem.samples):
        out.warning(f"the reference is too slow to be checked on {listed(skipped, 5)}")
    if referee.reference.is_the_solution:
        out.warning(
            f"{referee.reference.name} is the same as the solution: agreeing proves nothing"
        )
    marks, tried, seconds = new_marks(referee.solution), 0, 0.0
    with closing(HostedTester(referee, generators[0].is_draft, marks)) as tester:
        for index, generator in enumerate(generators):
            left = len(generators) - index
            share = replace(
                plan,
                seconds=max(0.01, plan.seconds - seconds) / left,
                cases=(plan.cases - tried) / left,
            )
            summary = _search(generator, tester, share, out)
            if not index:
                _require_answers(referee, summary)
            tried, seconds = tried + summary.tried, seconds + summary.seconds
            stage = report.Stage(referee, generator, summary, is_bold=index > 0)
            is_last = summary.failure or summary.interrupted or left == 1 or tried >= plan.cases
            report.weaknesses(out, stage, tester.hosts.hosting if is_last else None)
            _conclude(stage, out)
            if is_last:
                break
    if marks and not summary.failure:
        report.unreached(out, referee.problem.source, unreached(tester.hosts, marks))
    return replace(summary, tried=tried)


def _search(generator: Checker, tester: HostedTester, plan: Plan, out: Console) -> Summary:
    with ExitStack() as workers, out.progress() as progress:

        def new_generator() -> CheckerGenerator:
            return workers.enter_context(closing(CheckerGenerator(generator, plan.seed)))

        return Search(new_generator, tester, plan, progress).run(generator.max_size)


def _require_answers(referee: Referee, summary: Summary) -> None:
    if summary.failure or summary.interrupted:
        return
    name, total = referee.reference.name, summary.tried + summary.dropped
    if summary.is_mostly_dropped:
        raise KitError(
            f"{name} crashes or stalls on {summary.dropped:,} of {total:,} drafted inputs, so the"
            f" draft misses a rule of the problem. Write it into {referee.checker.name}, which"
            " `submitkit draft` starts"
        )
    if not summary.tried:
        raise KitError(f"{name}: too slow to answer any generated input")


def _conclude(stage: report.Stage, out: Console) -> None:
    referee, summary, saved = stage.referee, stage.summary, None
    try:
        if summary.failure:
            saved = summary.saved = _save(referee.problem, summary.failure.case, stage.is_binding)
            summary.failure = explained(referee, summary.failure, REPEATS)
    finally:  # a counterexample that cannot be saved is still worth showing
        report.outcome(out, stage, saved)
    if summary.failure:
        words = "on a drafted input" if stage.generator.is_draft else "on a generated input"
        cases.conclusion(out, referee.problem, summary.failure.status, words)
    elif summary.interrupted:
        raise KeyboardInterrupt


def _save(problem: Problem, case: Case, is_binding: bool) -> Path:
    """As a sample if it is sure to be legal and has an answer, unless it is one already."""
    if not is_binding or case.expected is None:
        return save_failed(problem.folder, case)
    known = samples.by_meaning(problem.folder, problem.style)
    earlier = known.get(problem.style.meaning(case.input.decode()))
    if earlier and earlier.stem.startswith("stress-"):
        return earlier
    return samples.save(problem.folder, "stress", case.input, case.expected)
