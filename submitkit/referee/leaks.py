"""State that leaks from one test case into another, which shows without any reference.

A test case's answer must be the same alone as among others. But the rows of an input may also be
steps of one story, so this rule is used only where the samples keep to it.
"""

import math
import random
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain
from typing import NamedTuple

from submitkit.core.results import Case, Origin, Run, Verdict
from submitkit.process.worker import Stopped
from submitkit.referee.generators import CheckerGenerator, constants_in
from submitkit.referee.referee import Referee
from submitkit.referee.tester import TIMEOUT
from submitkit.referee.trust import dropped, why_illegal
from submitkit.search.trials import Request

INPUTS, NEW_CASES, GROUPS = 24, 60, 150  # in one round: drawn, taken from those, and put together
ROUNDS = 6
GROUP_SIZES = 2, 2, 3, 5
MOST_SUSPECTS = 3  # that fresh runs do not bear out
SAMPLE_SECONDS = 2  # for the samples' test cases, one at a time
FIRST = re.compile(rb"(?<![0-9])1(?![0-9])")  # as in "Case #1:"
Group = Sequence[str]  # test cases


class Leak(NamedTuple):
    case: Case
    run: Run
    test_cases: Group
    alone: list[bytes]  # the answer to each


class LeakSearch:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._checker = referee, referee.checker
        self._is_counted, self._end = False, ""
        self._alone: dict[str, bytes] = {}  # the answer to each test case

    def samples_agree(self) -> bool:
        """Check that a sample has several test cases, and that each has its answer alone too."""
        samples = [case for case in self._referee.problem.samples if not case.is_counterexample]
        splits = self._checker.ask("test_cases", [case.input for case in samples])
        deadline, has_several = time.time() + SAMPLE_SECONDS, False
        for case, split in zip(samples, splits):
            if split is None:
                continue
            self._is_counted, group, self._end = split
            if len(group) > 1:
                has_several = True
                self._run_alone(group, deadline)
                if not all(one in self._alone for one in group):
                    return False
                alone = [self._alone[one] for one in group]
                if self._compare(case.expected or b"", alone) is not Verdict.AC:
                    return False
        return has_several

    def find(self, seed: int, seconds: float) -> Leak | None:
        rng, deadline, suspects = random.Random(seed), time.time() + seconds, 0
        for test_cases in self._drawn(seed):
            new = [one for one in dict.fromkeys(test_cases) if one not in self._alone]
            self._run_alone(rng.sample(new, min(len(new), NEW_CASES)), deadline)
            known = list(self._alone)
            groups = [rng.choices(known, k=rng.choice(GROUP_SIZES)) for _ in range(GROUPS)]
            differing = sorted(self._differing(groups, deadline), key=lambda one: len("".join(one)))
            for group in differing:
                if leak := self._confirmed(self._smallest(group)):
                    return leak
                if (suspects := suspects + 1) == MOST_SUSPECTS:
                    return None
            if time.time() > deadline:
                break
        return None

    def _drawn(self, seed: int) -> Iterator[list[str]]:
        """Yield the test cases of each round's inputs. The first are the smallest."""
        checker, constants = self._checker, constants_in([self._referee.problem.source.text])
        with closing(CheckerGenerator(checker, checker, seed, constants)) as generator:
            for number in range(ROUNDS):
                size = min(checker.max_size, 2 + number * number)
                generator.send([Request([size], True)] * INPUTS, math.inf)
                texts = [one.text for one in generator.receive() if one.text is not None]
                splits = filter(None, checker.ask("test_cases", texts))
                yield list(chain.from_iterable(group for _, group, _ in splits))

    def _input(self, group: Group) -> bytes:
        count = f"{len(group)}\n" if self._is_counted else ""
        return "".join([count, *group, self._end]).encode()

    def _case(self, group: Group) -> Case:
        is_trusted = not self._checker.is_draft
        return Case("", self._input(group), None, origin=Origin.DESCRIBE, is_trusted=is_trusted)

    def _answers(self, groups: Sequence[Group], deadline: float) -> Iterator[tuple[Group, bytes]]:
        """Yield the groups that there is time for and that run well, each with its answer."""
        solution = self._referee.solution
        while groups:
            inputs = list(map(self._input, groups))
            replies = solution.run_many(inputs, deadline, spread=False)(TIMEOUT)
            for group, reply in zip(groups, replies):
                if not isinstance(reply, Stopped):
                    yield group, reply
            groups = groups[len(replies) :] if time.time() < deadline else []

    def _run_alone(self, test_cases: Group, deadline: float) -> None:
        for [test_case], answer in self._answers([[one] for one in test_cases], deadline):
            self._alone[test_case] = answer

    def _differing(self, groups: Sequence[Group], deadline: float) -> Iterator[Group]:
        for group, answer in self._answers(groups, deadline):
            if self._compare(answer, [self._alone[one] for one in group]) is Verdict.WA:
                yield group

    def _compare(self, together: bytes, alone: Sequence[bytes]) -> Verdict:
        """Compare answers word by word. One that is numbered 1 alone may have its own number."""
        ours, theirs = together.split(), list[bytes]()
        for number, answer in enumerate(alone, 1):
            is_numbered = answer.strip() != b"1"
            for word in answer.split():
                numbered = FIRST.sub(b"%d" % number, word, count=1) if is_numbered else word
                is_own_number = ours[len(theirs) : len(theirs) + 1] == [numbered]
                theirs.append(numbered if is_own_number else word)
        return self._referee.problem.compare(b" ".join(ours), b" ".join(theirs)).verdict

    def _smallest(self, group: Group) -> Group:
        """Leave out test cases for as long as the answers still differ."""
        while len(group) > 2:
            fewer = [[*group[:i], *group[i + 1 :]] for i in range(len(group))]
            if not (found := list(self._differing(fewer, math.inf))):
                break
            group = found[0]
        return group

    def _confirmed(self, group: Group) -> Leak | None:
        """Run everything afresh, and twice, since an answer may depend on chance."""
        cases = [self._case(group), *(self._case([one]) for one in group)]
        inputs = [case.input for case in cases]
        is_refused = any(why_illegal(self._checker, case) for case in cases)
        if is_refused or dropped(self._checker, inputs, "describe"):
            return None
        runs, again = ([self._referee.solution.run(one) for one in inputs] for _ in range(2))
        if any(run.fault or run.answer != other.answer for run, other in zip(runs, again)):
            return None
        alone = [run.answer for run in runs[1:]]
        differs = self._compare(runs[0].answer, alone) is Verdict.WA
        return Leak(cases[0], runs[0], group, alone) if differs else None
