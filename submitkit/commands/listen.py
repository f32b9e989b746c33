"""`listen`: `new` for each problem that the Competitive Companion extension sends."""

import queue
import signal
from argparse import Namespace

from submitkit.files import explain
from submitkit.judges.page import Page
from submitkit.judges.receiver import receiving
from submitkit.problem.naming import name_in
from submitkit.problem.starting import start
from submitkit.problem.workspace import workspace
from submitkit.report import steps
from submitkit.report.console import Console


def main(options: Namespace, out: Console) -> int:
    root, pages = workspace(), queue.SimpleQueue[Page | None]()
    # Ctrl-C takes its turn in the queue, so that no problem is left half written.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: pages.put(None))
    with receiving(options.port, pages.put):
        steps.listening(out, options.port, root)
        for page in iter(pages.get, None):
            out.begin_anew()
            try:
                steps.received(out, start(root, name_in(root, page), page))
            except OSError as error:
                out.error(f"{page.title:.80}: {explain(error)}")
    return 0
