"""Drafting a checker: samples → a shape (lines.py, arguments.py) → a Spec (guess.py) → emit.py."""

from collections.abc import Iterator

from submitkit.draft.arguments import read_arguments
from submitkit.draft.check import obeys
from submitkit.draft.emit import emit
from submitkit.draft.guess import guess
from submitkit.draft.lines import read_lines
from submitkit.problem.problem import Problem

MOST_BYTES = 1 << 20  # of the samples that are read, the shortest first
MOST_SAMPLES = 30
LONGEST = 30_000  # characters; past that, a draft is no description but a copy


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


def drafts(problem: Problem) -> Iterator[str]:
    """The sources of a careful draft and then of a bold one; none if no shape fits."""
    if not (texts := sample_texts(problem)):
        return
    is_called = problem.style.is_imported
    reading = read_arguments(texts, problem.source.parameters) if is_called else read_lines(texts)
    for spec in (guess(reading, is_bold) for is_bold in (False, True)) if reading else ():
        source = emit(spec, problem.judge.is_hacked)
        if len(source) > LONGEST or not all(obeys(spec, text) for text in texts):
            return
        yield source
