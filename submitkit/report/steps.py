"""The report at the two ends of the loop: what `new` wrote, and what `copy` found and did."""

import os
import sys
from pathlib import Path

from submitkit.files import shown
from submitkit.judges.page import Page
from submitkit.prepaste.finding import Finding
from submitkit.report.console import Console


def started(
    out: Console, page: Page, path: Path, is_new: bool, folder: Path, saved: list[Path]
) -> None:
    name = path.stem
    out.line((name, "bold"), f"  {' '.join(page.title.split()):.80}".rstrip())
    if is_new:
        out.line(("  wrote ", "green"), shown(path))
    else:
        out.line(("  kept  ", "dim"), f"{shown(path)}, which was there already")
    if saved:
        span = saved[0].stem if len(saved) == 1 else f"{saved[0].stem} to {saved[-1].stem}"
        out.line(("  wrote ", "green"), f"{shown(folder)}/{span}")
    if kept := len(page.examples) - len(saved):
        out.line(("  kept  ", "dim"), f"{kept} of the examples in {shown(folder)}, there already")
    for warning in page.warnings:
        out.warning(warning)
    if not page.examples and not any(folder.glob("*.in")):
        out.warning(f"no examples; put your own in {shown(folder)}/sample-1.in and sample-1.out")
    if is_new and page.seconds is None and page.signature is None:
        out.note("The limits are unknown: add `Time limit: 2 s` and `Memory limit: 128 MB` lines.")
    test = f"make test P={name}" if "MAKELEVEL" in os.environ else f"submitkit test {name}"
    out.line(f"Next: write {shown(path)}, then run ", (test, "bold"))


def findings(out: Console, path: Path, found: list[Finding]) -> None:
    for finding in found:
        label = ("  warning: ", "yellow") if finding.is_warning else ("  only here: ", "bold red")
        if out.has_room():
            out.line(label, f"{shown(path)}, line {finding.line}: {finding.what:.200}")
            out.line((f"      fix: {finding.fix}", "dim"))


def held_back(out: Console, name: str) -> None:
    out.line(f"{name}: ", ("not copied", "bold red"), "; mend the above, or use --force")


def copied(out: Console, path: Path, source: str, on_clipboard: bool, passed: bool) -> None:
    if not on_clipboard:
        sys.stdout.buffer.write(source.encode())
        sys.stdout.flush()
    where = "to the clipboard" if on_clipboard else "to standard output, as there is no clipboard"
    verb = ("copied", "bold green") if passed else ("copied by force", "bold yellow")
    out.line(f"{path.stem}: ", verb, f" {where}")
