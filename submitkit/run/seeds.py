"""The order of a set of strings changes with Python's hash seed, and the judge's seed is random."""

import ast
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from submitkit.problem.case import Judgement, Verdict
from submitkit.problem.reading import identifiers
from submitkit.problem.source import Source
from submitkit.run.program import HASH_SEED
from submitkit.run.referee import Referee

SEEDS = 12  # a coin toss passes them all once in 4,096 times
FLAKY = "it comes and goes with the hash seed, so the answer follows the order of a set"


def has_sets(source: Source) -> bool:
    is_named = identifiers([source.tree]) & {"set", "frozenset", "hash", "keys"}
    has_braces = any(isinstance(node, ast.Set | ast.SetComp) for node in source.nodes)
    return bool(is_named or has_braces or source.broken_line)


def again(referee: Referee, earlier: Sequence[Judgement], seconds: float) -> Iterator[Judgement]:
    """The same cases under other seeds, round after round, for as long as the time allows."""
    deadline = time.monotonic() + seconds
    for seed in range(HASH_SEED + 1, HASH_SEED + 1 + SEEDS):
        for one in earlier:
            if time.monotonic() + one.run.seconds < deadline:
                yield referee.judge(one.case, referee.solution.run(one.case.input, seed))


def explained(referee: Referee, failure: Judgement) -> Judgement:
    """The failure, named for what it is if it depends on the seed."""
    may_depend = failure.verdict in (Verdict.WA, Verdict.RE) and has_sets(referee.problem.source)
    if may_depend and any(other.passed for other in again(referee, [failure], 0.5)):
        return replace(failure, cause=FLAKY)
    return failure
