"""The system's clipboard."""

import subprocess
from typing import Any

import pyperclip


def put_on_clipboard(text: str) -> bool:
    """Whether it got there. pyperclip ignores a helper such as xclip failing, so we watch it."""
    helpers: list[subprocess.Popen[bytes]] = []
    popen = subprocess.Popen

    def watched(*arguments: Any, **options: Any) -> "subprocess.Popen[bytes]":
        # xclip stays behind to serve the text, and must not hold our output open.
        quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        helpers.append(popen(*arguments, **quiet | options))
        return helpers[-1]

    try:
        copy, _ = pyperclip.determine_clipboard()
        vars(subprocess)["Popen"] = watched
        copy(text)
    except (pyperclip.PyperclipException, OSError, subprocess.SubprocessError):
        return False
    finally:
        vars(subprocess)["Popen"] = popen
    return not any(helper.wait() for helper in helpers)
