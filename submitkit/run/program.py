"""A Python file that answers cases, each in a fresh interpreter. Every verdict comes from here."""

import math
import os
import re
import signal
import tempfile
from pathlib import Path

from submitkit.files import MB
from submitkit.guest.launcher import OUTPUT_BYTES, PROCESSES
from submitkit.problem.case import Ruling, Run, Verdict
from submitkit.problem.problem import Problem
from submitkit.process.interpreters import Python
from submitkit.process.launch import Ending, guest, launched, wait_for

KEPT_PRINTS = 1 << 16


class Program:
    def __init__(self, problem: Problem, python: Python, scratch: Path) -> None:
        self.problem, self.python = problem, python
        self.source, self.style = problem.source, problem.style
        self.seconds, self.megabytes = problem.header.seconds, problem.header.megabytes
        self.record = Path(tempfile.mkdtemp(dir=scratch))
        (self.record / "source").write_text(self.source.text, encoding="utf-8")

    def interpreter(self, module: str, **arguments: object) -> list[str]:
        """The command for a guest module that runs this file."""
        # -I: neither this machine's settings nor neighbouring files help the solution.
        options = ["-I", "-B", "-X", "utf8"]
        if self.problem.python and self.problem.python < (3, 11):  # before the cap on digits
            options += ["-X", "int_max_str_digits=0"]
        files = {"path": str(self.source.path), "copy": str(self.record / "source")}
        call = guest(module, style_name=self.style.name, **files, **arguments)
        return [self.python.path, *options, *call]

    def host_command(self, **arguments: object) -> list[str]:
        host = self.interpreter("host", limits=(self.seconds, self.megabytes * MB), **arguments)
        return launched(host, math.inf, self.megabytes)

    def command(self) -> list[str]:
        """Runs the file on standard input, and prints an Ending for `read`."""
        fresh = self.interpreter("fresh", record=str(self.record))
        return launched(fresh, self.seconds, self.megabytes, self.record)

    def run(self, given: bytes) -> Run:
        (self.record / "in").write_bytes(given)
        with (self.record / "in").open("rb") as stdin:
            return self.read(wait_for(self.command(), stdin, self.problem.root))

    def read(self, ending: Ending) -> Run:
        with (self.record / "err").open("rb") as file:
            file.seek(max(0, os.fstat(file.fileno()).st_size - KEPT_PRINTS))
            prints = file.read().decode(errors="replace")
        with (self.record / "out").open("rb") as file:
            answer = file.read(-1 if ending.reason == "exit" else 4 * MB)
        returned = self._take("returned")
        failure = self._failure(ending, prints) or self.style.lack(answer, returned)
        return Run(answer, returned, prints, ending.seconds, ending.megabytes, failure)

    def _take(self, name: str) -> str | None:
        """A file of the record, which the next run may not write."""
        path = self.record / name
        text = path.read_text("utf-8", "replace") if path.exists() else None
        path.unlink(missing_ok=True)
        return text

    def _failure(self, ending: Ending, prints: str) -> Ruling | None:
        reason, status = ending.reason, ending.status
        if reason == "TLE":
            return Ruling(Verdict.TLE, f"over {self.seconds:g} s")
        if reason == "OLE":
            return Ruling(Verdict.OLE, f"over {OUTPUT_BYTES // MB} MB of output")
        if reason == "MLE" or (status and re.search(r"^\S*MemoryError\b.*\n\Z", prints, re.M)):
            return Ruling(Verdict.MLE, f"over {self.megabytes:g} MB")
        if reason == "forks":
            return Ruling(Verdict.RE, f"over {PROCESSES} processes")
        if status < 0:
            return Ruling(Verdict.RE, f"killed by signal {-status} ({signal.strsignal(-status)})")
        return Ruling(Verdict.RE, f"exit status {status}") if status else None
