"""A Python source as a judge would take it, and what it therefore runs under here."""

import ast
import math
import re
from functools import cached_property
from typing import NamedTuple

from submitkit.core.header import Header
from submitkit.errors import KitError
from submitkit.judges.judge import UNKNOWN, Interpreter, Judge
from submitkit.languages.language import HELPER_STACK_MEGABYTES, Task
from submitkit.languages.python.interpreters import Python, choose_python
from submitkit.languages.python.reach import Reach, built_modules, uses_first_run
from submitkit.languages.python.source import ParsedSource, identifiers
from submitkit.translation import tr

DISTRIBUTIONS = {
    "sklearn": "scikit-learn",
    "z3": "z3-solver",
    "atcoder": "ac-library-python",
    "acl_cpp": "acl-cpp-python",
}
LAZY_ANNOTATIONS = (3, 14)  # From this version on, a missing `import List` goes unnoticed.
SHALLOW_CACHES = (3, 12), (3, 13)  # Only these limit the depth of a cached recursion.
CACHE = re.compile(r"(functools\.)?(lru_)?cache")


class Submission:
    def __init__(self, source: ParsedSource, judge: Judge, header: Header, is_called: bool) -> None:
        self.source, self.judge, self.header, self.is_called = source, judge, header, is_called
        self.interpreter = judges_interpreter(judge, header)

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.source, self.is_called)

    @property
    def could_use_pypy(self) -> bool:
        pypy = self.judge.pypy
        if pypy is None or self.judge is UNKNOWN or self.interpreter.is_pypy:
            return False
        return self.source.packages <= set(pypy.packages)


def judges_interpreter(judge: Judge, header: Header) -> Interpreter:
    asked = header.python or Interpreter()
    offered = judge.pypy if asked.is_pypy else judge.cpython
    if offered is None:
        raise KitError(tr("{judge} has no PyPy; remove the `Python:` line", judge=judge.name))
    return offered._replace(version=asked.version, oldest=None) if asked.version else offered


class Library(NamedTuple):
    """The packages that a source imports, by whether the judge has them."""

    allowed: tuple[str, ...] = ()  # With none, the interpreter's site-packages stay closed.
    hidden: tuple[str, ...] = ()


def library_of(submission: Submission) -> Library:
    foreign = submission.source.packages - built_modules(submission.source, submission.judge)
    if foreign and submission.judge is UNKNOWN:
        offered = foreign - _kits_own()
    else:
        offered = {*submission.interpreter.packages, *submission.judge.unpromised}
    return Library(tuple(sorted(foreign & offered)), tuple(sorted(foreign - offered)))


def _kits_own() -> set[str]:
    """Return the packages that are here because the kit is."""
    from importlib import metadata

    names, packages = ["submitkit"], {"submitkit"}
    for name in names:
        try:
            distribution = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue
        packages |= {file.parts[0].partition(".")[0] for file in distribution.files or ()}
        lines = distribution.requires or ()
        needs = (line for line in lines if name == "submitkit" or "extra ==" not in line)
        names += {re.split(r"[^\w.-]", line)[0] for line in needs} - set(names)
    return packages


class Emulation(NamedTuple):
    """What passes under this Python and fails under the judge's (see guest/rewriting.py)."""

    evaluates_annotations: bool = False
    cached_lines: tuple[int, ...] = ()


def emulation_of(source: ParsedSource, python: Python, judges: Interpreter) -> Emulation | None:
    if judges.version is None:
        return None
    is_lazy_only_here = judges.version < LAZY_ANNOTATIONS <= python.version
    is_shallow_there = judges.version in SHALLOW_CACHES and not judges.is_pypy
    is_deep_only_here = is_shallow_there and python.version not in SHALLOW_CACHES
    emulation = Emulation(
        is_lazy_only_here and _has_annotations(source),
        _cached_lines(source) if is_deep_only_here else (),
    )
    return emulation if any(emulation) else None


def _has_annotations(source: ParsedSource) -> bool:
    if "__future__.annotations" in source.aliases.values():
        return False
    fields = "annotation", "returns"
    return any(getattr(node, field, None) for node in source.nodes for field in fields)


def _cached_lines(source: ParsedSource) -> tuple[int, ...]:
    """Return the lines of the functions under `@cache`, or in a call like `lru_cache(None)(f)`."""
    if "setrecursionlimit" not in source.text:  # The usual limit comes first then.
        return ()

    def is_cache(node: ast.expr) -> bool:
        function = node.func if isinstance(node, ast.Call) else node
        return CACHE.fullmatch(source.dotted(function)) is not None

    calls = (node for node in source.nodes if isinstance(node, ast.Call) and is_cache(node.func))
    wrapped = identifiers([argument for call in calls for argument in call.args])
    return tuple(
        node.lineno
        for node in source.nodes
        if isinstance(node, ast.FunctionDef)
        and (node.name in wrapped or any(map(is_cache, node.decorator_list)))
    )


class Environment(NamedTuple):
    """What a file runs under."""

    python: Python
    library: Library
    stack_megabytes: float  # With 0, it is as much as the shell allows.
    stands_in_for_pypy: bool
    has_first_run: bool
    digits: int = 0  # the most in an int as text; 0 for any number
    input_seconds: float = 0  # These two are the judge's: see Interpreter in judges/judge.py.
    idle_megabytes: float = 0
    emulation: Emulation | None = None


def like_the_judges(submission: Submission, task: Task) -> Environment:
    judge, judges, library = submission.judge, submission.interpreter, library_of(submission)
    python = choose_python(task.interpreter, judges.version, judges.is_pypy, library.allowed)
    predates_the_cap = not judges.is_pypy and judges.version and judges.version < (3, 11)
    stands_in = judges.is_pypy and not python.is_pypy
    return Environment(
        python,
        library,
        task.megabytes if judge.stack_megabytes == math.inf else judge.stack_megabytes,
        stands_in_for_pypy=stands_in,
        has_first_run=uses_first_run(submission.source, judge),
        digits=0 if predates_the_cap else judge.digits,
        input_seconds=judges.input_seconds,
        idle_megabytes=0 if stands_in else judges.idle_megabytes,
        emulation=emulation_of(submission.source, python, judges),
    )


def lenient(submission: Submission, task: Task) -> Environment:
    """Return the environment of a reference, which may use every package."""
    source, judge = submission.source, submission.judge
    packages = tuple(sorted(source.packages - built_modules(source, judge)))
    python = choose_python(task.interpreter, judge.cpython.version, False, packages)
    return Environment(
        python,
        Library(packages),
        HELPER_STACK_MEGABYTES,
        stands_in_for_pypy=not python.is_pypy,
        has_first_run=uses_first_run(source, judge),
    )
