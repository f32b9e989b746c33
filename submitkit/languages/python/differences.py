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
from submitkit.translation import tr, translatable

if TYPE_CHECKING:
    from submitkit.languages.python.program import PythonProgram

NEWER_SYNTAX = re.compile(
    r"""\b[rR]?[fF][rR]?["']|^\s*(match|case|type) |except ?\*|(def|class) \w+\[""", re.M
)
ROOM_MEGABYTES = 2  # beyond an idle interpreter's, for the least of solutions
OVER_THE_CAP = translatable(
    "an int as text has over {digits:,} digits; the judge may not have this cap, and"
    " `sys.set_int_max_str_digits(0)` lifts it"
)
TOO_DEEP_HERE = translatable("too deep for Windows, but the judge allows more; try WSL")
# How a solution crashes on what its system lacks.
LACKS = "AttributeError", "FileNotFoundError", "ImportError", "ModuleNotFoundError", "NameError"
UNREAD = translatable(
    "it never read its input, so it works on fixed text or on a file that is only here"
)
# Unlike a bare `readline`, this drops the newline as `input` does.
FAST_INPUT = 'import sys; input = lambda: sys.stdin.readline().rstrip("\\n")'


def reconsider(diagnosis: Diagnosis, solution: "PythonProgram", case: Case, run: Run) -> Diagnosis:
    """Return the diagnosis, or what it comes to. Raise if the user has something to fix first."""
    submission, environment = solution.submission, solution.environment
    if diagnosis.verdict in (Verdict.TLE, Verdict.MLE):
        _require_room(solution, diagnosis.verdict)
    if diagnosis != ACCEPTED and run.is_over_a_limit and environment.stands_in_for_pypy:
        if run.is_too_deep:
            return Diagnosis(Verdict.UNKNOWN, tr("too deep under CPython, but the judge runs PyPy"))
        cause = tr("{cause} (under CPython, but the judge runs PyPy)", cause=diagnosis.cause)
        return Diagnosis(Verdict.UNKNOWN, cause)
    if diagnosis.verdict is Verdict.RE:
        if not submission.judge.is_windows:
            if _has_more_depth_there(environment, run):
                return Diagnosis(Verdict.UNKNOWN, tr(TOO_DEEP_HERE))
            _require_the_judges_system(submission, run.crash)
        _require_built(solution, run.crash)
        if "for integer string conversion" in run.prints and not submission.judge.is_cap_sure:
            return Diagnosis(Verdict.RE, tr(OVER_THE_CAP, digits=environment.digits))
        return (run.crash and _of_a_crash(submission, environment, run.crash)) or diagnosis
    is_unread = not (run.failure or run.has_read) and case.input.strip()
    if is_unread and means_to_read(submission.reach):
        # The file that it took instead may be missing on the judge, where it would do right.
        is_open = diagnosis.verdict is Verdict.AC or "open" in submission.reach.names
        return Diagnosis(Verdict.UNKNOWN if is_open else diagnosis.verdict, tr(UNREAD))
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
        tr(
            "{file}: `{line}` leaves no room, since {python} itself takes {need} here;"
            " write the limit that the judge gives Python",
            file=solution.source.name,
            line=line,
            python=solution.python.name,
            need=need,
        )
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
                file, line = submission.source.name, node.lineno
                kit.require_unix(
                    tr("{file}, line {line}: {cause}", file=file, line=line, cause=name)
                )


def _require_built(solution: "PythonProgram", crash: Crash | None) -> None:
    """Raise if the first run failed to build a module. The judge has compilers that we may lack."""
    submission, first = solution.submission, solution.first_run
    if first and crash and crash.module in built_modules(submission.source, submission.judge):
        if first.crash:
            _of_a_crash(submission, solution.environment, first.crash)  # It may know a remedy.
        prints = first.prints.splitlines()[-8:]
        what = tr(
            "{file}: its run with ONLINE_JUDGE did not build {module} here",
            file=submission.source.name,
            module=crash.module,
        )
        raise KitError("\n    ".join([what, *prints]))


def _of_a_crash(submission: Submission, environment: Environment, crash: Crash) -> Diagnosis | None:
    python, name, judges = environment.python, submission.source.name, submission.interpreter
    missing = crash.module
    if missing in environment.library.allowed and submission.judge is not UNKNOWN:
        install = package_command(python, DISTRIBUTIONS.get(missing, missing))
        what = tr(
            "{file} imports {module}, which {judge} has and {python} here lacks."
            " Activate a virtual environment that has it, or install it:",
            file=name,
            module=missing,
            judge=submission.judge.name,
            python=python.name,
        )
        raise KitError(f"{what}\n    {install}")
    if missing in environment.library.hidden:
        cause = tr("{judge} has no {module}", judge=submission.judge.name, module=missing)
        return Diagnosis(Verdict.RE, cause)
    needs_pypy = missing in PYPY_MODULES and environment.stands_in_for_pypy
    is_older = judges.version is not None and python.version < judges.version
    if needs_pypy or (is_older and _needs_newer(submission, environment, crash)):
        what = tr(
            "{file} needs more than {python} can do, and the judge has {theirs}."
            " Name another interpreter with --python, or install it:",
            file=name,
            python=python.name,
            theirs=judges.name,
        )
        raise KitError(f"{what}\n    {_install(submission)}")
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
        what = tr(
            "an idle PyPy takes {idle:g} MB on {judge}, which is {more:.0f} MB more than here",
            idle=solution.environment.idle_megabytes,
            judge=name,
            more=run.overhead.megabytes,
        )
        yield Advice(what)
    calls = tr("{count:,} calls of input()", count=run.overhead.calls)
    cure = tr("start the solution with `{code}`", code=FAST_INPUT)
    yield from slow_calls(run, solution.task, calls, cure)


def deep_recursion(solution: "PythonProgram", result: Result) -> Iterator[Advice]:
    """Yield the cure for a RecursionError that has come from the limit which a source can set."""
    crash = result.run.crash
    if result.passed or not (crash and crash.is_too_deep and crash.lines):
        return
    if crash.is_cut_early and _limits_depth_in_c(solution.environment):
        return
    if _sets_recursion_limit(solution.submission):
        yield Advice(
            tr("the recursion passed even the limit that the solution sets, so it may never end"),
            tr(
                "check the base case; if it must go this deep, use a loop with a stack of your own,"
                " or a higher limit"
            ),
        )
    else:
        yield Advice(
            tr("Python stops a recursion at about 1,000 calls deep, unless the limit is raised"),
            tr(
                "put `import sys; sys.setrecursionlimit(10**6)` at the top; if it should not go"
                " this deep, it may never end, so check the base case"
            ),
        )


def _limits_depth_in_c(environment: Environment) -> bool:
    """Check whether calls through C have a limit of their own, which no source can raise."""
    python, emulation = environment.python, environment.emulation
    is_emulated = bool(emulation and emulation.cached_lines)
    return is_emulated or (python.version >= (3, 12) and not python.is_pypy)


def _sets_recursion_limit(submission: Submission) -> bool:
    source, setter = submission.source, "setrecursionlimit"
    if source.broken_line:
        return setter in source.text
    names = submission.reach.names
    return setter in names or f"sys.{setter}" in map(source.aliases.get, names)


def other_interpreter(submission: Submission, environment: Environment) -> Iterator[Advice]:
    judges, python = submission.interpreter, environment.python
    if environment.stands_in_for_pypy:  # A warning before the first run has said the rest.
        yield Advice("", unchecked="PyPy")
    elif judges.version is None:
        what = tr("the judge's Python went unchecked: add a line such as `Python: 3.11`")
        yield Advice(what, is_warning=True)
    elif (python.version, python.is_pypy) != (judges.version, judges.is_pypy):
        what = tr(
            "this ran under {python}, which may pass what the judge's {theirs} fails",
            python=python.name,
            theirs=judges.name,
        )
        if python.is_missing_judges:
            what += f"; {tr('to install that:')}\n    {_install(submission)}"
        yield Advice(what, is_warning=True)


def no_pypy(submission: Submission, environment: Environment) -> Iterator[str]:
    if environment.stands_in_for_pypy:
        what = tr(
            "this is CPython and not PyPy, so times and memory are not the judge's;"
            " to install PyPy:"
        )
        yield f"{what}\n    {_install(submission)}"
