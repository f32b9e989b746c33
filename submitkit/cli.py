"""The entry point. It imports nothing before it can catch Ctrl-C."""

import sys


def main() -> int:
    try:
        from submitkit.commands.options import dispatch

        return dispatch()
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return 130
