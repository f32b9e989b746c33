"""One stress run: distrust the checker, search, confirm, shrink, confirm again."""

import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.problem.verdict import Result, Verdict
from submitkit.process.pool import cores
from submitkit.run.checker import Reference
from submitkit.run.referee import Referee
from submitkit.search.inputs import Generator, Made
from submitkit.search.passes import halves
from submitkit.search.shrink import Shrinker
from submitkit.search.stream import Coverage, Stream
from submitkit.search.trial import PATIENCE, Outcome, Trial

SHRINK_SECONDS = 4  # at least, however late the failure is found
SPREAD_SECONDS = 0.5  # a run that lasts this long repays starting the solution on more cores
HOSTS = 4  # at most, since each may fill the memory limit


@dataclass(frozen=True)
class Plan:
    seed: int
    seconds: float
    cases: float
    against: str | None = None
    in_turn: bool = True  # the solution gets the inputs strictly one after another


@dataclass
class Findings:
    seed: int
    tried: int = 0
    seconds: float = 0
    coverage: Coverage = Coverage()
    ran_dry: bool = False  # the generator has nothing new
    interrupted: bool = False
    failure: Result | None = None
    warnings: list[str] = field(default_factory=list)


Progress = Callable[[float, str], None]  # the share that is done, and a few words


class Search:
    def __init__(self, referee: Referee, plan: Plan, progress: Progress) -> None:
        self.referee, self.plan, self.progress = referee, plan, progress
        self.findings = Findings(plan.seed)
        self._answers: set[bytes] = set()
        self._shrinker: Shrinker | None = None

    def run(self) -> Findings:
        checker = self.referee.checker
        checker.require("generate", *(["slow"] if self.plan.against is None else []))
        self.reference = Reference(checker, self.plan.against)
        self.stream = Stream(Generator(checker, self.plan.seed), checker.max_size, self.plan.seed)
        self.trial = Trial(self.referee, self.reference)
        with contextlib.closing(self.trial):
            self._try_reference_on_samples()
            self._start = time.time()
            self._deadline = self._start + self.plan.seconds
            try:
                self._search()
            except KeyboardInterrupt:
                self.findings.interrupted = True
                if self._shrinker and not self._shrinker.best.timed_out:
                    self._confirm(self._shrinker.best)
        self.findings.seconds = time.time() - self._start
        self._warn_of_a_weak_checker()
        return self.findings

    def _try_reference_on_samples(self) -> None:
        problem, skipped = self.referee.problem, list[str]()
        for case in sorted(problem.samples, key=lambda case: len(case.input)):
            answers: list[bytes] = []
            if len(skipped) < 2:  # the rest are longer still
                self.reference.send([case.input])
                answers, _ = self.reference.receive()
            if not answers:
                skipped.append(case.name)
                continue
            pair = answers[0], case.expected or b""
            [(verdict, _)] = self.referee.compare([(case.input, *pair)])
            if verdict is not Verdict.AC:
                ours, theirs = (text.decode().strip() for text in pair)
                raise KitError(
                    f"{self.reference.name}: the slow answer contradicts"
                    f" {shown(problem.folder / case.name)}.out; correct the one that is wrong\n"
                    f"    slow answer: {ours!r:.200}\n    the sample:  {theirs!r:.200}"
                )
        if skipped:
            names = ", ".join(skipped[:5]) + ", …" * (len(skipped) > 5)
            self.findings.warnings.append(f"the slow answer is too slow to be checked on {names}")

    def _search(self) -> None:
        for batch in self.stream.rounds(self._deadline):
            if not self.plan.in_turn and time.time() > self._start + SPREAD_SECONDS:
                self.trial.use_hosts(min(cores(), HOSTS))
            if self._try(batch):
                break
        else:
            self.findings.ran_dry = True
        self.findings.coverage = self.stream.coverage
        if not self.findings.tried:
            raise KitError(f"{self.reference.name}: too slow to answer any generated input")

    def _try(self, batch: list[Made]) -> bool:
        """Whether the search is over."""
        findings, plan = self.findings, self.plan
        batch = [made for made in batch if made.size <= self.stream.top]
        wanted = batch[: int(min(len(batch), plan.cases - findings.tried))]
        outcomes = self.trial.each(wanted, self._deadline, self.stream.prepare)
        for done, outcome in enumerate(outcomes, 1):
            if outcome.late:
                if outcome.made.size == 1:
                    raise outcome.late
                self.stream.top = outcome.made.size - 1
                return self._is_out_of_time() or self._try(batch[done:])
            findings.tried += 1
            if len(self._answers) < 2:
                self._answers.add(outcome.expected)
            if outcome.failed and self._pursue(outcome):
                return True
            if done % 32 == 1 or findings.tried < 2000:
                share = max((time.time() - self._start) / plan.seconds, findings.tried / plan.cases)
                self.progress(share, f"{findings.tried:,} inputs")
        return findings.tried >= plan.cases or self._is_out_of_time()

    def _is_out_of_time(self) -> bool:
        return self.findings.tried > 0 and time.time() > self._deadline

    def _confirm(self, suspect: Outcome) -> Outcome | None:
        self.progress(1, "confirming in a fresh interpreter")
        outcome = self.trial.confirm(suspect)
        if outcome.failed:
            self.findings.failure = outcome.result
        return outcome if outcome.failed else None

    def _pursue(self, suspect: Outcome) -> bool:
        """Whether the suspicion leads to a confirmed failure, which is then shrunk."""
        self.trial.use_hosts(1)
        # Confirming a timeout takes the whole limit, so under a long one it is shrunk first.
        postponed = suspect.timed_out and self.trial.limit > PATIENCE and not suspect.result
        start = suspect if postponed else self._confirm(suspect)
        began = time.time()
        deadline = began + max(SHRINK_SECONDS, min(self._deadline - began, 60))
        if start and start.timed_out:
            self.trial.hurry()

        def tick(best: Outcome) -> None:
            share = (time.time() - began) / (deadline - began)
            self.progress(share, f"shrinking: {len(best.case().input):,} bytes")

        while start:
            generator = Generator(self.referee.checker, self.plan.seed)
            self._shrinker = Shrinker(start, self.trial, generator, self.stream.top, deadline, tick)
            smallest = self._shrinker.run()
            generator.close()
            if self._confirm(smallest):
                return True
            earlier, self._shrinker = [*self._shrinker.earlier], None
            start = None if smallest is start else self._step_back(earlier, start)
        return False

    def _step_back(self, earlier: list[Outcome], start: Outcome) -> Outcome | None:
        """After a false alarm: a late step of the shrinking that holds in a fresh interpreter."""
        steps = [] if start.timed_out else [earlier[-back] for back in halves(len(earlier))]
        return next(filter(None, map(self._confirm, [*reversed(steps), start])), None)

    def _warn_of_a_weak_checker(self) -> None:
        findings, name = self.findings, self.referee.checker.name
        if self.stream.top < self.referee.checker.max_size:
            findings.warnings.append(
                f"the slow answer ran out of time at size {self.stream.top + 1},"
                " so the search stayed below it"
            )
        if not self.stream.is_repeatable:
            findings.warnings.append(
                f"{name}: generate draws from something other than rng or the random module,"
                " so the seed does not repeat this run and a failure may not shrink"
            )
        if findings.failure is None and findings.tried == 1 and findings.ran_dry:
            findings.warnings.append(f"{name}: generate always gives the same input")
        elif findings.failure is None and findings.tried > 1 and len(self._answers) == 1:
            findings.warnings.append(
                f"{name}: every input has the same answer, which proves little"
            )
