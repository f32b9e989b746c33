"""Which packages beyond the standard library a solution may import."""

import re
from typing import NamedTuple

from submitkit.judges.judge import UNKNOWN
from submitkit.problem.first_run import built_modules
from submitkit.problem.problem import Problem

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


def library_of(problem: Problem) -> Library:
    foreign = problem.source.packages - built_modules(problem.source, problem.judge)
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
