"""`watch`: what `test` does, again at every save.

Each run is a process of its own. A save can end it at any point, and nothing of it stays behind.
"""

import contextlib
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from argparse import Namespace
from collections.abc import Iterator
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

import watchfiles
from watchfiles._rust_notify import WatchfilesRustInternalError

from submitkit.checks.finding import Check
from submitkit.cli.judging import Judging
from submitkit.cli.options import prepare
from submitkit.cli.test import BUDGET
from submitkit.errors import KitError
from submitkit.files import explain, scratch_folder, shown
from submitkit.languages.language import Role
from submitkit.problem.problem import Problem
from submitkit.problem.templates import is_starter
from submitkit.problem.workspace import (
    Layout,
    find_solution,
    saved_last,
    solutions_in,
    solutions_named,
    workspace,
)
from submitkit.process import kit
from submitkit.referee.referee import open_referee
from submitkit.report import starting
from submitkit.report.console import Console
from submitkit.translation import tr

QUIET_MILLISECONDS = 10  # after the last write of a save
CLEANING_SECONDS = 2
PROCESSES: Any = multiprocessing.get_context(kit.START_METHOD)
Versions = dict[Path, tuple[int, int]]  # each file's time and size


def main(options: Namespace, out: Console) -> int:
    watched = Watched(options.name)
    if watched.layout is None:
        starting.waiting(out)
    turn: Turn | None = None
    try:
        for _ in _prompts(watched):
            layout = watched.follow()
            if layout and (turn is None or turn.layout is not layout or turn.is_outdated()):
                if turn:
                    turn.close()
                turn = Turn(layout, options.python, out)
    finally:
        if turn:
            turn.close()
    return 0


class Watched:
    """The problem that was named; or else whichever was saved last, once there is one."""

    def __init__(self, name: str | None) -> None:
        self._root, self._name, self._known = workspace(), name, Versions()
        self.layout = Layout(find_solution(name)) if name else None
        self.follow()

    def follow(self) -> Layout | None:
        if self._name and self.layout:  # A bare name goes along to the problem's other languages.
            twins = solutions_named(self.layout.root, self.layout.name)
            is_bare = Path(self._name).suffix != self.layout.solution.suffix
            if is_bare and twins[1:] and (path := saved_last(twins)) != self.layout.solution:
                self.layout = Layout(path)
        else:
            before, self._known = self._known, _versions(solutions_in(self._root))
            saved = [path for path, version in self._known.items() if before.get(path) != version]
            latest = saved_last(saved) if saved else None
            # A problem that `listen` brings in must not take the screen from the one in hand.
            if latest and not (self.layout and is_starter(latest, self._root)):
                self.layout = Layout(latest)
        return self.layout

    def folders(self) -> set[Path]:
        return self.layout.folders() if self.layout else {self._root}


def _prompts(watched: Watched) -> Iterator[object]:
    """Yield at each event and time-out, since a save may slip in while a new folder is watched."""
    while True:
        yield None
        folders = watched.folders()
        # The library gives up at a folder that vanishes, and at a name that is not UTF-8.
        with contextlib.suppress(FileNotFoundError, WatchfilesRustInternalError):
            for event in watchfiles.watch(
                *map(shown, folders),
                watch_filter=None,
                step=QUIET_MILLISECONDS,
                debounce=100,
                rust_timeout=200,
                yield_on_timeout=True,
                recursive=False,
            ):
                yield event
                if watched.folders() != folders:
                    break


def _versions(paths: list[Path]) -> Versions:
    found = {}
    for path in paths:
        with contextlib.suppress(OSError):
            facts = path.stat()
            found[path] = facts.st_mtime_ns, facts.st_size
    return found


class Turn:
    """One run of `test`."""

    def __init__(self, layout: Layout, python: str | None, out: Console) -> None:
        self.layout, self._tested = layout, _versions(layout.files())
        self._scratch = scratch_folder()
        # The run sends the versions of what it has saved itself, and is sent word to end.
        # Its end stays open here too, so that the line does not break when it is over.
        self._line, self._theirs = PROCESSES.Pipe()
        # A build looks for the language's tools. Done here, every later fork remembers them.
        with contextlib.suppress(KitError, OSError):
            problem = Problem(layout.solution)
            problem.source.build(problem.task(Role.SOLUTION, Path(self._scratch.name), python))
        out.clear()
        arguments = layout.solution, python, out.is_verbose, self._scratch.name, self._theirs
        self._process = PROCESSES.Process(target=_test, args=arguments)
        self._process.start()

    def is_outdated(self) -> bool:
        is_running = self._process.is_alive()
        if not is_running and self._process.exitcode:
            raise KitError(tr("the run ended early, so watching stops"))
        if self._line.poll():
            self._tested |= self._line.recv()
        changed = {
            path for path, _ in _versions(self.layout.files()).items() ^ self._tested.items()
        }
        # A counterexample may be the run's own, which is known only at its end.
        unsettled = {path for path in changed if path.name.startswith(("stress-", "failed"))}
        return bool(changed - unsettled if is_running else changed)

    def close(self) -> None:
        self._line.send(None)
        self._process.join(CLEANING_SECONDS)
        self._process.kill()
        self._process.join()
        self._line.close()
        self._theirs.close()
        self._scratch.cleanup()


def _test(
    solution: Path, python: str | None, is_verbose: bool, scratch: str, line: Connection
) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the watcher too
    for number in kit.ENDING_SIGNALS:
        signal.signal(number, lambda *_: sys.exit())
    prepare()
    tempfile.tempdir, out = scratch, Console(sys.stdout, is_verbose)
    threading.Thread(target=_end_when_told, args=[line], daemon=True).start()
    with contextlib.suppress(BrokenPipeError):
        try:
            with open_referee(Problem(solution), python) as referee:
                judging = Judging("watch", referee, out, errors=out)
                judging.check(BUDGET)
            judging.conclude()
            new = (one for one in judging.findings if one.check is not Check.SAVED_FAILURES)
            saved = [one.kept for one in new if one.kept]
            line.send(_versions(saved + [path.with_suffix(".out") for path in saved]))
        except (KitError, OSError) as error:
            out.error(explain(error))
        return starting.waiting(out)
    os._exit(2)


def _end_when_told(line: Connection) -> None:
    """End this process when the watcher says so, or has died."""
    if watcher := multiprocessing.parent_process():
        wait([line, watcher.sentinel])
        kit.interrupt()
