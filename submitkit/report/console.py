"""Lines on a terminal or in a pipe. All text is inert here: no markup, no control characters."""

import contextlib
import io
import math
import os
import shlex
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TextIO

from submitkit.process import kit
from submitkit.report.wrapping import COMMAND, Styled, wrapped
from submitkit.translation import tr

if TYPE_CHECKING:
    import rich.console
    import rich.live

Piece = str | Styled
UNSAFE = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}
FLAGS = {"IN": "{}", "URL": "{}", "PROFILE": "--profile", "AGAINST": "--against {}"}
ROOM = 16_000  # bytes into a report; after them only its last lines come, and it ends under 20 KB


def command(verb: str, name: str, **options: str) -> str:
    """Return a command as this user would type it. An option is named as make names it."""
    if "MAKELEVEL" in os.environ:
        words = [f"{key}={shlex.quote(value)}" for key, value in {"P": name, **options}.items()]
        return " ".join(["make", verb, *words])
    flags = [word.format(value) for key, value in options.items() for word in FLAGS[key].split()]
    return kit.shell_line(["submitkit", verb, name, *flags])


def typeable(text: str) -> str:
    """Fit the commands in a text to a user of make, who has the kit only in its .venv."""
    is_from_make = "MAKELEVEL" in os.environ
    return text.replace("`submitkit ", "`.venv/bin/submitkit ") if is_from_make else text


def inert(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in UNSAFE else c for c in text)


class Console:
    def __init__(self, stream: TextIO, is_verbose: bool = False) -> None:
        self.stream, self.report, self._said = stream, "", set[str]()
        self.is_verbose = is_verbose
        self._is_shortened = False
        self._bar: rich.live.Live | None = None
        self._above_bar: Sequence[str] = ()
        self._rich: rich.console.Console | None = None
        if stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
            from rich.console import Console as Rich

            self._rich = Rich(file=stream, highlight=False, soft_wrap=True)

    def begin_anew(self) -> None:
        """Start a new report, with all its room."""
        self.report, self._said, self._is_shortened = "", set(), False

    def clear(self) -> None:
        """Start a new report, on a clean screen if there is one."""
        is_screen = self.stream.isatty() and os.environ.get("TERM") != "dumb"
        print("\x1b[H\x1b[2J" if is_screen else "\n", end="", file=self.stream, flush=True)
        self.begin_anew()

    def is_new(self, words: str) -> bool:
        """Check whether this is the first time that these words come up in the report."""
        is_new = words not in self._said
        self._said.add(words)
        return is_new

    def has_room(self, is_detail: bool = False) -> bool:
        return len(self.report.encode()) < (ROOM / 2 if is_detail else ROOM)

    @contextlib.contextmanager
    def section(self) -> Iterator["Console"]:
        """Give the console for one of several reports. It is left out if there is no room."""
        self._said.clear()
        yield self if self.has_room() else Console(io.StringIO())
        if self.has_room():
            self.end_line()

    def end_line(self) -> None:
        self.line()

    @property
    def columns(self) -> float:
        """Return the width of the terminal. A pipe has none, unless COLUMNS gives it one."""
        with contextlib.suppress(OSError, ValueError):
            stated = int(os.environ.get("COLUMNS") or 0)
            return stated or os.get_terminal_size(self.stream.fileno()).columns or math.inf
        return math.inf

    def line(self, *pieces: Piece, wraps: bool = True) -> None:
        styled = [(inert(p), "") if isinstance(p, str) else (inert(p[0]), p[1]) for p in pieces]
        self.report += "".join(text for text, _ in styled) + "\n" if self.has_room() else ""
        self.end_progress()
        for row in wrapped(styled, self.columns if wraps else math.inf):
            if self._rich:
                from rich.text import Text

                self._rich.print(Text.assemble(*row))
            else:
                print("".join(text for text, _ in row), file=self.stream, flush=True)

    def step(self, words: str, to_type: str, indent: int = 2) -> None:
        """Say what to do next, and give the command that does it."""
        self.line(f"{' ' * indent}{words}: ", (to_type, COMMAND))

    def message(self, label: str, style: str, text: str) -> None:
        first, *rest = typeable(text).split("\n")
        self.line((label, style), first[:1000])
        longest = 1000 if len(rest) == 1 else 200  # A lone line is a command, to be typed whole.
        for line in rest[:60]:
            self.line(line[:longest], wraps=False)

    def error(self, text: str) -> None:
        self.message(
            f"{tr('error')}: ", "bold red", text if self.has_room() else text.split("\n")[0]
        )

    def warning(self, text: str) -> None:
        if self.has_room():
            self.message(f"  {tr('warning')}: ", "yellow", text)

    def note(self, text: str) -> None:
        if self.has_room():
            self.line((f"  {text}", "dim"))

    def block(self, title: str, lines: list[str], style: str = "", indent: int = 6) -> None:
        if self.has_room():
            self.line((" " * indent + title, "dim"))
        for line in lines:
            if self.has_room():
                self.line((" " * (indent + 2) + line, style))

    def shortened(self) -> None:
        if not self._is_shortened:
            self._is_shortened = True
            self.note(tr("(from here on, some lines are left out to keep the report short)"))

    @property
    def has_bar(self) -> bool:
        return self._rich is not None

    def preview(self, lines: Sequence[str], words: str) -> None:
        """Show lines at once above a new bar, for as long as that stays."""
        self.end_progress()
        self._above_bar = lines
        self.progress(words, 0)

    def progress(self, words: str, share: float | None) -> None:
        """Show a bar until the next line comes, on a terminal only. Without a share, it pulses."""
        if self._rich is None:
            return
        from rich.console import Group
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        bar = ProgressBar(1, min(share or 0, 1), width=20, pulse=share is None)
        row = Table.grid(padding=(0, 1))
        row.add_row(" ", bar, Text(inert(words), no_wrap=True, overflow="ellipsis"))
        # What has scrolled off the screen could not be erased.
        above = self._above_bar[: max(0, self._rich.height - 3)]
        self._bar = self._bar or Live(console=self._rich, transient=True)
        self._bar.update(Group(*map(Text, above), row))
        self._bar.start(refresh=True)

    def end_progress(self) -> None:
        bar, self._bar, self._above_bar = self._bar, None, ()
        if bar:
            bar.stop()
