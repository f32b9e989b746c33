"""`listen`: `new` for each problem that Competitive Companion or the bookmarklet sends."""

import contextlib
import queue
import signal
from argparse import Namespace
from pathlib import Path

from submitkit.cli.new import add_checker, begin
from submitkit.errors import KitError
from submitkit.files import explain
from submitkit.judges.receiver import Sent, receiving
from submitkit.problem.starting import name_for, name_in, start
from submitkit.problem.workspace import workspace
from submitkit.report import starting
from submitkit.report.console import Console


def main(options: Namespace, out: Console) -> int:
    root, waiting = workspace(), queue.SimpleQueue[Sent | None]()
    # Ctrl-C takes its turn in the queue, so that no problem is left half written.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: waiting.put(None))
    with receiving(options.port, waiting.put):
        starting.listening(out, options.port, root)
        for sent in iter(lambda: _next(waiting), None):
            out.begin_anew()
            try:
                _write(root, sent, options.language, out)
            except (KitError, OSError) as error:
                out.error(f"{sent.page.title:.80}: {explain(error)}")
                if sent.reply:
                    sent.reply.set_exception(KitError(explain(error)))
    return 0


def _next(waiting: queue.SimpleQueue[Sent | None]) -> Sent | None:
    """Wait for the next problem.

    It waits in short spells, since a signal that comes just before a wait, or to another thread,
    does not end it.
    """
    while True:
        with contextlib.suppress(queue.Empty):
            return waiting.get(timeout=0.1)


def _write(root: Path, sent: Sent, language: str | None, out: Console) -> None:
    page, reply = sent
    if reply:
        begin(root, name_for(page.url), page, language, out)
        reply.set_result(out.report)
    else:
        started = start(root, name_in(root, page), page, language)
        starting.received(out, started)
        add_checker(started, out)
