"""The system's clipboard."""

import subprocess
from types import SimpleNamespace
from typing import Any

import pyperclip


def put_on_clipboard(text: str) -> bool:
    """Whether it got there. pyperclip ignores a helper such as xclip failing, so we watch it."""
    helpers: list[subprocess.Popen[bytes]] = []

    def watched(*arguments: Any, **options: Any) -> "subprocess.Popen[bytes]":
        # xclip stays behind to serve the text, and must not hold our output open.
        quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        helpers.append(subprocess.Popen(*arguments, **quiet | options))
        return helpers[-1]

    copy, _ = pyperclip.determine_clipboard()
    # Only pyperclip's own view of the module changes.
    vars(pyperclip)["subprocess"] = SimpleNamespace(**vars(subprocess) | {"Popen": watched})
    try:
        copy(text)
    except (pyperclip.PyperclipException, OSError, subprocess.SubprocessError):
        return False
    return not any(helper.wait() for helper in helpers)
