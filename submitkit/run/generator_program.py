"""`--generator`: a program of the user's in the place of a checker's `generate`."""

import os
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from submitkit.draft.refusal import Unread
from submitkit.errors import KitError
from submitkit.files import decode, read_bytes, shown
from submitkit.problem.source import SOURCE_MEGABYTES, Source
from submitkit.problem.templates import checker_template
from submitkit.process.worker import Worker
from submitkit.run.checker import Checker, helper
from submitkit.run.compiler import build
from submitkit.run.program import write_temporary
from submitkit.run.referee import Referee
from submitkit.run.reference_kinds import command_in, source_in


class GeneratorProgram(Checker):
    """It is named as a reference is: a Python, C or C++ source, or a command."""

    has_sizes = False

    def __init__(self, checker: Checker, given: str) -> None:
        super().__init__(checker.problem, checker.scratch)
        path, self._command, self._workers = source_in(given), list[str](), checker._workers
        self.name, self.max_size = shown(path) if path else f"--generator {given}", 1
        self.maker = self.name
        if path is None:
            is_file = os.path.isfile(given)
            self._command = (
                [os.path.abspath(given)] if is_file else command_in("--generator", given)
            )
        elif path.suffix.lower() == ".py":
            self.path, self.text = path, Source(path).text
        else:
            text = decode(read_bytes(path, SOURCE_MEGABYTES), self.name)
            self._command = [str(build(path, text, False, ()))]
        self._copy = Path(mkdtemp(dir=self.scratch), "script")
        write_temporary(self._copy, self.text.encode())

    def _helper(self, module: str, **arguments: Any) -> Worker:
        return helper("script", Path.cwd(), command=self._command, **arguments)


def choose_generators(referee: Referee, script: str | None) -> list[Checker]:
    """Return the user's generator, or else a careful draft and then a bold one."""
    if script is not None:
        return [GeneratorProgram(referee.checker, script)]
    problem, checker, has_answers = referee.problem, referee.checker, referee.reference.has_answers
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
