"""A built C or C++ program, whose runs name the line where they crash or run out of time."""

import signal
from dataclasses import replace
from pathlib import Path

from submitkit.core.results import Crash, Diagnosis, Frame, Run, Verdict
from submitkit.languages.cpp.build import LABEL, Build
from submitkit.languages.cpp.compiler import Compiler
from submitkit.languages.cpp.notes import Notes
from submitkit.languages.language import HELPER_STACK_MEGABYTES, Task
from submitkit.languages.program import (
    USUAL,
    Profile,
    Program,
    RunOptions,
    never_returned,
    wrong_argument_count,
)
from submitkit.process import kit
from submitkit.process.jobs import Exit, Job, Limit
from submitkit.translation import tr, translatable

# The launcher stops a run only so far past the limit, since it counts libraries and cannot tell a
# peak below its own size. The program's own notes decide.
SPARE_MEGABYTES = 32
CRASHES = {
    signal.SIGSEGV: translatable(
        "it touches memory that is not its own (SIGSEGV); check its indices and pointers"
    ),
    signal.SIGFPE: translatable(
        "an integer is divided by zero, or the quotient overflows (SIGFPE)"
    ),
    signal.SIGABRT: translatable("it aborts, as after an exception or a failed assert (SIGABRT)"),
}


class Executable(Program):
    worker_module = "languages.cpp.host" if kit.CAN_FORK else Program.worker_module
    is_compiled = True
    stack_megabytes: float = HELPER_STACK_MEGABYTES

    def __init__(self, task: Task, compiler: Compiler, name: str, title: str = "") -> None:
        super().__init__(task, [], title)
        self.compiler, self.name = compiler, name
        self.notes = Notes("")  # of the last run

    def use(self, build: Build) -> None:
        assert build.program
        self.build, self.command = build, [str(build.program)]

    def _command_job(self) -> Job:
        job = Job(self.command, self.record, self.task.megabytes + SPARE_MEGABYTES)
        return job._replace(is_isolated=True, stack_megabytes=self.stack_megabytes)

    def job(self, options: RunOptions = USUAL) -> Job:
        # Showing prints flushes them, so it is the judge that shows a dialogue.
        is_shown = options.is_shown and self.task.style.has_answers
        wanted = {"NOTES": True, "SHOWN": is_shown, "PROFILE": options.profiles}
        job = super().job(options)
        env = {f"SUBMITKIT_{name}": "1" for name, is_wanted in wanted.items() if is_wanted}
        return job._replace(env={**job.env, **env})

    def _completed(self, run: Run, ended: Exit) -> Run:
        self.notes = notes = Notes(self.take("notes") or "")
        self._seconds, stacks = ended.seconds, self._stacks("stack")
        run = replace(run, stack=stacks[0] if stacks else (), call_seconds=notes.number("call"))
        run = replace(run, megabytes=notes.megabytes or run.megabytes)
        if notes.has("too deep") and ended.limit is not Limit.TIME:
            cause = tr("the stack overflows its {size:g} MB", size=self.stack_megabytes)
            return replace(run, failure=Diagnosis(Verdict.RE, cause), crash=Crash(is_too_deep=True))
        # A run that has noted no peak may have been measured at the launcher's own size.
        is_measured = notes.megabytes or run.megabytes > SPARE_MEGABYTES
        if is_measured and run.megabytes > self.task.megabytes and not ended.limit:
            return replace(run, failure=self.failure_of(ended._replace(limit=Limit.MEMORY)))
        if misfits := notes.values("misfit"):
            return replace(run, failure=_misfit(misfits[0]))
        if not ended.limit and -ended.status in CRASHES:
            cause = tr(CRASHES[signal.Signals(-ended.status)])
            return replace(run, failure=Diagnosis(Verdict.RE, cause))
        if run.failure or not self.build.recipe.is_called:
            return super()._completed(run, ended)
        return self._with_result(run)

    def _with_result(self, run: Run) -> Run:
        result, printed = self._answer_in(run.answer), run.answer.decode(errors="replace").strip()
        if not printed:
            return replace(run, failure=never_returned())
        if isinstance(result, bytes):
            return replace(run, answer=result)
        cause = tr("a result that is nan or infinite is no number to the judge")
        return replace(run, failure=Diagnosis(Verdict.WA, cause), returned=printed)

    def _stacks(self, label: str) -> list[list[Frame]]:
        return self.notes.stacks(label, Path(self.command[0]), self.compiler.command[0])

    def shortened(self, prints: str) -> str:
        return prints.replace(LABEL, self.name)

    def profile(self) -> Profile:
        caveat = tr("the optimiser moves code, so a line may get its neighbour's time")
        return Profile.sampled(self._stacks("tick"), self._seconds, caveat)


def _misfit(value: str) -> Diagnosis:
    if not value:
        return wrong_argument_count()
    cause = tr(
        "{value} does not fit the signature of solution; compare that with the page's", value=value
    )
    return Diagnosis(Verdict.UNKNOWN, cause)
