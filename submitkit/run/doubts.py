"""Where this machine differs so much from the judge that a run proves nothing."""

import re
import signal

from submitkit.core.results import ACCEPTED, Case, Crash, Diagnosis, Run, Verdict, killed_by
from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.judges.judge import UNKNOWN
from submitkit.problem.first_run import built_modules
from submitkit.problem.problem import Problem
from submitkit.problem.reading import means_to_read
from submitkit.problem.source import PYPY_MODULES
from submitkit.process.installing import package_command, python_command
from submitkit.process.jobs import require_unix
from submitkit.run.library import DISTRIBUTIONS
from submitkit.run.program import Conditions, Program
from submitkit.system import kit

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


def reconsider(
    diagnosis: Diagnosis, problem: Problem, solution: Program, case: Case, run: Run
) -> Diagnosis:
    """The diagnosis, or what it comes to. Raises if the user has something to mend first."""
    conditions = solution.conditions
    if diagnosis.verdict in (Verdict.TLE, Verdict.MLE):
        _require_room(problem, solution, diagnosis.verdict)
    if diagnosis != ACCEPTED and run.is_over_a_limit and conditions.stands_in_for_pypy:
        cause = "too deep" if run.is_too_deep else diagnosis.cause
        return Diagnosis(Verdict.UNKNOWN, f"{cause} under CPython, but the judge runs PyPy")
    if diagnosis.verdict is Verdict.RE:
        if not (kit.IS_UNIX or problem.judge.is_windows):
            if _has_more_depth_there(conditions, run):
                return Diagnosis(Verdict.UNKNOWN, TOO_DEEP_HERE)
            _require_the_judges_system(problem, run.crash)
        _require_built(problem, solution, run.crash)
        if "for integer string conversion" in run.prints and not problem.judge.is_cap_sure:
            return Diagnosis(Verdict.RE, OVER_THE_CAP.format(conditions.digits))
        return (run.crash and _of_a_crash(problem, conditions, run.crash)) or diagnosis
    is_unread = not (run.failure or run.has_read) and case.input.strip()
    if is_unread and means_to_read(problem.reach):
        # The file that it took instead may be missing on the judge, where it would do right.
        is_open = diagnosis.verdict is Verdict.AC or "open" in problem.reach.names
        return Diagnosis(Verdict.UNKNOWN if is_open else diagnosis.verdict, UNREAD)
    return diagnosis


def _require_room(problem: Problem, solution: Program, verdict: Verdict) -> None:
    """A limit that no program could keep is a slip in the header."""
    idle = solution.idle
    if verdict is Verdict.MLE and problem.megabytes < idle.megabytes + ROOM_MEGABYTES:
        line, need = f"Memory limit: {problem.megabytes:g} MB", f"{idle.megabytes:.0f} MB"
    elif verdict is Verdict.TLE and problem.seconds < idle.seconds:
        line, need = f"Time limit: {problem.seconds:g} s", f"{idle.seconds:.3f} s"
    else:
        return
    raise KitError(
        f"{problem.source.name}: `{line}` leaves no room, since {solution.python.name} itself takes"
        f" {need} here; write the limit that the judge gives Python"
    )


def _has_more_depth_there(conditions: Conditions, run: Run) -> bool:
    if run.failure == killed_by(signal.SIGSEGV):
        wanted = int(conditions.stack_megabytes * MB)
        return kit.thread_stack(wanted) < wanted
    return bool(run.crash and run.crash.is_cut_early and conditions.python.version >= (3, 12))


def _require_the_judges_system(problem: Problem, crash: Crash | None) -> None:
    if crash and crash.kind in LACKS:
        from submitkit.prepaste.unix_only import unix_uses

        for node, name in unix_uses(problem.source, problem.source.nodes):
            if node.lineno in crash.lines:
                require_unix(f"{problem.source.name}, line {node.lineno}: {name}")


def _require_built(problem: Problem, solution: Program, crash: Crash | None) -> None:
    """The judge has compilers that this machine may lack."""
    first = solution.first_run
    if first and crash and crash.module in built_modules(problem.source, problem.judge):
        if first.crash:
            _of_a_crash(problem, solution.conditions, first.crash)  # it may know a remedy
        prints = problem.source.shortened(first.prints).splitlines()[-8:]
        what = f"{problem.source.name}: its run with ONLINE_JUDGE did not build {crash.module} here"
        raise KitError("\n    ".join([what, *prints]))


def _of_a_crash(problem: Problem, conditions: Conditions, crash: Crash) -> Diagnosis | None:
    python, name, judges = conditions.python, problem.source.name, problem.interpreter
    missing = crash.module
    if missing in conditions.library.allowed and problem.judge is not UNKNOWN:
        install = package_command(python, DISTRIBUTIONS.get(missing, missing))
        raise KitError(
            f"{name} imports {missing}, which {problem.judge.name} has and {python.name} here"
            f" lacks. Activate a virtual environment that has it, or install it:\n"
            f"    {install}"
        )
    if missing in conditions.library.hidden:
        return Diagnosis(Verdict.RE, f"{problem.judge.name} has no {missing}")
    needs_pypy = missing in PYPY_MODULES and conditions.stands_in_for_pypy
    is_older = judges.version is not None and python.version < judges.version
    if needs_pypy or (is_older and _needs_newer(problem, conditions, crash)):
        raise KitError(
            f"{name} needs more than {python.name} can do, and the judge has {judges.name}."
            f" Name another interpreter with --python, or install it:\n    {_install(problem)}"
        )
    return None


def _needs_newer(problem: Problem, conditions: Conditions, crash: Crash) -> bool:
    from submitkit.prepaste.versions import too_new

    if problem.source.broken_line:
        lines = problem.source.text.split("\n")
        is_newer = any(NEWER_SYNTAX.search("".join(lines[at - 1 : at])) for at in crash.lines)
        return crash.kind == "SyntaxError" and is_newer
    reach, judges = problem.reach, problem.interpreter.version
    here = {advice.lines[0] for advice in too_new(reach, conditions.python.version)}
    there = {advice.lines[0] for advice in too_new(reach, judges)} if judges else set()
    return bool((here - there) & set(crash.lines))


def _install(problem: Problem) -> str:
    return python_command(problem.interpreter.version or (3, 10), problem.interpreter.is_pypy)
