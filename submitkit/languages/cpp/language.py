"""A C or C++ source, and the program that it builds."""

import re
from pathlib import Path

from submitkit.files import decode, read_bytes, shown
from submitkit.languages.language import (
    HELPER_STACK_MEGABYTES,
    SOURCE_MEGABYTES,
    Language,
    Role,
    Source,
    Task,
)
from submitkit.languages.program import Program
from submitkit.languages.workers import Reply
from submitkit.process.jobs import Job
from submitkit.process.worker import Stopped

RESULT_MARK = b"\x01"  # caller.hpp prints it before a function's result.


class CppSource(Source):
    def __init__(self, path: Path, role: Role) -> None:
        self._path, self.name = path, shown(path)
        self.text = decode(read_bytes(path, SOURCE_MEGABYTES), self.name)

    @property
    def defines_solution(self) -> bool:
        return re.search(r"\bsolution\s*\(", self.text) is not None

    def build(self, task: Task) -> Program:
        from submitkit.languages.cpp.compiler import build  # Most commands compile nothing.

        if task.role is Role.GENERATOR:
            return Program(task, [str(build(self._path, self.text, False, ()))])
        is_called = task.style.is_called and self.defines_solution
        return CppProgram(
            task, build(self._path, self.text, is_called, task.judge.macros), is_called
        )


class CppProgram(Program):
    def __init__(self, task: Task, built: Path, is_called: bool) -> None:
        super().__init__(task, [str(built)])
        self._is_called = is_called

    def _command_job(self) -> Job:
        job = Job(self.command, self.record, self.task.megabytes, is_isolated=True)
        return job._replace(stack_megabytes=HELPER_STACK_MEGABYTES)

    def _answer_in(self, printed: bytes) -> Reply:
        if not self._is_called:
            return super()._answer_in(printed)
        _, mark, result = printed.rpartition(RESULT_MARK)
        return (
            super()._answer_in(result) if mark else Stopped.of(": ended before solution returned")
        )


CPP = Language((".cpp", ".cc", ".cxx", ".c"), CppSource)
