"""The command line. A command's module has a `main` that takes the options and returns the status.

This entry point imports nothing before it can catch Ctrl-C.
"""

import sys


def main() -> int:
    try:
        from submitkit.cli.options import dispatch

        return dispatch()
    except KeyboardInterrupt:
        from submitkit.translation import tr

        print(tr("interrupted"), file=sys.stderr)
        return 130
