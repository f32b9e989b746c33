"""Where this machine differs from the judge: what a run proves, and what it would cost there."""

import re
import signal
from collections.abc import Iterator
from typing import TYPE_CHECKING

from submitkit.core.notes import Advice
from submitkit.core.results import ACCEPTED, Case, Crash, Diagnosis, Result, Run, Verdict, killed_by
from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.judges.judge import UNKNOWN
from submitkit.languages.program import slow_calls
from submitkit.languages.python.interpreters import package_command, python_command
from submitkit.languages.python.reach import built_modules, means_to_read
from submitkit.languages.python.source import PYPY_MODULES
from submitkit.languages.python.submission import DISTRIBUTIONS, Environment, Submission
from submitkit.process import kit

if TYPE_CHECKING:
    from submitkit.languages.python.program import PythonProgram

NEWER_SYNTAX = re.compile(
    r"""\b[rR]?[fF][rR]?["']|^\s*(match|case|type) |except ?\*|(def|class) \w+\[""", re.M
)
ROOM_MEGABYTES = 2  # beyond an idle interpreter's, for the least of solutions
OVER_THE_CAP = (
    "an int as text has over {:,} digits; the judge may not have this cap, and"
    " sys.set_int_max_str_digits(0) lifts it"
)
TOO_DEEP_HERE = "too deep for Windows, but the judge allows more; try WSL"
# How a solution crashes on what its system lacks.
LACKS = "AttributeError", "FileNotFoundError", "ImportError", "ModuleNotFoundError", "NameError"
UNREAD = "it never read its input, so it works on fixed text or on a file that is only here"
# Unlike a bare `readline`, this drops the newline as `input` does.
CURE = 'start the solution with import sys; input = lambda: sys.stdin.readline().rstrip("\\n")'


def reconsider(diagnosis: Diagnosis, solution: "PythonProgram", case: Case, run: Run) -> Diagnosis:
    """Return the diagnosis, or what it comes to. Raise if the user has something to mend first."""
    submission, environment = solution.submission, solution.environment
    if diagnosis.verdict in (Verdict.TLE, Verdict.MLE):
        _require_room(solution, diagnosis.verdict)
    if diagnosis != ACCEPTED and run.is_over_a_limit and environment.stands_in_for_pypy:
        cause = "too deep" if run.is_too_deep else diagnosis.cause
        return Diagnosis(Verdict.UNKNOWN, f"{cause} under CPython, but the judge runs PyPy")
    if diagnosis.verdict is Verdict.RE:
        if not submission.judge.is_windows:
            if _has_more_depth_there(environment, run):
                return Diagnosis(Verdict.UNKNOWN, TOO_DEEP_HERE)
            _require_the_judges_system(submission, run.crash)
        _require_built(solution, run.crash)
        if "for integer string conversion" in run.prints and not submission.judge.is_cap_sure:
            return Diagnosis(Verdict.RE, OVER_THE_CAP.format(environment.digits))
        return (run.crash and _of_a_crash(submission, environment, run.crash)) or diagnosis
    is_unread = not (run.failure or run.has_read) and case.input.strip()
    if is_unread and means_to_read(submission.reach):
        # The file that it took instead may be missing on the judge, where it would do right.
        is_open = diagnosis.verdict is Verdict.AC or "open" in submission.reach.names
        return Diagnosis(Verdict.UNKNOWN if is_open else diagnosis.verdict, UNREAD)
    return diagnosis


def _require_room(solution: "PythonProgram", verdict: Verdict) -> None:
    """Raise if no program could keep the limit, which is then a slip in the header."""
    idle, task = solution.idle, solution.task
    if verdict is Verdict.MLE and task.megabytes < idle.megabytes + ROOM_MEGABYTES:
        line, need = f"Memory limit: {task.megabytes:g} MB", f"{idle.megabytes:.0f} MB"
    elif verdict is Verdict.TLE and task.seconds < idle.seconds:
        line, need = f"Time limit: {task.seconds:g} s", f"{idle.seconds:.3f} s"
    else:
        return
    raise KitError(
        f"{solution.source.name}: `{line}` leaves no room, since {solution.python.name} itself"
        f" takes {need} here; write the limit that the judge gives Python"
    )


def _has_more_depth_there(environment: Environment, run: Run) -> bool:
    if run.failure == killed_by(signal.SIGSEGV):
        return environment.stack_megabytes * MB > kit.MOST_STACK
    is_cut_early = run.crash is not None and run.crash.is_cut_early
    return is_cut_early and kit.HAS_LOW_C_DEPTH and environment.python.version >= (3, 12)


def _require_the_judges_system(submission: Submission, crash: Crash | None) -> None:
    if crash and crash.kind in LACKS:
        from submitkit.languages.python.lint import unix_uses

        for node, name in unix_uses(submission.source, submission.source.nodes):
            if node.lineno in crash.lines:
                kit.require_unix(f"{submission.source.name}, line {node.lineno}: {name}")


def _require_built(solution: "PythonProgram", crash: Crash | None) -> None:
    """Raise if the first run failed to build a module. The judge has compilers that we may lack."""
    submission, first = solution.submission, solution.first_run
    if first and crash and crash.module in built_modules(submission.source, submission.judge):
        if first.crash:
            _of_a_crash(submission, solution.environment, first.crash)  # It may know a remedy.
        prints = first.prints.splitlines()[-8:]
        what = (
            f"{submission.source.name}: its run with ONLINE_JUDGE did not build {crash.module} here"
        )
        raise KitError("\n    ".join([what, *prints]))


def _of_a_crash(submission: Submission, environment: Environment, crash: Crash) -> Diagnosis | None:
    python, name, judges = environment.python, submission.source.name, submission.interpreter
    missing = crash.module
    if missing in environment.library.allowed and submission.judge is not UNKNOWN:
        install = package_command(python, DISTRIBUTIONS.get(missing, missing))
        raise KitError(
            f"{name} imports {missing}, which {submission.judge.name} has and {python.name} here"
            f" lacks. Activate a virtual environment that has it, or install it:\n"
            f"    {install}"
        )
    if missing in environment.library.hidden:
        return Diagnosis(Verdict.RE, f"{submission.judge.name} has no {missing}")
    needs_pypy = missing in PYPY_MODULES and environment.stands_in_for_pypy
    is_older = judges.version is not None and python.version < judges.version
    if needs_pypy or (is_older and _needs_newer(submission, environment, crash)):
        raise KitError(
            f"{name} needs more than {python.name} can do, and the judge has {judges.name}."
            f" Name another interpreter with --python, or install it:\n    {_install(submission)}"
        )
    return None


def _needs_newer(submission: Submission, environment: Environment, crash: Crash) -> bool:
    from submitkit.languages.python.versions import too_new

    if submission.source.broken_line:
        lines = submission.source.text.split("\n")
        is_newer = any(NEWER_SYNTAX.search("".join(lines[at - 1 : at])) for at in crash.lines)
        return crash.kind == "SyntaxError" and is_newer
    reach, judges = submission.reach, submission.interpreter.version
    here = {advice.lines[0] for advice in too_new(reach, environment.python.version)}
    there = {advice.lines[0] for advice in too_new(reach, judges)} if judges else set()
    return bool((here - there) & set(crash.lines))


def _install(submission: Submission) -> str:
    return python_command(submission.interpreter.version or (3, 10), submission.interpreter.is_pypy)


def costs_there(solution: "PythonProgram", result: Result) -> Iterator[Advice]:
    """Yield why a run passes a limit on the judge, or may, where it costs more there than here."""
    run, name = result.run, solution.submission.judge.name
    if result.verdict is Verdict.MLE and run.overhead.megabytes:
        idle = f"an idle PyPy takes {solution.environment.idle_megabytes:g} MB on {name}"
        yield Advice(f"{idle}, which is {run.overhead.megabytes:.0f} MB more than here")
    yield from slow_calls(run, solution.task, f"{run.overhead.calls:,} calls of input()", CURE)


def other_interpreter(submission: Submission, environment: Environment) -> Iterator[Advice]:
    judges, python = submission.interpreter, environment.python
    if environment.stands_in_for_pypy:  # A warning before the first run has said the rest.
        yield Advice("", unchecked="PyPy")
    elif judges.version is None:
        what = "the judge's Python went unchecked: add a line such as `Python: 3.11`"
        yield Advice(what, is_warning=True)
    elif (python.version, python.is_pypy) != (judges.version, judges.is_pypy):
        what = f"this ran under {python.name}, which may pass what the judge's {judges.name} fails"
        if python.is_missing_judges:
            what += f"; to install that: {_install(submission)}"
        yield Advice(what, is_warning=True)


def no_pypy(submission: Submission, environment: Environment) -> Iterator[str]:
    if environment.stands_in_for_pypy:
        yield (
            "this is CPython and not PyPy, so times and memory are not the judge's;"
            f" to install PyPy: {_install(submission)}"
        )
