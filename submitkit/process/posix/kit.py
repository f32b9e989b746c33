"""What the kit's own process needs from the system."""

import contextlib
import math
import os
import resource
import select
import shlex
import signal
import subprocess
import sys
import termios
import threading
import tty
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

CAN_FORK = True
CAN_PROFILE = True  # That needs timer signals.
START_METHOD = "fork"  # for `multiprocessing`
LONG_BITS = 64  # in C
KNOWS_I64_FORMAT = False  # in C's printf
MOST_STACK = math.inf  # bytes
MOST_LINKED_STACK_MEGABYTES = 512 if sys.platform == "darwin" else math.inf  # for C++
MOST_NODE_STACK_MEGABYTES = 56 if sys.platform == "darwin" else math.inf
ADDRESS_OPTIONS: list[str] = []  # for addr2line, to read the addresses that a C++ program notes
INSTALL_COMPILER = "xcode-select --install" if sys.platform == "darwin" else "sudo apt install g++"
INSTALL_NEWER_COMPILER = (
    "brew install gcc" if sys.platform == "darwin" else "conda install -c conda-forge gxx"
)
INSTALL_JAVA = (
    "brew install --cask temurin" if sys.platform == "darwin" else "sudo apt install default-jdk"
)
INSTALL_NEWER_JAVA = (
    INSTALL_JAVA if sys.platform == "darwin" else "conda install -c conda-forge openjdk"
)
INSTALL_NODE = "brew install node" if sys.platform == "darwin" else "sudo apt install nodejs"
HAS_LOW_C_DEPTH = False  # From Python 3.12 on, recursion through C has a fixed limit.
END_OF_INPUT = "Ctrl-D"  # the keys
TYPED_LINE_BYTES = 1023 if sys.platform == "darwin" else 4095  # The terminal drops any more.
ENDING_SIGNALS = signal.SIGTERM, signal.SIGHUP

shell_line = shlex.join  # as the user would type these words
oj_line = shlex.join  # as oj takes a command
split_line = shlex.split


def prepare() -> None:
    """Set the process up, once, before it prints or starts anything."""


def language() -> str:
    """Return the language of the user's desktop, such as ko-KR, where no variable gives it."""
    if sys.platform == "darwin":
        import plistlib

        path = Path(os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist"))
        with contextlib.suppress(OSError, ValueError):
            return ":".join(plistlib.loads(path.read_bytes()).get("AppleLanguages", ()))
    return ""


def require_unix(what: str) -> None:
    """Raise a KitError unless there are `fork`, named pipes, timer signals and /dev."""


def can_execute(script: Path) -> bool:
    """Check whether the system would run a file by its #! line."""
    return os.access(script, os.X_OK)


def interrupt() -> None:
    """Run the handler of SIGTERM from another thread, whatever the main thread waits for."""
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def shared(descriptor: int) -> int:
    """Return the number by which a job can inherit a descriptor."""
    return descriptor


def start_launcher(
    command: list[str], descriptors: tuple[int, ...], **options: Any
) -> "subprocess.Popen[bytes]":
    """Start a launcher out of Ctrl-C's reach. Once it is terminated, nothing of its job is left."""
    return subprocess.Popen(command, pass_fds=descriptors, start_new_session=True, **options)


def is_readable(pipe: int, seconds: float) -> bool:
    """Check whether a pipe has data or is closed, now or within that time."""
    return bool(select.select([pipe], [], [], seconds)[0])


def thread_stack(wanted: int) -> int:
    """Return the bytes for a thread's stack if the main one lacks those wanted, or else 0."""
    allowed = resource.getrlimit(resource.RLIMIT_STACK)[1]
    return wanted if 0 <= allowed < wanted or sys.platform == "darwin" else 0


def linker_flags(stack: int) -> list[str]:
    """Return flags that give a C++ program threads, and that stack if the launcher cannot.

    On Linux they also fix its addresses, so that those name its lines.
    """
    own = f"-Wl,-stack_size,{stack:#x}" if sys.platform == "darwin" else "-no-pie"
    return ["-lpthread", own]  # -pthread would define a macro that a precompiled header lacks.


def allow_stack(size: int) -> None:
    """Give that stack to the programs that start from here on, and under no launcher."""
    from submitkit.process.posix.supervisor import set_limit

    set_limit(resource.RLIMIT_STACK, size)


def for_compiler(folder: Path) -> Path:
    """Return a name for an existing folder that a compiler can spell."""
    return folder


def spellings(paths: bytes) -> list[str]:
    """Return each text that paths may stand for, if a compiler has written them."""
    return [os.fsdecode(paths)]


def read_typed_line() -> bytes:
    """Read a line once the user has finished editing it. It is empty at the end of the input."""
    return os.read(0, 1 << 16)


def discard_typed() -> None:
    """Drop what has been typed or pasted, and not yet read."""
    termios.tcflush(0, termios.TCIFLUSH)


def read_pasted(most: int, ask: Callable[[], None]) -> bytes:
    """Read from the terminal without its line editing, which silently cuts long lines."""
    before, mode, data, ctrl_d = termios.tcgetattr(0), termios.tcgetattr(0), b"", b"\x04"
    mode[tty.LFLAG] &= ~termios.ICANON
    mode[tty.CC][termios.VMIN], mode[tty.CC][termios.VTIME] = 1, 0
    try:
        termios.tcsetattr(0, termios.TCSANOW, mode)
        ask()
        while len(data) <= most and (chunk := os.read(0, 1 << 16)):
            data += chunk
            if ctrl_d in chunk:
                break
    finally:
        termios.tcsetattr(0, termios.TCSAFLUSH, before)
    return data.partition(ctrl_d)[0]


def pythons_of(environment: str) -> list[str]:
    """Return where a virtual or conda environment may have its interpreter."""
    return [os.path.join(environment, "bin/python")]


def installed_pythons(version: str, is_pypy: bool) -> Iterator[Iterator[Path]]:
    """Yield the Pythons of each installer that does not put them on the PATH. Any PyPy will do."""
    home = Path(os.path.expanduser("~"))
    pyenv = Path(os.environ.get("PYENV_ROOT") or home / ".pyenv", "versions")
    data = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share")
    uv = Path(os.environ.get("UV_PYTHON_INSTALL_DIR") or data / "uv/python")
    yield pyenv.glob("pypy3*/bin/pypy3" if is_pypy else f"{version}.*/bin/python{version}")
    yield uv.glob("pypy-3*/bin/pypy3" if is_pypy else f"cpython-{version}.*/bin/python{version}")
