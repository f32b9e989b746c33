"""usage: catalogue.py CORPORA [--small] [LESSON…]

Holds each lesson of the catalogue against its page's examples, and against every accepted solution
in the corpora, on small inputs and on the worst (unless --small). docs/performance.md names them.

A line that starts with ! needs attention. Once a disagreement has been read and is the solution's
fault, it goes into flawed.txt. A line with ~ is a slip in the answer that no input shows: either it
changes nothing, or the lesson lacks a kind of input.
"""

import contextlib
import io
import math
import multiprocessing
import resource
import signal
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))

import corpora
from law import builders_of
from lessons import Loaded
from mutants import mutants

from submitkit.checks.efficiency import AGAIN, GROWING_MULTIPLE, PAIRS, SMALLER, Timing
from submitkit.core.values import allow_digits
from submitkit.problem.lesson import all_lessons

SMALL, SMALL_SECONDS = 1500, 1  # inputs that are drawn, and the time for them in one solution
LIMIT, ANSWER_LIMIT = 10, 3  # seconds of processor time for one input
FLAWED = Path(__file__).with_name("flawed.txt")


class Late(BaseException):
    pass


def on_alarm(*_):
    raise Late


def called(loaded, code, given, limit):
    """A source's answer in new globals, or the name of its error; and the time of its call."""
    names, arguments = {"__name__": "solution"}, loaded.values.arguments(given)
    sys.stdin = io.StringIO(given.decode())
    try:
        signal.setitimer(signal.ITIMER_PROF, limit)
        allow_digits(4300)
        with contextlib.redirect_stdout(io.StringIO()) as prints:
            began = time.thread_time()
            exec(code, names)
            result = names["solution"](*arguments) if "solution" in names else prints.getvalue()
            seconds = time.thread_time() - began
        allow_digits(0)
        return loaded.values.as_answer(result), seconds
    except (Late, Exception, SystemExit) as error:
        return "TLE" if isinstance(error, Late) else f"{type(error).__name__}: {error}", limit
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def first_failure(loaded, source, small, large, limit=LIMIT):
    """What is wrong, or nothing; and its time on each large input. A case is a triple."""
    code, times, began = compile(source, "source", "exec"), [], time.thread_time()

    def failure(title, given, expected):
        answer, seconds = called(loaded, code, given, limit)
        times.append(seconds)
        if isinstance(answer, str) or not loaded.accepts(given, answer, expected):
            shown = given.decode().replace("\n", "; ")
            return f"{title}: {shown:.300} expected {expected!s:.80} got {answer!s:.80}"
        return ""

    for case in small:
        if fault := failure(*case):
            return fault, []
        if time.thread_time() - began > SMALL_SECONDS:
            break
    times.clear()
    return next(filter(None, (failure(*case) for case in large)), ""), times


def apart(function, *arguments):
    """In a process of its own, which may crash."""
    receiver, sender = multiprocessing.Pipe(False)

    def work():
        resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
        sender.send(function(*arguments))

    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    sender.close()
    try:
        return receiver.recv()
    except EOFError:
        return "its process died", []
    finally:
        child.join()


class Trial:
    def __init__(self, lesson, files, counts):
        self.lesson, self.loaded, self.files, self.counts = lesson, Loaded(lesson), files, counts
        self.small, self.large, self.times, self.mixes = [], [], [], []

    def complain(self, words):
        self.counts["complaints"] += 1
        print(f"  ! {words}")

    def on_examples(self):
        readmes, loaded = corpora.readmes(self.files), self.loaded
        said = {*map(corpora.has_efficiency_test, readmes)} - {None}
        if said and any(said) != self.lesson.has_efficiency_test:
            self.complain("EFFICIENCY_TEST is not as the corpora have it")
        pairs = {pair for readme in readmes for pair in corpora.examples(self.lesson, readme)}
        for given, expected in sorted(pairs):
            self.counts["examples"] += 1
            try:
                loaded.read(given)
            except AssertionError as error:
                self.complain(f"describe refuses the example {given!s:.200}: {error}")
            if not loaded.accepts(given, answer := loaded.answer(given), expected):
                self.complain(f"the example {given!s:.200} has {expected}, not {answer}")

    def make_small(self):
        inputs = self.loaded.small(SMALL)
        for given in sorted(inputs, key=len):
            self.loaded.read(given)
            self.small.append(("small", given, self.loaded.answer(given)))
        answer, times = Counter(case[2] for case in self.small).most_common(1)[0]
        print(
            f"  {len(inputs)} small inputs, {self.loaded.dropped / SMALL:.0%} dropped;"
            f" {times / len(inputs):.0%} have the answer {answer.decode().strip():.30}"
        )

    def make_large(self):
        code, began = compile(self.lesson.answer, "answer", "exec"), time.thread_time()
        description, kinds = self.loaded.description, set()
        cases = list(description.largest())
        print(f"  {len(cases)} worst cases, made in {time.thread_time() - began:.1f} s")
        for case in cases:
            kinds.add(case.mix.title)
            given = self.loaded.values.as_input(case.given)
            if any(given == known for _, known, _ in self.large):
                continue
            answer, seconds = called(self.loaded, code, given, LIMIT)
            print(f"    {case.title}: {len(given):,} bytes, {seconds:.3f} s, {answer!s:.30}")
            if isinstance(answer, str) or seconds > ANSWER_LIMIT:
                self.complain("the answer fails there, or is slow")
            else:
                self.large.append((case.title, given, answer))
                self.times.append(seconds)
                self.mixes.append(case.mix)
        for kind in set(builders_of(description)) - kinds:
            self.complain(f"the largest input of `{kind}` is refused")

    def on_solutions(self, flawed):
        for digest, source in corpora.solutions(self.files).items():
            fault, times = apart(first_failure, self.loaded, source, self.small, self.large)
            known = flawed.get((self.lesson.number, digest))
            self.counts["solutions"] += 1
            if fault and known:
                self.counts[f"flawed: {known}"] += 1
            elif fault:
                self.complain(f"{digest} fails on {fault}")
            elif times:
                print(f"  {digest} agrees, and takes up to {max(times):.3f} s")
                self.on_times(digest, source, times)

    def on_times(self, digest, source, times):
        if not self.lesson.has_efficiency_test:
            return
        self.counts["timed"] += 1
        timing = Timing(max(times), max(self.times))
        if timing.is_over(GROWING_MULTIPLE):
            slowest = times.index(timing.seconds)
            code, given = compile(source, "source", "exec"), self.large[slowest][1]
            again = [apart(called, self.loaded, code, given, LIMIT)[1] for _ in range(AGAIN)]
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

        return median(seconds(source) / seconds(self.lesson.answer) for _ in range(PAIRS))

    def on_mutants(self):
        short = [case for case in self.large if len(case[1]) < 20_000]
        for change, source in mutants(self.lesson.answer):
            self.counts["slips"] += 1
            fault, _ = apart(first_failure, self.loaded, source, self.small, short, 0.5)
            if fault:
                self.counts["slips shown"] += 1
            else:
                print(f"  ~ {change:.150}")


def main(folder, *options):
    signal.signal(signal.SIGPROF, on_alarm)
    allow_digits(0)
    files, counts = corpora.files_by_lesson(Path(folder)), Counter()
    rows = [line.split() for line in FLAWED.read_text().splitlines() if line[:1].isdigit()]
    flawed = {(number, digest): verdict for number, digest, verdict, *_ in rows}
    wanted = [option for option in options if option.isdigit()]
    for lesson in all_lessons():
        if lesson.number in wanted or not wanted:
            print(lesson.number, flush=True)
            counts["lessons"] += 1
            trial = Trial(lesson, files[lesson.number], counts)
            trial.on_examples()
            trial.make_small()
            if "--small" not in options:
                trial.make_large()
            trial.on_solutions(flawed)
            trial.on_mutants()
    print(", ".join(f"{count:,} {what}" for what, count in sorted(counts.items())))
    return bool(counts["complaints"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
