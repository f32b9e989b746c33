"""`watch`: what `test` does, again at every save.

Each run is a forked process. A save can end it at any point, and nothing of it stays behind.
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
from pathlib import Path

import watchfiles
from watchfiles._rust_notify import WatchfilesRustInternalError

from submitkit.commands.test import test
from submitkit.errors import KitError
from submitkit.files import explain
from submitkit.problem.problem import Problem
from submitkit.problem.templates import TEMPLATE, is_starter
from submitkit.problem.workspace import Layout, find_solution, saved_last, solutions_in, workspace
from submitkit.report import steps, verdicts
from submitkit.report.console import Console
from submitkit.run.referee import conditions_of, open_referee

QUIET_MILLISECONDS = 10  # after the last write of a save
CLEANING_SECONDS = 2
FORKING = multiprocessing.get_context("fork")
Versions = dict[Path, tuple[int, int]]  # each file's time and size


def main(options: Namespace, out: Console) -> int:
    watched = Watched(options.name)
    if watched.layout is None:
        steps.waiting(out)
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
        self._root, self._is_named, self._known = workspace(), bool(name), Versions()
        self.layout = Layout(find_solution(name)) if name else None
        self.follow()

    def follow(self) -> Layout | None:
        if not self._is_named:
            before, self._known = self._known, _versions(solutions_in(self._root))
            saved = [path for path, version in self._known.items() if before.get(path) != version]
            latest = saved_last(saved) if saved else None
            # A problem that `listen` brings in must not take the screen from the one in hand.
            if latest and not (self.layout and is_starter(latest, self._root / TEMPLATE)):
                self.layout = Layout(latest)
        return self.layout

    def folders(self) -> set[Path]:
        return self.layout.folders() if self.layout else {self._root}


def _prompts(watched: Watched) -> Iterator[object]:
    """Events and time-outs alike, since a save may slip in while a new folder is being watched."""
    while True:
        yield None
        folders = watched.folders()
        # The library gives up at a folder that vanishes, and at a name that is not UTF-8.
        with contextlib.suppress(FileNotFoundError, WatchfilesRustInternalError):
            for event in watchfiles.watch(
                *map(os.path.relpath, folders),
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
        self._scratch = tempfile.TemporaryDirectory(prefix="submitkit-", ignore_cleanup_errors=True)
        self._saved = FORKING.SimpleQueue()  # the versions of what the run itself has saved
        with contextlib.suppress(KitError, OSError):  # here, so that the choice is remembered
            conditions_of(Problem(layout.solution), python)
        out.clear()
        self._process = FORKING.Process(target=self._test, args=(python, out))
        self._process.start()

    def is_outdated(self) -> bool:
        is_running = self._process.is_alive()
        if not is_running and self._process.exitcode:
            raise KitError("the run ended early, so watching stops")
        if not self._saved.empty():
            self._tested |= self._saved.get()
        changed = {
            path for path, _ in _versions(self.layout.files()).items() ^ self._tested.items()
        }
        # A counterexample may be the run's own, which is known only at its end.
        unsettled = {path for path in changed if path.name.startswith(("stress-", "failed"))}
        return bool(changed - unsettled if is_running else changed)

    def close(self) -> None:
        self._process.terminate()
        self._process.join(CLEANING_SECONDS)
        self._process.kill()
        self._process.join()
        self._saved.close()
        self._scratch.cleanup()

    def _test(self, python: str | None, out: Console) -> None:
        tempfile.tempdir = self._scratch.name
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the watcher too
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        signal.signal(signal.SIGHUP, lambda *_: sys.exit())
        threading.Thread(target=_end_with_the_watcher, daemon=True).start()
        with contextlib.suppress(BrokenPipeError):
            try:
                with open_referee(Problem(self.layout.solution), python) as referee:
                    seen = test(referee, out, is_watched=True)
                verdicts.conclude(out, referee.problem, seen)
                saved = [one.kept for one in seen.failures if one.kept and not one.is_earlier]
                answers = [path.with_suffix(".out") for path in saved]
                self._saved.put(_versions(saved + answers))
            except (KitError, OSError) as error:
                out.error(explain(error))
            return steps.waiting(out)
        os._exit(2)


def _end_with_the_watcher() -> None:
    if watcher := multiprocessing.parent_process():
        watcher.join()
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
