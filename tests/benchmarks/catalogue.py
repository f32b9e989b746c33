"""usage: catalogue.py CORPORA [--small] [--quick] [NAME…]

Holds each entry of the catalogue against its page's examples, and against every accepted Python
solution in the corpora, on small inputs and on the worst (unless --small). With --quick, a solution
gets only as many worst cases as it runs in a second. docs/performance.md names the corpora.

A line that starts with ! needs attention. Once a disagreement has been read and is the solution's
fault, it goes into flawed.txt. A line with ~ may mean that the entry lacks a kind of input: it is a
bound that no input comes near, or a slip in the answer that no input shows.
"""

import gc
import math
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))

import corpora
from entries import Loaded
from law import builders_of
from mutants import mutants
from reach import Reach
from running import LATE, LIMIT, Case, apart, called, first_failure

from submitkit.checks.efficiency import AGAIN, GROWING_MULTIPLE, PAIRS, SMALLER, Timing
from submitkit.core.values import allow_digits
from submitkit.problem.catalogue import all_entries

SMALL, SMALL_SECONDS = 1500, 1  # inputs that are drawn, and the most time for making them
MIDDLE_SIZE = 40  # The named cases are also made at this size, for the slips.
ANSWER_LIMIT, MAKING_LIMIT = 3, 5  # seconds of processor time for one input
NARROW = 0.01  # A builder's largest input has collapsed if it has this share of the usual bytes.
MOST_MEASURED = 5_000_000  # bytes of worst cases that are read for the bounds they reach
FLAWED = Path(__file__).with_name("flawed.txt")


class Trial:
    def __init__(self, entry, files, counts, is_quick):
        self.entry, self.files, self.counts, self.is_quick = entry, files, counts, is_quick
        self.pages = corpora.pages(entry, files)
        self.loaded = Loaded(entry, self.pages[0].tolerance if self.pages else None)
        self.reach = Reach(self.loaded)
        self.examples = sorted({pair for page in self.pages for pair in page.examples})
        self.small, self.large, self.times, self.mixes, self.measured = [], [], [], [], []

    def complain(self, words):
        self.counts["complaints"] += 1
        print(f"  ! {words}")

    def on_examples(self):
        readmes, loaded = corpora.texts(self.files, ".md"), self.loaded
        said = {*map(corpora.has_efficiency_test, readmes)} - {None}
        if said and any(said) != self.entry.has_efficiency_test:
            self.complain("EFFICIENCY_TEST is not as the corpora have it")
        if any(page.may_differ for page in self.pages) and "accept" not in loaded.names:
            self.complain("by the page answers may differ, so with no accept none would be wrong")
        for given, expected in (map(str.encode, pair) for pair in self.examples):
            self.counts["examples"] += 1
            try:
                loaded.read(given)
            except AssertionError as error:
                self.complain(f"describe refuses the example {given!s:.200}: {error}")
            if not loaded.accepts(given, answer := loaded.answer(given), expected):
                self.complain(
                    f"the example {given!s:.200} has {expected!s:.200}, not {answer!s:.200}"
                )

    def make_small(self):
        loaded, began = self.loaded, time.thread_time()
        for given in loaded.small(SMALL):
            self._add_small("small", given)
            if time.thread_time() - began > SMALL_SECONDS:
                break
        self.small.sort(key=lambda case: len(case.given))
        answer, times = Counter(case.expected for case in self.small).most_common(1)[0]
        print(
            f"  {len(self.examples)} examples; {len(self.small)} small inputs, {loaded.dropped}"
            f" dropped; {times / len(self.small):.0%} have the answer {answer.strip()!s:.30}"
        )
        for mix in loaded.description.named:
            if case := loaded.description.worst(mix, MIDDLE_SIZE, 20_000):
                self._add_small(case.title, loaded.values.as_input(case.given))

    def _add_small(self, title, given):
        self.reach.read(given)
        if self.loaded.keeps_promise(answer := self.loaded.answer(given)):
            self.small.append(Case(title, given, answer))

    def _largest(self):
        """Yield each worst case, its input, and the seconds that it has taken to make."""
        gc.disable()  # The kit makes them in the same way.
        began = time.thread_time()
        for case in self.loaded.description.largest():
            yield case, self.loaded.values.as_input(case.given), time.thread_time() - began
            began = time.thread_time()
        gc.enable()

    def make_large(self):
        code, making, sizes = compile(self.entry.answer, "answer", "exec"), [], {}
        for case, given, seconds in self._largest():
            making.append(seconds)
            sizes[case.mix.title] = math.inf
            if any(given == known.given for known in self.large):
                continue
            answer, seconds = called(self.loaded, code, given)
            sizes[case.mix.title] = len(given) + len(answer)
            if isinstance(answer, str) or seconds > ANSWER_LIMIT:
                self.complain(f"on `{case.title}` the answer takes {seconds:.1f} s: {answer!s:.80}")
            if isinstance(answer, bytes) and self.loaded.keeps_promise(answer):
                if self.reach.short() and sum(map(len, self.measured)) < MOST_MEASURED:
                    self.measured.append(given)
                    self.reach.read(given)
                self.large.append(Case(case.title, given, answer))
                self.times.append(seconds)
                self.mixes.append(case.mix)
        print(
            f"  {len(self.large)} of {len(making)} worst cases are used; made in"
            f" {sum(making):.1f} s (at most {max(making):.1f}), answered in {sum(self.times):.1f} s"
            f" (at most {max(self.times, default=0):.1f})"
        )
        if max(making) > MAKING_LIMIT:
            self.complain("an input takes too long to make")
        self._on_builders(sizes)
        self._on_bounds()

    def _on_builders(self, sizes):
        usual = median(size for size in sizes.values() if size < math.inf)
        for title in builders_of(self.loaded.description):
            if title not in sizes:
                self.complain(f"the largest input of `{title}` is refused")
            elif sizes[title] < NARROW * usual:
                print(f"  ~ `{title}` makes only {sizes[title]:,} bytes, with its answer")

    def _on_bounds(self):
        short, lines = self.reach.short(), self.entry.checker.split("\n")
        self.counts["bounds"] += len(self.reach.spans)
        self.counts["bounds reached"] += len(self.reach.spans) - len(short)
        for (line, kind), span in sorted(short.items()):
            print(f"  ~ {lines[line - 1].strip():.60}: its {kind} is {span}")

    def failure_of(self, source, turn=0):
        """Under --quick, each solution starts with another worst case, so that all get tried."""
        code = compile(source, "source" if self.entry.is_called else "script", "exec")
        if not self.is_quick or self.entry.has_efficiency_test:
            return apart(first_failure, self.loaded, code, self.small, self.large)
        first = 3 * turn % max(1, len(self.large))
        large = self.large[first:] + self.large[:first]
        return apart(first_failure, self.loaded, code, self.small, large, 2, 1)

    def on_solutions(self, flawed):
        for turn, (digest, source) in enumerate(corpora.solutions(self.files).items()):
            fault, times = self.failure_of(source, turn)
            known = flawed.get((self.entry.name, digest))
            self.counts["solutions"] += 1
            if fault and known:
                self.counts[f"flawed: {known}"] += 1
            elif fault.endswith(LATE) and (self.is_quick or self.entry.judge.pypy):
                self.counts["solutions cut short"] += 1  # It may have been accepted under PyPy.
            elif "ModuleNotFoundError" in fault:
                self.counts["solutions that need a package"] += 1
            elif fault:
                self.complain(f"{digest} fails on {fault}")
            elif times and self.entry.has_efficiency_test:
                self.on_times(digest, source, times)

    def on_times(self, digest, source, times):
        self.counts["timed"] += 1
        timing = Timing(max(times), max(self.times))
        if timing.is_over(GROWING_MULTIPLE):
            slowest = times.index(timing.seconds)
            code, given = compile(source, "source", "exec"), self.large[slowest].given
            again = [apart(called, self.loaded, code, given)[1] for _ in range(AGAIN)]
            smaller = apart(self.smaller_multiple, source, self.mixes[slowest])
            timing = Timing(min(timing.seconds, *again), timing.answers_seconds, smaller)
        if timing.is_over(0):
            print(f"  {digest} takes {timing.seconds / timing.answers_seconds:.1f} times as long")
        if timing.is_far_slower:
            self.counts["timed and far slower"] += 1
            print(f"  {digest} is far slower than the answer")

    def smaller_multiple(self, source, mix):
        loaded, description = self.loaded, self.loaded.description
        size = max(description.dry_run.sizes.values(), default=0) // SMALLER
        if (made := description.worst(mix, size)) is None:
            return math.inf

        def seconds(text):
            code = compile(text, "source", "exec")
            return called(loaded, code, loaded.values.as_input(made.given), LIMIT)[1]

        return median(seconds(source) / seconds(self.entry.answer) for _ in range(PAIRS))

    def on_mutants(self):
        quick = [case for case, seconds in zip(self.large, self.times) if seconds < 0.1]
        for change, source in mutants(self.entry.answer):
            self.counts["slips"] += 1
            code = compile(source, "mutant", "exec")
            fault, _ = apart(first_failure, self.loaded, code, self.small, quick, 0.5, 0.3)
            if fault:
                self.counts["slips shown"] += 1
            else:
                print(f"  ~ {change:.150}")

    def run(self, flawed, is_small):
        self.counts["entries"] += 1
        self.on_examples()
        self.make_small()
        if not is_small:
            self.make_large()
        self.on_solutions(flawed)
        self.on_mutants()


def flawed_in(text):
    rows = [line.split() for line in text.splitlines() if line[:1].isalpha()]
    return {(name, digest): verdict for name, digest, verdict, *_ in rows}


def main(folder, *options):
    allow_digits(0)
    files, counts = corpora.files_by_problem(Path(folder)), Counter()
    flawed = flawed_in(FLAWED.read_text("utf-8"))
    wanted = tuple(option for option in options if not option.startswith("--"))
    for entry in all_entries():
        if entry.name in wanted or not wanted:
            print(entry.name, flush=True)
            trial = Trial(entry, files[entry.name], counts, "--quick" in options)
            trial.run(flawed, "--small" in options)
    print(", ".join(f"{count:,} {what}" for what, count in sorted(counts.items())))
    return bool(counts["complaints"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
