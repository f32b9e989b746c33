"""A checker from the samples alone: a tree (lines.py, arguments.py) → guess.py → write.py."""

import contextlib
from collections.abc import Iterator

from submitkit.draft import trial
from submitkit.draft.arguments import read_arguments
from submitkit.draft.guess import guess
from submitkit.draft.lines import matches
from submitkit.draft.options import BOLD, CAREFUL, GuessOptions
from submitkit.draft.reading import Reading
from submitkit.draft.refusal import Unread, require
from submitkit.draft.spec import Spec
from submitkit.draft.write import write
from submitkit.problem.problem import Problem

MOST_BYTES = 1 << 20  # of the samples that are read, the shortest first
MOST_SAMPLES = 30


def sample_texts(problem: Problem) -> list[str]:
    """Counterexamples are left out where there are others: they may be a wrong generator's."""
    given = [case for case in problem.samples if not case.is_counterexample] or problem.samples
    texts: list[str] = []
    for text in sorted(
        {case.input for case in given if case.input.strip()}, key=lambda t: (len(t), t)
    ):
        if len(texts) < MOST_SAMPLES and sum(map(len, texts)) + len(text) <= MOST_BYTES:
            texts.append(text.decode())
    return texts


def read_samples(texts: list[str], parameters: list[str] | None) -> Reading:
    """`parameters` are a function's, or None."""
    require(texts, "they are empty, or too large")
    if parameters is not None:
        return read_arguments(texts, parameters)
    for _, found in matches(texts):
        return Reading.of(found)
    raise Unread("a few seconds' search found no shape that reads them all")


def draft(reading: Reading, texts: list[str], options: GuessOptions) -> str:
    """Its rules may leave no way to draw an input, and then it does without them."""

    def write_and_try(options: GuessOptions) -> str:
        source = write(guess(Spec(reading), options))
        description = trial.load(source, reading.arguments is not None)
        require(all(trial.reads(description, text) for text in texts), "no description reads them")
        trial.try_out(description)
        return source

    with contextlib.suppress(Unread):
        return write_and_try(options)
    return write_and_try(options._replace(rules=frozenset(), may_have_graph=False))


def drafts(problem: Problem) -> Iterator[str]:
    """The sources of a careful draft and then of a bold one. Raises Unread if there is none."""
    texts = sample_texts(problem)
    reading = read_samples(texts, problem.source.parameters if problem.style.is_imported else None)
    yield draft(reading, texts, CAREFUL)
    with contextlib.suppress(Unread):
        yield draft(reading, texts, BOLD)
