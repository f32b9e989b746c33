"""All the pre-paste checks on one solution."""

import sys

from submitkit.prepaste.finding import Finding
from submitkit.prepaste.local import foreign_imports, local_input, prints
from submitkit.prepaste.reach import Reach
from submitkit.prepaste.versions import too_new
from submitkit.problem.problem import Problem


def examine(problem: Problem) -> list[Finding]:
    source, judges = problem.source, problem.python
    if source.broken_line and judges and judges <= sys.version_info[:2]:
        what = "this is not valid syntax in the judge's Python {}.{}".format(*judges)
        return [Finding(source.broken_line, what, "correct it, or write it the older way")]
    if source.broken_line:
        what = "the kit's own Python cannot read this, so imports and files went unchecked"
        return [Finding(source.broken_line, what, "install the kit on a newer Python", True)]
    try:
        reach = Reach(source, problem.style.is_imported)
        found = {*foreign_imports(reach, judges), *local_input(reach)}
        found.update(too_new(reach, judges) if judges else ())
        found.update(prints(reach) if problem.style.is_imported else ())
    except RecursionError:
        return [Finding(1, "this is nested too deeply to be examined", "split long expressions")]
    return sorted(found)
