"""`--generator`: a program of the user's in the place of a checker's `generate`."""

from collections.abc import Sequence
from pathlib import Path

from submitkit.draft.refusal import Unread
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.languages.language import Role
from submitkit.languages.program import Program
from submitkit.languages.registry import source_named
from submitkit.problem.templates import checker_template
from submitkit.process.worker import Worker
from submitkit.run.checker import Checker
from submitkit.run.referee import Referee


class GeneratorProgram(Checker):
    """A program in the role of a checker's `generate`."""

    has_sizes = False

    def __init__(self, checker: Checker, name: str, program: Program) -> None:
        super().__init__(checker.problem, checker.scratch)
        self.name = self.maker = name
        self.max_size, self._program, self._workers = 1, program, checker._workers

    def spawn(self, seed: int | None = None, numbers: Sequence[int] = ()) -> Worker:
        options = {"seed": seed, "numbers": numbers, **self._program.as_generator()}
        return self.spawn_as("script", options, Path.cwd())


def choose_generators(referee: Referee, script: str | None) -> list[Checker]:
    """Return the user's generator, or else a careful draft and then a bold one."""
    problem, checker, has_answers = referee.problem, referee.checker, referee.reference.has_answers
    if script is not None:
        source = source_named("--generator", script, Role.GENERATOR, problem.style.is_called)
        program = source.build(problem.task(Role.GENERATOR, checker.scratch, None))
        return [GeneratorProgram(checker, source.name, program)]
    if checker.can_generate or not (has_answers and problem.samples):
        checker.require("generate", *([] if checker.source or has_answers else ["slow"]))
        return [checker]
    from submitkit.draft.drafts import drafts  # It is slow to import, and often not needed.

    try:
        texts = dict.fromkeys(drafts(problem))
    except Unread as why:
        raise KitError(
            f"no shape fits the samples in {shown(problem.folder)} ({why}), so no generator can"
            f" be drafted. Start {checker.name} from this:\n\n"
            + checker_template(["describe"], problem.style, problem.source)
        ) from None
    return [checker.drafted(text, is_bold) for text, is_bold in zip(texts, (False, True))]
