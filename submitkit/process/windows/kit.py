"""What the kit's own process needs from Windows."""

import _winapi
import ctypes
import io
import locale
import msvcrt
import os
import platform
import re
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from submitkit.errors import KitError
from submitkit.process.windows import inside, kernel
from submitkit.translation import tr

CAN_FORK = False
CAN_PROFILE = False
START_METHOD = "spawn"
LONG_BITS = 32  # in C
KNOWS_I64_FORMAT = True  # in C's printf
MOST_STACK = inside.MOST_THREAD_STACK
MOST_LINKED_STACK_MEGABYTES = 512
MOST_NODE_STACK_MEGABYTES = 7  # node.exe is linked with 8.
ADDRESS_OPTIONS = ["-j", ".text"]
INSTALL_COMPILER = "winget install BrechtSanders.WinLibs.POSIX.UCRT"
INSTALL_NEWER_COMPILER = INSTALL_COMPILER
INSTALL_JAVA = "winget install EclipseAdoptium.Temurin.25.JDK"
INSTALL_NEWER_JAVA = INSTALL_JAVA
INSTALL_NODE = "winget install OpenJS.NodeJS.LTS"
HAS_LOW_C_DEPTH = True
END_OF_INPUT = "Ctrl-Z, Enter"
TYPED_LINE_BYTES = 1 << 20
ENDING_SIGNALS = signal.SIGTERM, signal.SIGBREAK

_USUAL_STACK = 8 << 20  # as on Linux; python.exe has 2 to 4 MB
_ABORTED = 995  # the error of a read that Ctrl-C has ended
_UNDERSTAND_ESCAPES = 0x4  # a console's mode


def shell_line(words: list[str]) -> str:
    """Quote words for PowerShell. Unless one is very odd, cmd and Git Bash read the line alike."""
    line = " ".join(_quoted(word.replace("\\", "/")) for word in words)
    return f"& {line}" if line.startswith(("'", '"')) else line


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w./][\w@:/.+-]*|--\w+", word):
        return word
    if re.search('["“”„$`%!]', word):
        return "'" + re.sub("(['‘’‚‛])", r"\1\1", word) + "'"
    return f'"{word}"'


def oj_line(words: list[str]) -> str:
    """Quote words for oj, which passes the line on as it is but refuses a bare apostrophe."""
    return " ".join('"' + re.sub(r"(\\+)$", r"\1\1", word) + '"' for word in words)


def split_line(line: str) -> list[str]:
    """Split a command into words. A backslash belongs to a path here."""
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""
    return list(words)


@cache
def _own_job() -> kernel.Job:
    return kernel.Job()


def _unavailable(*_: object) -> None:
    raise OSError


def prepare() -> None:
    """Set the process up. However the kit ends, its job then ends all that it has started."""
    _own_job().add(os.getpid())
    # Libraries call `platform.system()`, which would wait for Windows's slow management service.
    vars(platform)["_wmi_query"] = _unavailable
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    for descriptor in 1, 2:
        console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_uint32()
        if kernel.dll.GetConsoleMode(console, ctypes.byref(mode)):
            kernel.dll.SetConsoleMode(console, mode.value | _UNDERSTAND_ESCAPES)


def language() -> str:
    return locale.windows_locale.get(kernel.dll.GetUserDefaultUILanguage() & 0xFFFF, "")


def require_unix(what: str) -> None:
    raise KitError(
        tr("{what} needs Linux or macOS; on Windows, use WSL (`wsl --install`)", what=what)
    )


def can_execute(script: Path) -> bool:
    return False


def interrupt() -> None:
    """Raise SIGTERM and end the children too, since no signal ends a wait for a child here."""
    signal.raise_signal(signal.SIGTERM)
    for pid, process in _own_job().members().items():
        if pid != os.getpid():
            process.kill()


def shared(descriptor: int) -> int:
    return msvcrt.get_osfhandle(descriptor)


class _Launcher(subprocess.Popen[bytes]):
    """A launcher whose job this side must end, since Windows ends a process without warning it."""

    def __init__(self, command: list[str], **options: Any) -> None:
        flags = kernel.CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
        super().__init__(command, creationflags=flags, **options)
        self._job = kernel.Job()
        self._job.release(self.pid)

    def terminate(self) -> None:
        self._job.end()


def start_launcher(
    command: list[str], descriptors: tuple[int, ...], **options: Any
) -> "subprocess.Popen[bytes]":
    for descriptor in descriptors:
        os.set_inheritable(descriptor, True)
    handles = {"handle_list": list(map(shared, descriptors))}
    return _Launcher(
        command, startupinfo=subprocess.STARTUPINFO(lpAttributeList=handles), **options
    )


def is_readable(pipe: int, seconds: float) -> bool:
    """Ask a pipe again and again, since there is no waiting for a plain one."""
    deadline = time.perf_counter() + seconds
    try:
        while not _winapi.PeekNamedPipe(shared(pipe))[0]:
            if time.perf_counter() >= deadline:
                return False
            time.sleep(0.001)
    except BrokenPipeError:
        pass
    return True


def thread_stack(wanted: int) -> int:
    return min(wanted or _USUAL_STACK, inside.MOST_THREAD_STACK)


def linker_flags(stack: int) -> list[str]:
    """Return the flags for MinGW, which either links its threads by itself or has none."""
    return [f"-Wl,--stack,{stack}", "-static"]


def allow_stack(size: int) -> None:
    """Do nothing, since the linker has decided that."""


def for_compiler(folder: Path) -> Path:
    """Return its short name if it has one, since GCC knows only the system's code page."""
    short = ctypes.create_unicode_buffer(1 << 15)
    is_found = kernel.dll.GetShortPathNameW(str(folder), short, len(short))
    return Path(short.value) if is_found and not str(folder).isascii() else folder


def spellings(paths: bytes) -> list[str]:
    """Decode both ways: an older GCC writes the system's code page, and a newer one UTF-8."""
    return [paths.decode(encoding, "replace") for encoding in ("utf-8", "mbcs")]


def read_typed_line() -> bytes:
    """Read a whole line.

    Python's reader asks for 512 characters, and a console may drop the rest.
    """
    console, count = ctypes.c_void_p(msvcrt.get_osfhandle(0)), ctypes.c_uint32()
    line = ctypes.create_unicode_buffer(TYPED_LINE_BYTES + len("\r\n"))
    ctypes.set_last_error(0)
    kernel.dll.ReadConsoleW(console, line, len(line), ctypes.byref(count), None)
    if ctypes.get_last_error() == _ABORTED:
        raise KeyboardInterrupt
    text = line.value.replace("\r\n", "\n")
    return b"" if text.startswith("\x1a") else text.encode(errors="replace")


def discard_typed() -> None:
    kernel.dll.FlushConsoleInputBuffer(ctypes.c_void_p(msvcrt.get_osfhandle(0)))


def read_pasted(most: int, ask: Callable[[], None]) -> bytes:
    ask()
    data = b""
    while len(data) <= most and (line := read_typed_line()):
        data += line
    return data


def pythons_of(environment: str) -> list[str]:
    return [os.path.join(environment, name) for name in (r"Scripts\python.exe", "python.exe")]


def installed_pythons(version: str, is_pypy: bool) -> Iterator[Iterator[Path]]:
    """Yield the Pythons of uv, and of python.org's two installers."""
    roaming, local = (Path(os.environ.get(name, "")) for name in ("APPDATA", "LOCALAPPDATA"))
    uv = Path(os.environ.get("UV_PYTHON_INSTALL_DIR") or roaming / "uv/python")
    yield uv.glob("pypy-3*/pypy.exe" if is_pypy else f"cpython-{version}.*/python.exe")
    if not is_pypy:
        classic = f"Python{version.replace('.', '')}/python.exe"
        yield local.glob(f"Programs/Python/{classic}")
        yield Path(os.environ.get("PROGRAMFILES", "")).glob(classic)
        yield local.glob(f"Python/pythoncore-{version}-*/python.exe")
