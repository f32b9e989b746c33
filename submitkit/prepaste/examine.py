"""All the pre-paste checks on one solution."""

import sys

from submitkit.prepaste.code import Code
from submitkit.prepaste.finding import Finding
from submitkit.prepaste.local import foreign_imports, local_input, prints
from submitkit.prepaste.versions import too_new
from submitkit.problem.header import parse
from submitkit.problem.problem import Problem


def examine(problem: Problem) -> list[Finding]:
    tree, judges = parse(problem.source), problem.python
    if tree is None:
        own = "{}.{}".format(*sys.version_info)
        if judges and judges <= sys.version_info[:2]:
            what = "this is not valid syntax in the judge's Python {}.{}".format(*judges)
            return [
                Finding(_broken_line(problem.source), what, "correct it, or write it the older way")
            ]
        what = f"the kit's Python {own} cannot read this, so imports and files went unchecked"
        return [
            Finding(_broken_line(problem.source), what, "install the kit on a newer Python", True)
        ]
    try:
        code = Code(tree, problem.is_function)
        return sorted(
            {
                *(too_new(code, problem.source, judges) if judges else ()),
                *foreign_imports(code, problem.path, judges),
                *local_input(code),
                *(prints(code) if problem.is_function else ()),
            }
        )
    except RecursionError:
        return [
            Finding(1, "the code is nested too deeply to be examined", "split long expressions")
        ]


def _broken_line(source: str) -> int:
    try:
        compile(source, "", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return getattr(error, "lineno", None) or 1
    return 1
