"""Drafting a checker from the samples alone.

lines.py or arguments.py finds a tree, guess.py adds bounds and rules, and write.py writes it.
"""

import contextlib
from collections.abc import Iterator

from submitkit.draft import trial
from submitkit.draft.arguments import read_arguments
from submitkit.draft.guess import guess
from submitkit.draft.lines import matches
from submitkit.draft.options import BOLD, CAREFUL, GuessOptions
from submitkit.draft.reading import Reading
from submitkit.draft.refusal import NO_FORMAT, NO_SAMPLES, Unread, require
from submitkit.draft.spec import Spec
from submitkit.draft.write import write
from submitkit.problem.problem import Problem

MOST_BYTES = 1 << 20  # Samples are read up to this total size, the shortest first.
MOST_SAMPLES = 30


def sample_texts(problem: Problem) -> list[str]:
    """Return the sample inputs to draft from, the shortest first.

    Counterexamples are left out if there are others, since a wrong generator may have made them.
    """
    given = [case for case in problem.samples if not case.is_counterexample] or problem.samples
    texts: list[str] = []
    for text in sorted(
        {case.input for case in given if case.input.strip()}, key=lambda t: (len(t), t)
    ):
        if len(texts) < MOST_SAMPLES and sum(map(len, texts)) + len(text) <= MOST_BYTES:
            texts.append(text.decode())
    return texts


def read_samples(texts: list[str], parameters: list[str] | None) -> Reading:
    """Find the tree that reads the samples. `parameters` is None unless they call a function."""
    require(texts, NO_SAMPLES)
    if parameters is not None:
        return read_arguments(texts, parameters)
    for _, found in matches(texts):
        return Reading.of(found)
    raise Unread(NO_FORMAT)


def draft(reading: Reading, texts: list[str], options: GuessOptions) -> str:
    """Return a draft's source, without the guessed rules if they leave no way to draw an input."""

    def write_and_try(options: GuessOptions) -> str:
        source = write(guess(Spec(reading), options))
        description = trial.load(source, reading.arguments is not None)
        require(all(trial.reads(description, text) for text in texts), NO_FORMAT)
        trial.try_out(description)
        return source

    with contextlib.suppress(Unread):
        return write_and_try(options)
    return write_and_try(options._replace(rules=frozenset(), may_have_graph=False))


def drafts(problem: Problem) -> Iterator[str]:
    """Yield the source of a careful draft, then of a bold one. Raise Unread if there is none."""
    texts = sample_texts(problem)
    reading = read_samples(texts, problem.source.parameters if problem.style.is_called else None)
    yield draft(reading, texts, CAREFUL)
    with contextlib.suppress(Unread):
        yield draft(reading, texts, BOLD)
