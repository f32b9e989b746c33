"""Failures that come and go: by chance, or with the hash seed, which on the judge is random."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from submitkit.core.notes import Reason, note
from submitkit.core.results import Result, Verdict
from submitkit.languages.language import Solution
from submitkit.languages.program import HASH_SEED, RunOptions
from submitkit.referee.referee import Referee

SEEDS = 12  # A coin toss passes them all once in 4,096 times.
OTHERS = range(HASH_SEED + 1, HASH_SEED + 1 + SEEDS)
MOST_RETRIES = 1000
FLAKY, BY_SEED = note(Reason.FLAKY), note(Reason.FLAKY_BY_HASH_SEED)


def seeds_for(source: Solution, samples: int, is_covered: bool) -> range:
    """Return the seeds to try: fewer if nothing points to chance, or another check covers it."""
    shared = OTHERS[: math.ceil(SEEDS / max(1, samples))]
    if source.follows_hash_seed or source.may_be_random:
        return shared if is_covered else OTHERS
    return range(0) if is_covered else shared


def again(
    referee: Referee, earlier: Sequence[Result], seconds: float, seeds: Iterable[int] = OTHERS
) -> Iterator[Result]:
    """Run the same cases under each seed, round after round, for as long as the time allows."""
    deadline = time.monotonic() + seconds
    for seed in seeds:
        for one in earlier:
            if time.monotonic() + one.run.seconds < deadline:
                yield referee.judge(
                    one.case, referee.solution.run(one.case.input, RunOptions(hash_seed=seed))
                )


def until_it_fails(referee: Referee, passed: Result, seconds: float) -> Result:
    for result in again(referee, [passed], seconds, [HASH_SEED] * MOST_RETRIES):
        if not result.passed:
            return replace(result, cause=FLAKY)
    return replace(passed, verdict=Verdict.UNKNOWN, cause=note(Reason.FLAKY_IN_WORKER))


def explained(referee: Referee, failure: Result, repeats: int = 0) -> Result:
    """Mark a failure as flaky if it passes under another seed, or in so many repeats."""

    def passes(seeds: Iterable[int]) -> bool:
        return any(other.passed for other in again(referee, [failure], 0.5, seeds))

    if failure.verdict not in (Verdict.WA, Verdict.RE) or failure.cause == FLAKY:
        return failure
    if referee.problem.source.follows_hash_seed and passes(OTHERS):
        return replace(failure, cause=FLAKY if passes([HASH_SEED] * 3) else BY_SEED)
    return replace(failure, cause=FLAKY) if passes([HASH_SEED] * repeats) else failure


def under_another_seed(referee: Referee, failure: Result) -> Result:
    """Mark a failure as flaky, given that its case has passed under the usual seed."""
    if not failure.failed or failure.cause:
        return failure
    return replace(failure, cause=BY_SEED if referee.problem.source.follows_hash_seed else FLAKY)
