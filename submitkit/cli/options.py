"""The command line. A command's module is imported only when it is the one asked for."""

import argparse
import contextlib
import gc
import importlib
import os
import shutil
import signal
import sys
from collections.abc import Callable
from types import ModuleType

from submitkit import __version__
from submitkit.core.values import allow_digits
from submitkit.errors import KitError
from submitkit.files import explain
from submitkit.languages import FOLDERS
from submitkit.process import kit
from submitkit.report.console import Console
from submitkit.translation import choose_language, language, tr, translatable

DIGITS = 100_000  # of a number in JSON: far above any judge's, and still quick to read
# argparse looks its own messages up in the kit's translation. These are the ones that users meet.
ARGPARSE = (
    translatable("usage: "),
    translatable("positional arguments"),
    translatable("options"),
    translatable("show this help message and exit"),
    translatable("%(prog)s: error: %(message)s\n"),
    translatable("argument %(argument_name)s: %(message)s"),
    translatable("the following arguments are required: %s"),
    translatable("unrecognized arguments: %s"),
    translatable("expected one argument"),
    translatable("invalid choice: %(value)r (choose from %(choices)s)"),
    translatable("invalid %(type)s value: %(value)r"),
    translatable("ambiguous option: %(option)s could match %(matches)s"),
)


def above_zero(kind: type[int] | type[float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < kind(text) < 1e18:
            raise argparse.ArgumentTypeError(tr("{text} is not a number above zero", text=text))
        return kind(text)

    return number


def port(text: str) -> int:
    if not 0 < int(text) < 1 << 16:
        raise ValueError
    return int(text)


def _formatter(prog: str) -> argparse.HelpFormatter:
    """Wrap help in Korean sooner, since argparse counts a letter of two cells as one."""
    width = shutil.get_terminal_size().columns * 3 // 5 if language() == "ko" else None
    return argparse.HelpFormatter(prog, width=width)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="submitkit",
        formatter_class=_formatter,
        description=tr("Know that the judge will accept a solution before you paste it."),
        epilog=tr(
            "exit status: 0 passed; 1 the solution failed; 2 the kit cannot tell, and says why"
        ),
    )
    version = f"submitkit {__version__}"
    parser.add_argument("--version", action="version", version=version, help=tr("show the version"))
    python = tr("the interpreter for Python solutions (default: the judge's, if it is installed)")
    parser.add_argument("--python", metavar="EXE", help=python)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, does: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does[0].upper() + does[1:] + ".")
        sub.formatter_class = _formatter
        if name not in ("new", "listen", "test", "oj"):
            which = tr("a problem's name, the end of it, or its file (default: the one saved last)")
            sub.add_argument("name", metavar="NAME", nargs="?", help=which)
        if name not in ("new", "listen", "draft", "generate", "oj"):
            sub.add_argument("--python", metavar="EXE", help=python, default=argparse.SUPPRESS)
        if name in ("test", "watch", "stress", "copy"):
            sub.add_argument(
                "--verbose", action="store_true", help=tr("show a row for every check")
            )
        return sub

    new = command("new", tr("write a starter, the samples and a checker"))
    new.add_argument(
        "source", metavar="SOURCE", help=tr("a URL, a saved page, - for copied text, or a name")
    )
    new.add_argument(
        "--name", help=tr("the problem's name (default: as in boj1640 or atcoder_abc096_a)")
    )
    listen = command("listen", tr("do `new` for each problem that the browser sends"))
    listen.add_argument("--port", metavar="N", type=port, default=10043, help=tr("default: 10043"))
    for starts in new, listen:
        default = tr("default: that of a Programmers page, or of the solution saved last")
        starts.add_argument("--language", choices=FOLDERS, help=default)
    test = command("test", tr("run the samples, then generated inputs for about a second"))
    test.add_argument(
        "names",
        metavar="NAME",
        nargs="*",
        help=tr("a name, the end of one, or a file (default: all)"),
    )
    run = command("run", tr("run the solution once, and show every print as it comes"))
    given = tr("a sample's name, a file, or a function's arguments (default: standard input)")
    run.add_argument("input", metavar="INPUT", nargs="?", help=given)
    run.add_argument(
        "--profile", action="store_true", help=tr("show the lines where the time goes")
    )
    command("watch", tr("do `test` again at every save, until Ctrl-C"))
    add = command("add", tr("keep an input and its answer as a new sample"))
    add.add_argument(
        "input",
        metavar="INPUT",
        nargs="?",
        help=tr("a file, or a function's arguments (default: standard input)"),
    )
    answer = tr("the right answer (default: one that is pasted or known, or else typed)")
    add.add_argument("--answer", metavar="TEXT", help=answer)
    stress = command("stress", tr("find, shrink and save an input that breaks the solution"))
    stress.add_argument("--seed", metavar="N", type=int, help=tr("repeat an earlier run"))
    stress.add_argument(
        "--cases", metavar="N", type=above_zero(int), help=tr("stop after N inputs")
    )
    stress.add_argument(
        "--seconds",
        metavar="S",
        type=above_zero(float),
        help=tr("stop after S seconds (default: 10, or no limit with --cases)"),
    )
    stress.add_argument(
        "--against",
        metavar="FILE",
        help=tr("the reference: a source in any language, or a command"),
    )
    stress.add_argument(
        "--generator", metavar="FILE", help=tr("a program that prints one input, given a seed")
    )
    draft = command(
        "draft", tr("write tests/checkers/NAME.py from a statement, or from the samples")
    )
    draft.add_argument(
        "page", metavar="PAGE", nargs="?", help=tr("a URL, a saved page, or - for copied text")
    )
    generate = command("generate", tr("show the inputs that the checker makes"))
    generate.add_argument(
        "--cases", metavar="N", type=above_zero(int), help=tr("so many, of all sizes (default: 3)")
    )
    generate.add_argument("--seed", metavar="N", type=int, help=tr("make the same ones every time"))
    generate.add_argument("--largest", action="store_true", help=tr("the worst large ones instead"))
    generate.add_argument("--into", metavar="FOLDER", help=tr("write them there as .in files"))
    bench = command("bench", tr("search for the input that takes the most time or memory"))
    bench.add_argument(
        "--seconds",
        metavar="S",
        type=above_zero(float),
        help=tr("search for so long (default: 10)"),
    )
    copy = command("copy", tr("run every check, then put the file on the clipboard"))
    copy.add_argument("--force", action="store_true", help=tr("copy even if a check fails"))
    command("samples", tr("run the samples with oj's own report, and no limits"))
    command("oj", tr("run online-judge-tools, with BOJ and Programmers added"))
    return parser


def parse() -> argparse.Namespace:
    # argparse would take INPUT for left out if an option came before it.
    options, rest = build_parser().parse_known_args()
    if len(rest) == 1 and getattr(options, "input", "") is None and rest[0][:2] != "--":
        options.input = rest.pop()
    return build_parser().parse_args() if rest else options


def prepare() -> None:
    """Make this process one of the kit's."""
    # The next file to be opened would take a closed stream's number, and be taken for it.
    while (null := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(null, True)
    for name, number in ("stdout", 1), ("stderr", 2):
        stream = getattr(sys, name) or os.fdopen(number, "w")
        stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)
    os.close(null)
    kit.prepare()
    choose_language(kit.language)
    allow_digits(DIGITS)


def _load(command: str) -> ModuleType:
    """Import a command. Modules are no garbage, so the collector is kept from them."""
    name = f"submitkit.cli.{command}"
    if command == "oj":  # It stays plain oj, which the kit's speed is measured against.
        return importlib.import_module(name)
    gc.disable()
    module = importlib.import_module(name)
    gc.freeze()
    gc.enable()
    return module


def dispatch() -> int:
    prepare()
    for number in kit.ENDING_SIGNALS:  # clean up as after Ctrl-C
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    if sys.argv[1:2] == ["oj"]:  # every argument is oj's, --help too
        options = argparse.Namespace(command="oj", arguments=sys.argv[2:])
    else:
        options = parse()
    try:
        # These keep standard output for the source, the solution's own output, or the inputs.
        out = Console(
            sys.stderr if options.command in ("copy", "run", "generate") else sys.stdout,
            getattr(options, "verbose", False),
        )
        return int(_load(options.command).main(options, out))
    except (KitError, OSError) as error:
        with contextlib.suppress(OSError):
            if not isinstance(error, BrokenPipeError):
                Console(sys.stderr).error(explain(error))
    for descriptor in 1, 2:  # One may be broken, and a failing last flush changes the exit status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    return 2
