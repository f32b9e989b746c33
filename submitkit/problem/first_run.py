"""What a source does with the untimed run that AtCoder gives it before the tests."""

import ast
import re

from submitkit.judges.judge import Judge
from submitkit.problem.source import Source


def uses_first_run(source: Source, judge: Judge) -> bool:
    """numba fills its cache then, and a source that looks at its arguments may build a module."""
    return judge.has_first_run and ("numba" in source.packages or "argv" in source.text)


def built_modules(source: Source, judge: Judge) -> set[str]:
    """The imports that it means to build, as it names them in a string too: CC("my_module")."""
    if not uses_first_run(source, judge):
        return set()
    values = (node.value for node in source.nodes if isinstance(node, ast.Constant))
    lines = (value for value in values if isinstance(value, str) and "\n" not in value)
    words = {word for line in lines for word in re.findall(r"\w+", line)}
    return (source.packages & words) - set(judge.cpython.packages)
