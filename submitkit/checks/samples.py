"""The checks on a problem's samples."""

from collections.abc import Iterator

from submitkit.checks.context import Context
from submitkit.checks.finding import Check, Finding, outcome_of, skipped
from submitkit.core.notes import Activity, Reason
from submitkit.core.results import Result
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.referee import flaky
from submitkit.referee.oj import run_through_oj
from submitkit.referee.parts import failing_part
from submitkit.referee.referee import Referee
from submitkit.referee.trust import require_legal_samples
from submitkit.translation import tr

SEED_SECONDS, SEED_SECONDS_WITH_SETS = 1, 8  # for the runs under other hash seeds


def check(context: Context) -> Iterator[Finding]:
    referee, problem = context.referee, context.referee.problem
    if not problem.missing_answer:
        _require_something_to_test(referee)
        require_legal_samples(referee.checker)
    # oj starts a launcher for each sample, which doubles the wait; and it holds no dialogue.
    uses_oj = context.command != "watch" and problem.style.has_answers
    has_failed = False
    for case in problem.answered:
        solution = referee.solution
        run = run_through_oj(solution, case.input) if uses_oj else solution.run(case.input)
        result = referee.judge_sample(case, run)
        if not (result.passed or has_failed):
            result, has_failed = flaky.explained(referee, result), True
        yield _finding(Check.SAMPLES, referee, result)
    if problem.missing_answer:
        raise problem.missing_answer


def _require_something_to_test(referee: Referee) -> None:
    problem, checker = referee.problem, referee.checker
    if problem.style.needs:
        checker.require(*([] if problem.samples else ["generate"]))
    if not problem.samples and not (
        checker.has_trusted_inputs and referee.reference.checks_answers
    ):
        raise KitError(
            tr(
                "{folder}: no samples, and nothing passes untested. Add sample-1.in and"
                " sample-1.out there, or `describe` and `slow` to {checker}",
                folder=shown(problem.folder),
                checker=checker.name,
            )
        )


def _finding(kind: Check, referee: Referee, result: Result) -> Finding:
    return Finding(kind, outcome_of(result), result, part=failing_part(referee, result))


def first_failure(context: Context) -> Iterator[Finding]:
    """Yield only the first sample that fails, or else the first that has no verdict."""
    referee, first = context.referee, None
    for case in referee.problem.samples:
        result = referee.judge_sample(case, referee.solution.run(case.input))
        if result.failed:
            first = flaky.explained(referee, result)
            break
        if not result.passed:
            first = first or result
    if first:
        yield _finding(Check.FIRST_FAILING_SAMPLE, referee, first)


def under_other_seeds(context: Context) -> Iterator[Finding]:
    """Run the samples again, since the judge's hash seed is random and decides a set's order."""
    referee, source = context.referee, context.referee.problem.source
    samples = context.sample_results
    # Thousands of generated inputs show chance more surely than these runs, if they are compared.
    is_covered = referee.checker.has_trusted_inputs and referee.reference.can_compare
    has_sets, seeds = source.follows_hash_seed, flaky.seeds_for(source, len(samples), is_covered)
    seconds = SEED_SECONDS_WITH_SETS if has_sets else SEED_SECONDS
    runs, wanted = 0, len(samples) * len(seeds)
    for runs, result in enumerate(flaky.again(referee, samples, seconds, seeds), 1):
        context.progress.busy(Activity.HASH_SEEDS, runs / wanted)
        if not result.passed:
            result = flaky.under_another_seed(referee, result)
            # A compiled program has no such seed, though its answer too may come and go.
            is_compiled = referee.solution.is_compiled
            kind = Check.FIRST_FAILING_SAMPLE if is_compiled else Check.HASH_SEEDS
            yield Finding(kind, outcome_of(result), result)
            return
    if has_sets and runs < wanted // 2:
        tried = runs // len(samples)
        yield skipped(Check.HASH_SEEDS, Reason.FEW_HASH_SEEDS, tried=tried, wanted=flaky.SEEDS)
