"""`watch`: what `test` does, again at every save."""

import contextlib
import signal
import threading
import time
from argparse import Namespace
from pathlib import Path

import watchfiles

from submitkit.commands.test import test
from submitkit.errors import KitError, explain
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import Layout, find_solution
from submitkit.report.console import Console
from submitkit.run.referee import open_referee

QUIET_MILLISECONDS = 10  # after the last write of a save
Versions = dict[Path, tuple[int, int]]  # each file's time and size


class Outdated(BaseException):
    """Ends a run whose files have changed, with the same cleaning up as Ctrl-C."""


class Watcher(threading.Thread):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout, self.changed, self.stop = layout, threading.Event(), threading.Event()
        self.tested: Versions = {}
        self.is_testing, self._interrupted = False, 0.0
        signal.signal(signal.SIGUSR1, self._interrupt)

    def versions(self) -> Versions:
        found = {}
        for path in self.layout.files():
            with contextlib.suppress(OSError):
                found[path] = path.stat().st_mtime_ns, path.stat().st_size
        return found

    def found_by_the_run(self) -> Versions:
        """The counterexample that it has saved is no reason to run again."""
        new = self.versions().items() - self.tested.items()
        return {p: v for p, v in new if p.name.startswith("stress-") and p not in self.tested}

    def run(self) -> None:
        while not self.stop.is_set():
            folders = self.layout.folders()
            # A folder that appears has to be watched too. A save may slip in while that is set up,
            # so events and time-outs alike only prompt a look at the files.
            with contextlib.suppress(FileNotFoundError):
                for _ in watchfiles.watch(
                    *folders,
                    watch_filter=None,
                    step=QUIET_MILLISECONDS,
                    debounce=100,
                    stop_event=self.stop,
                    rust_timeout=500,
                    yield_on_timeout=True,
                    recursive=False,
                ):
                    self._look()
                    if self.layout.folders() != folders:
                        break

    def _look(self) -> None:
        now, own = self.versions(), self.found_by_the_run() if self.is_testing else {}
        if any(path not in own for path, _ in now.items() ^ self.tested.items()):
            self.changed.set()
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGUSR1)

    def _interrupt(self, *_: object) -> None:
        # Once is enough as a rule, and a second time would cut the cleaning up short.
        if self.is_testing and self.changed.is_set() and time.monotonic() > self._interrupted + 2:
            self._interrupted = time.monotonic()
            raise Outdated

    def begin(self) -> None:
        self.tested, self._interrupted = self.versions(), 0.0
        self.changed.clear()
        self.is_testing = True

    def end(self) -> None:
        self.tested = self.tested | self.found_by_the_run()
        self.is_testing = False


def main(options: Namespace, out: Console) -> int:
    path = find_solution(options.name)
    watcher = Watcher(Layout(path))
    watcher.start()
    try:
        while True:
            with contextlib.suppress(Outdated):
                watcher.begin()
                _test_once(path, options.python, out)
                watcher.end()
                out.line((f"{time.strftime('%X')}  waiting for a save; Ctrl-C ends this", "dim"))
            watcher.is_testing = False
            watcher.changed.wait()
    finally:
        watcher.is_testing = False
        watcher.stop.set()
        watcher.join()


def _test_once(path: Path, python: str | None, out: Console) -> None:
    out.clear()
    try:
        with open_referee(Problem(path), python) as referee:
            test(referee, out, is_watched=True)
    except BrokenPipeError:
        raise
    except (KitError, OSError) as error:
        out.error(explain(error))
