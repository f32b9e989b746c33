"""Running a solution on one input in a fresh interpreter. Every verdict comes from here."""

import os
import re
import signal
import subprocess
from pathlib import Path

from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.guest.launcher import OUTPUT_BYTES, PROCESSES
from submitkit.problem.problem import Problem
from submitkit.problem.verdict import Run, Verdict
from submitkit.process.interpreters import Python
from submitkit.process.launch import guest, launched

KEPT_ERRORS = 1 << 16


class Fresh:
    def __init__(self, problem: Problem, python: Python, scratch: Path) -> None:
        self.problem, self.scratch = problem, scratch
        copy = scratch / "solution"
        copy.write_text(problem.source, encoding="utf-8")
        # -I: neither this machine's settings nor neighbouring files help the solution.
        self.interpreter = [python.path, "-I", "-B", "-X", "utf8"]
        if problem.python and problem.python < (3, 11):  # from before the cap on an int's digits
            self.interpreter += ["-X", "int_max_str_digits=0"]
        self.solution = [problem.style, str(problem.path), str(copy)]
        is_direct = not (problem.is_function or problem.needs_decoding)
        target = [str(problem.path)] if is_direct else [*guest("entry"), *self.solution]
        limits = problem.header.seconds, problem.header.megabytes
        self.command = launched(
            self.interpreter + target, *limits, scratch / "out", scratch / "err"
        )

    def run(self, given: bytes) -> Run:
        (self.scratch / "in").write_bytes(given)
        with (
            (self.scratch / "in").open("rb") as stdin,
            subprocess.Popen(
                self.command,
                stdin=stdin,
                stdout=subprocess.PIPE,
                cwd=self.problem.root,
                start_new_session=True,
            ) as launcher,
        ):
            try:
                assert launcher.stdout
                return self.read(launcher.stdout.read())
            finally:
                launcher.terminate()
                launcher.wait()

    def read(self, line: bytes) -> Run:
        """The run that the launcher's last line tells of."""
        if len(line.split()) != 4:
            raise KitError("the launcher was stopped from outside, so there is no verdict")
        ending, status, seconds, peak = line.decode().split()
        with (self.scratch / "err").open("rb") as file:
            file.seek(max(0, os.fstat(file.fileno()).st_size - KEPT_ERRORS))
            errors = file.read().decode(errors="replace")
        with (self.scratch / "out").open("rb") as file:
            output = file.read(-1 if ending == "exit" else 4 * MB)
        failure, cause = self._failure(ending, int(status), output, errors)
        return Run(output, errors, float(seconds), int(peak) / MB, failure, cause)

    def _failure(
        self, ending: str, status: int, output: bytes, errors: str
    ) -> tuple[Verdict | None, str]:
        header = self.problem.header
        if ending == "TLE":
            return Verdict.TLE, f"over {header.seconds:g} s"
        if ending == "OLE":
            return Verdict.OLE, f"over {OUTPUT_BYTES // MB} MB of output"
        if ending == "MLE" or (status and re.search(r"^\S*MemoryError\b.*\n\Z", errors, re.M)):
            return Verdict.MLE, f"over {header.megabytes:g} MB"
        if ending == "forks":
            return Verdict.RE, f"over {PROCESSES} processes"
        if status < 0:
            return Verdict.RE, f"killed by signal {-status} ({signal.strsignal(-status)})"
        if status:
            return Verdict.RE, f"exit status {status}"
        if self.problem.is_function and not output:
            return Verdict.RE, "the program ended before solution returned"
        return None, ""
