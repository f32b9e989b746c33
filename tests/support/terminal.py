"""The kit on a terminal of its own."""

import fcntl
import os
import pty
import select
import termios
import tty


class Terminal:
    def __init__(self, work, *arguments, is_plain=True):
        self.keys, theirs = pty.openpty()
        self.kit = work.start(
            *arguments,
            **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            env=work.env | {"NO_COLOR": "1" if is_plain else "", "TERM": "xterm"},
        )
        os.close(theirs)
        self.unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kit.terminate()
        self.kit.wait(60)
        os.close(self.keys)

    def pass_keys_on(self):
        """As they are, for Wine's console to edit the line."""
        tty.setraw(self.keys)

    def type(self, text):
        os.write(self.keys, text.encode())

    def until(self, text):
        """What it shows up to the next such text."""
        while text.encode() not in self.unread:
            assert select.select([self.keys], [], [], 60)[0], self.unread
            self.unread += os.read(self.keys, 1 << 16)
        shown, _, self.unread = self.unread.partition(text.encode())
        return shown.decode()
