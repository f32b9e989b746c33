"""What guest/runtime.cpp has written down about a run, with its addresses turned into lines."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from submitkit.core.results import Frame
from submitkit.languages.cpp.build import LABEL
from submitkit.process import kit
from submitkit.translation import tr

STATIC_MEGABYTES = 1  # for the code of a judge's program, which has no shared libraries


class Notes:
    def __init__(self, text: str) -> None:
        self._text = text

    def has(self, line: str) -> bool:
        return line in self._text.split("\n")

    def values(self, label: str) -> list[str]:
        return re.findall(rf"(?m)^{label}\s(.*)", self._text)

    def number(self, label: str) -> float:
        """Return the last number with that label, or 0 if this system tells none."""
        values = self.values(label)
        return float(values[-1].split()[0]) if values else 0

    @property
    def megabytes(self) -> float:
        """Return the peak of resident memory as if linked statically, or 0 if it is not known."""
        own = (self.number("VmHWM:") - self.number("RssFile:")) / 1024
        return own + STATIC_MEGABYTES if own > 0 else 0

    @property
    def globals_megabytes(self) -> float:
        """Return the size of its globals, touched or not, or 0 if it is not known."""
        at_the_start = self.values("VmData:")[:1]
        return sum(float(value.split()[0]) / 1024 + STATIC_MEGABYTES for value in at_the_start)

    def stacks(self, label: str, program: Path, compiler: str) -> list[list[Frame]]:
        """Return each stack with that label as the source's own frames, the innermost first."""
        stacks = [value.split() for value in self.values(label)]
        frames = _frames_at({one for stack in stacks for one in stack}, program, compiler)
        return [
            [frame for one in stack for frame in frames.get(int(one, 16), [])] for stack in stacks
        ]


def _frames_at(addresses: Iterable[str], program: Path, compiler: str) -> dict[int, list[Frame]]:
    """Ask addr2line, which comes with the linker everywhere but on macOS."""
    path = os.pathsep.join([os.path.dirname(compiler), *os.get_exec_path()])
    given = "".join(f"{address}\n" for address in addresses)
    if not (given and (tool := shutil.which("addr2line", path=path))):
        return {}
    command = [tool, "-aifC", *kit.ADDRESS_OPTIONS, "-e", program.name]
    done = subprocess.run(command, input=given.encode(), capture_output=True, cwd=program.parent)
    _, *parts = re.split(r"(?m)^0x([0-9a-f]+)\s*$", done.stdout.decode(errors="replace"))
    # An address in code that was inlined has several frames.
    places = rf"(?m)^(.*?)\r?\n(?:.*[/\\])?{LABEL}:(\d+)"
    return {
        int(address, 16): [Frame(int(line), _name(f)) for f, line in re.findall(places, lines)]
        for address, lines in zip(parts[::2], parts[1::2])
    }


def _name(function: str) -> str:
    """Return a function's name without its types."""
    if "lambda" in function or function.startswith("operator()"):
        return tr("a lambda")
    if function.startswith(("_GLOBAL_", "__static_init", "__cxx_global")):
        return ""
    return function.partition("(")[0].partition("<")[0].rpartition(" ")[2]
