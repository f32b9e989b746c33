"""Which packages beyond the standard library a solution may import."""

import re
import sys
from typing import NamedTuple

from submitkit.judges.judge import UNKNOWN
from submitkit.problem.problem import Problem
from submitkit.problem.source import PYPY_MODULES, Source

DISTRIBUTIONS = {
    "sklearn": "scikit-learn",
    "z3": "z3-solver",
    "atcoder": "ac-library-python",
    "acl_cpp": "acl-cpp-python",
}


class Library(NamedTuple):
    """Of the packages that the source imports."""

    allowed: tuple[str, ...] = ()  # with none, the interpreter's site-packages stay closed
    hidden: tuple[str, ...] = ()


def foreign_imports(source: Source) -> set[str]:
    tops = {name.partition(".")[0] for name in source.imports}
    return tops - {*sys.stdlib_module_names, *PYPY_MODULES, "tomllib", "?", ""}


def library_of(problem: Problem) -> Library:
    foreign = foreign_imports(problem.source)
    if foreign and problem.judge is UNKNOWN:
        offered = foreign - _kits_own()
    else:
        offered = {*problem.interpreter.packages, *problem.judge.unpromised}
    return Library(tuple(sorted(foreign & offered)), tuple(sorted(foreign - offered)))


def _kits_own() -> set[str]:
    """The packages that are here because the kit is."""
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
