"""Running one Python file on many inputs in long-lived hosts (see guest/host.py).

The source's syntax tree says what it changes, and so how far apart its inputs must be kept.
"""

import ast
import contextlib
import re
import time
from collections.abc import Callable, Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from submitkit.files import MB, write_temporary
from submitkit.languages.program import RunOptions
from submitkit.languages.python.guest.probes import statements
from submitkit.languages.python.program import PythonProgram
from submitkit.languages.python.reach import Reach
from submitkit.languages.python.source import ParsedSource
from submitkit.languages.workers import Pending, Reply, Workers, reply_of
from submitkit.process import kit
from submitkit.process.wire import pack, unpack
from submitkit.process.worker import Worker
from submitkit.translation import tr

REPEATS, REPEAT_SECONDS = 1000, 2  # at most, to see whether an answer depends on chance
MOST_NODES = 50_000  # In a source with a huge table, probing would take longer than running.
# These keep no state, or none that languages/python/guest/host.py does not put back.
HOSTED_MODULES = """
    __future__ __pypy__ abc array atcoder atexit base64 binascii bisect builtins calendar cmath
    codecs collections contextlib copy dataclasses datetime decimal enum fractions functools gc
    graphlib hashlib heapq io itertools json math more_itertools numbers operator os pathlib pprint
    pypyjit queue random re sortedcontainers statistics string struct sys textwrap threading time
    traceback types typing unicodedata zlib
"""
IRREVERSIBLE = re.compile(
    r"(os\.)?(_exit|fork|chdir|putenv)|(sys\.)?set(trace|profile)|setattr|.*\.(reconfigure|detach)"
    r"|(sys\.(argv|path)|os\.environ)\.(append|clear|extend|insert|pop|remove|setdefault|update)"
)
REFLECTION = re.compile(
    r"\b(vars|exec|eval|globals|(get|set|del)attr|redirect_\w+|__(?!name|main)\w+__)\b"
)


class Isolation(IntEnum):
    """How far apart inputs are kept, from the fastest way to the most faithful."""

    SHARED = 0  # one process for all inputs
    FORK = 1  # a forked copy of it for each
    FRESH = 2  # a new interpreter for each


# For a source that leaves something behind.
APART = Isolation.FORK if kit.CAN_FORK else Isolation.FRESH


class Hosting(NamedTuple):
    isolation: Isolation = Isolation.SHARED
    why: str = ""  # a clause for the user, on why no faster way is in use


class Hosts(Workers):
    are_exact = False

    def __init__(self, program: PythonProgram, has_probes: bool) -> None:
        super().__init__(self._new_host)
        self._program, self._source = program, program.source
        self.hosting = choose_hosting(self._source)
        self._may_rebind = may_rebind(self._source)
        self._marks = self._new_marks() if has_probes else None
        self._promising = program.record / "promising"  # The hosts add such inputs to this file.
        self._promising_read = 0  # bytes
        # The first input gets a fresh interpreter, which shows how long the program takes to
        # start: some spend seconds on a table before they read anything.
        self.first: bytes | None = None

    def _new_marks(self) -> Path | None:
        """Make the file in which a solution's probes note what is reached, if it can have any."""
        source, count = self._source, len(statements(self._source.tree))
        # numba compiles from bytecode, and knows no probe.
        if not count or len(source.nodes) > MOST_NODES or "numba" in source.packages:
            return None
        write_temporary(self._program.record / "marks", bytes(count))
        return self._program.record / "marks"

    def _new_host(self) -> Worker:
        program, task = self._program, self._program.task
        file = {"marks": str(self._marks or "")}
        options = {
            "imports": self._source.imports,
            "forks": self.hosting.isolation is Isolation.FORK,
            "uses_stdin": bool(re.search("stdin|input", self._source.text)),
            "may_rebind": self._may_rebind,
            "promising": str(self._promising),
            "limits": (task.seconds, task.megabytes * MB),
        }
        return Worker(lambda wire: program.guest_job("host", file, descriptors=wire, **options))

    @property
    def are_quick(self) -> bool:
        return self.hosting.isolation is not Isolation.FRESH

    @property
    def why_slow(self) -> str:
        if not (why := self.hosting.why):
            return ""
        if self.are_quick:
            return tr("each input gets a process of its own, which is slower ({why})", why=why)
        return tr("each input gets a new interpreter, which is slower ({why})", why=why)

    def run_many(self, inputs: Sequence[bytes], deadline: float, spread: bool = True) -> Pending:
        self.fresh_run = None
        if self.are_quick and self.first is not None:
            return super().run_many(inputs, deadline, spread)
        if self.are_quick:
            self.start(1)  # It gets ready while the fresh run is under way.
        return lambda _: [self._afresh(inputs[0])]

    def _afresh(self, given: bytes) -> Reply:
        run = self.fresh_run = self._program.run(given)
        self.first = given if self.first is None else self.first
        self.start_seconds = self.start_seconds or (0 if run.failure else run.seconds)
        return reply_of(run)

    def isolate(self) -> None:
        if self.are_quick:
            isolation = APART if self.hosting.isolation is Isolation.SHARED else Isolation.FRESH
            self.hosting = Hosting(isolation, tr("a faster way gave a false alarm"))
            self.close()

    def is_flaky(self, given: bytes, fails: Callable[[Reply], bool], timeout: float) -> bool:
        if not self.are_quick:
            return True
        if APART is Isolation.FRESH:  # Without forked copies to compare, only the source can tell.
            return "random" in self._source.imports
        # Forked copies all start alike, so only chance parts their answers.
        with contextlib.closing(Hosts(self._program, has_probes=False)) as forks:
            forks.hosting, forks.first = Hosting(Isolation.FORK), given
            replies = forks.run_many([given] * REPEATS, time.time() + REPEAT_SECONDS)(timeout)
        failures = set(map(fails, set(replies)))
        return False in failures and (True in failures or self.hosting.isolation is Isolation.FORK)

    def promising_inputs(self) -> dict[bytes, bool]:
        with contextlib.suppress(OSError), self._promising.open("rb") as file:
            file.seek(self._promising_read)
            notes, _ = unpack(file.read())
            self._promising_read += sum(map(len, map(pack, notes)))
            return dict(notes)
        return {}

    def unreached_lines(self) -> list[int]:
        if self._marks is None or self.first is None or not self.are_quick:
            return []
        reach = self._program.submission.reach
        if _missed(reach, self._marks):  # The first input's fresh run had no probes.
            self._program.run(self.first, RunOptions(notes_coverage=True))
        return sorted({node.lineno for node in _missed(reach, self._marks)})


def choose_hosting(source: ParsedSource) -> Hosting:
    if source.broken_line:
        why = tr("the kit's own Python cannot parse line {line}", line=source.broken_line)
        return Hosting(APART, why)
    nodes = [node for node in source.nodes if isinstance(node, ast.stmt | ast.expr)]
    packages = {name.split(".")[0] for name in source.imports}
    for node in sorted(nodes, key=lambda node: node.lineno):
        if trace := _trace(source, node, packages):
            return Hosting(APART, trace)
    return Hosting()


def may_rebind(source: ParsedSource) -> bool:
    """Check whether a source could set an attribute of a module, as `sys.stdin = …` does."""
    attributes = (node for node in source.nodes if isinstance(node, ast.Attribute))
    is_stored = any(not isinstance(node.ctx, ast.Load) for node in attributes)
    return bool(is_stored or source.broken_line or REFLECTION.search(source.text))


def _trace(source: ParsedSource, node: ast.stmt | ast.expr, packages: set[str]) -> str:
    """Say what this node leaves behind that a host cannot undo."""
    for name in source.imported_by(node):
        if name.split(".")[0] not in HOSTED_MODULES.split():
            return tr("line {line} imports {name}", line=node.lineno, name=name)
    is_own = isinstance(node, ast.Attribute) and node.attr in source.members
    name = "" if is_own else source.dotted(node)
    if IRREVERSIBLE.fullmatch(name):
        return tr("line {line} uses {name}", line=node.lineno, name=name.lstrip("."))
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        # A module's own attributes are restored, but nothing that lies deeper.
        owner = source.dotted(node.value)
        if owner not in packages and owner.split(".")[0] in packages:
            return tr("line {line} changes {name}", line=node.lineno, name=owner)
    return ""


def _missed(reach: Reach, marks: Path) -> list[ast.stmt]:
    """Return the first statement of each unreached stretch, unless it is off or never called."""
    source, found = reach.source, []
    missed = {node for node, mark in zip(statements(source.tree), marks.read_bytes()) if not mark}
    for node in missed - reach.idle - reach.skipped:
        parent = source.parents[node]
        blocks = [block for _, block in ast.iter_fields(parent) if isinstance(block, list)]
        [block] = [block for block in blocks if node in block]
        if parent not in missed and node is next(one for one in block if one in missed):
            found.append(node)
    return found
