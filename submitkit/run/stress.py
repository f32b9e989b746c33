"""A stress run: which generators it uses, how they share the time, and how far it climbs."""

import ast
import math
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import NamedTuple

from submitkit.draft.refusal import Unread
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.problem.case import Judgement
from submitkit.problem.templates import checker_template
from submitkit.run.chance import explained
from submitkit.run.checker import Checker, Origin
from submitkit.run.generator import CheckerGenerator, numbers_in
from submitkit.run.generator_program import GeneratorProgram
from submitkit.run.ladder import Ladder
from submitkit.run.promise import under_promise
from submitkit.run.referee import Referee
from submitkit.run.tester import HostedTester
from submitkit.run.tiers import Hosting
from submitkit.run.unreached import unreached
from submitkit.search import climb
from submitkit.search.engine import Plan, Search, Summary, Watcher

REPEATS = 3  # of a counterexample, to see whether it comes and goes
CLIMB_SHARE = 0.25  # of the time, which is added to it
STALL_SHARE = 0.4  # of the time, for drafted inputs on which the reference never ends


class Stage(NamedTuple):
    """The search with one generator."""

    generator: Checker
    summary: Summary
    is_climb: bool = False


class Stressed(NamedTuple):
    stages: list[Stage]
    failure: Judgement | None
    skipped: list[str]  # the samples that the reference is too slow for
    hosting: Hosting
    unreached: list[ast.stmt]
    is_slow: bool  # the reference is not for large inputs


def choose_generators(referee: Referee, script: str | None) -> list[Checker]:
    """The user's; or two drafts, of which the first's find is the likelier to be legal."""
    if script is not None:
        return [GeneratorProgram(referee.checker, script)]
    problem, checker, has_answers = referee.problem, referee.checker, referee.reference.has_answers
    if "generate" in checker.functions or not (has_answers and problem.samples):
        checker.require("generate", *([] if checker.source or has_answers else ["slow"]))
        return [checker]
    from submitkit.draft.drafts import drafts

    try:
        texts = dict.fromkeys(drafts(problem))
    except Unread as why:
        raise KitError(
            f"no shape fits the samples in {shown(problem.folder)} ({why}), so no generator can"
            f" be drafted. Start {checker.name} from this:\n\n"
            + checker_template(["describe"], problem.style, problem.source)
        ) from None
    return list(map(checker.drafted, texts, (Origin.DRAFT, Origin.BOLD_DRAFT)))


def stress(
    referee: Referee,
    generators: list[Checker],
    plan: Plan,
    watcher: Watcher,
    climbs: bool = False,
) -> Stressed:
    skipped, stages = referee.reference.try_on(referee.problem.samples), list[Stage]()
    whole = plan = replace(plan, is_guess=generators[0].is_draft)
    with closing(HostedTester(referee, STALL_SHARE if plan.is_guess else math.inf)) as tester:
        for left, generator in zip(range(len(generators), 0, -1), generators):
            share = replace(plan, seconds=max(0.01, plan.seconds) / left, cases=plan.cases / left)
            summary = _search(referee, generator, tester, share, watcher, generator.max_size)
            stages.append(Stage(generator, summary))
            plan = replace(
                plan, seconds=plan.seconds - summary.seconds, cases=plan.cases - summary.tried
            )
            if summary.failure or summary.interrupted or plan.cases <= 0:
                break
            _require_answers(referee, stages[0].summary)
        is_slow = bool(skipped) or summary.lacks_answers or summary.is_capped(generator.max_size)
        is_slow = is_slow and not referee.reference.is_for_all_sizes
        if climbs and not (is_slow or summary.failure or summary.interrupted):
            stages += _climb(referee, tester, whole, watcher)
            summary = stages[-1].summary
            is_slow = summary.lacks_answers
    failure = summary.failure and explained(referee, summary.failure, REPEATS)
    if failure:
        is_described = stages[-1].generator.maker == "describe"
        case = failure.case._replace(is_trusted=not plan.is_guess, is_described=is_described)
        failure = under_promise(referee.reference, replace(failure, case=case))
    is_over = failure or summary.interrupted
    lines = [] if is_over else unreached(tester.hosts, referee.problem.reach)
    return Stressed(stages, failure, skipped, tester.hosts.hosting, lines, is_slow)


def _climb(referee: Referee, tester: HostedTester, plan: Plan, watcher: Watcher) -> list[Stage]:
    """Only a `describe` knows which larger inputs are legal."""
    checker = referee.checker
    top = min(climb.TOP, Ladder(checker).top) if checker.maker == "describe" else 0
    if top <= checker.max_size:
        return []
    plan = replace(plan, seconds=CLIMB_SHARE * plan.seconds, above=checker.max_size, overtime=0)
    tester.stop_waiting()
    try:
        with referee.reference.waiting(referee.reference.patience):
            summary = _search(referee, checker, tester, plan, watcher, top)
    except KitError as error:  # an `accept` can be a brute force too
        summary = Summary(plan.seed, top, complaint=str(error))
    return [Stage(checker, summary, is_climb=True)]


def _search(
    referee: Referee,
    generator: Checker,
    tester: HostedTester,
    plan: Plan,
    watcher: Watcher,
    top: int,
) -> Summary:
    numbers = numbers_in([referee.problem.source.text, referee.reference.text])
    with ExitStack() as workers:

        def new_generator() -> CheckerGenerator:
            made = CheckerGenerator(generator, referee.checker, plan.seed, numbers)
            return workers.enter_context(closing(made))

        return Search(new_generator, tester, plan, watcher).run(top)


def _require_answers(referee: Referee, summary: Summary) -> None:
    name, total = referee.reference.name, summary.tried + summary.dropped
    if summary.is_mostly_dropped:
        raise referee.checker.fault(
            f"{name} crashes or stalls on {summary.dropped:,} of {total:,} drafted inputs, so the"
            f" draft misses a rule of the problem. Write it into {referee.checker.name}, which"
            f" `submitkit draft {referee.problem.name}` starts"
        )
    if summary.unfit and not summary.tried:
        raise referee.checker.fault(
            f"{referee.checker.name}: no input that was made is legal; {summary.why_unfit}"
        )
    if summary.illegal and not summary.tried:
        who = "legal" if "legal" in referee.checker.functions else "describe"
        raise KitError(
            f"{referee.checker.name}: {who} refuses all {summary.illegal:,} inputs that were made"
        )
    if not summary.tried:
        raise KitError(f"{name}: too slow to answer any generated input")
