"""Imports of what the judge does not have."""

from collections.abc import Iterator

from submitkit.prepaste.finding import Advice, at_line
from submitkit.prepaste.local import ABOUT_THE_MACHINE
from submitkit.problem.first_run import built_modules
from submitkit.problem.problem import Problem
from submitkit.problem.reach import Reach
from submitkit.problem.source import PYPY_MODULES, STANDARD_MODULES

REMOVED = {
    (3, 12): "asynchat asyncore distutils imp smtpd",
    (3, 13): "aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap nis nntplib ossaudiodev"
    " pipes sndhdr spwd sunau telnetlib uu xdrlib",
}
NOT_ON_PYPY = {"tracemalloc"}


def foreign_imports(reach: Reach, problem: Problem) -> Iterator[Advice]:
    offered, judge = _offered(problem), problem.judge
    for node in reach.nodes():
        for name in reach.source.imported_by(node):
            top = name.partition(".")[0]
            if top in offered or reach.guarded(node, "version_info", "ImportError|ModuleNotFound"):
                continue
            is_warning = reach.guarded(node, ABOUT_THE_MACHINE, "ImportError")
            folders = problem.source.path.parents[:2]
            places = (folder / f"{top}{end}" for folder in folders for end in ("", ".py"))
            if not top or any(place.exists() for place in places):
                what, fix = "a neighbouring file", "paste what you need of it into this file"
            elif top in judge.unpromised:
                what, fix = f"{judge.name} does not promise it", "run the examples there first"
                is_warning = True
            elif top in PYPY_MODULES and judge.pypy:
                what, fix = "only PyPy has it", "submit as PyPy, and add `Python: pypy3`"
            else:
                what = f"not in {problem.interpreter.name} on {judge.name}"
                fix = "solve it without that package"
            yield at_line(node.lineno, f"import {name}: {what}", fix, is_warning)


def _offered(problem: Problem) -> set[str]:
    interpreter = problem.interpreter
    modules = {*STANDARD_MODULES, *interpreter.packages, "?"}
    modules |= built_modules(problem.source, problem.judge)
    for version, names in REMOVED.items():
        if interpreter.version and interpreter.version >= version:
            modules -= set(names.split())
        else:
            modules |= set(names.split())
    return (modules | PYPY_MODULES) - NOT_ON_PYPY if interpreter.is_pypy else modules
