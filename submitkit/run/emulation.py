"""What passes under this Python and fails under the judge's. guest/emulation.py makes it fail."""

import ast
import re
from typing import NamedTuple

from submitkit.judges.judge import Interpreter
from submitkit.problem.source import Source, identifiers
from submitkit.process.interpreters import Python

LAZY_ANNOTATIONS = (3, 14)  # From this version on, a missing `import List` goes unnoticed.
SHALLOW_CACHES = (3, 12), (3, 13)  # Only these limit the depth of a cached recursion.
CACHE = re.compile(r"(functools\.)?(lru_)?cache")


class Emulation(NamedTuple):
    evaluates_annotations: bool = False
    cached_lines: tuple[int, ...] = ()


def emulation_of(source: Source, python: Python, judges: Interpreter) -> Emulation | None:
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


def _has_annotations(source: Source) -> bool:
    if "__future__.annotations" in source.aliases.values():
        return False
    fields = "annotation", "returns"
    return any(getattr(node, field, None) for node in source.nodes for field in fields)


def _cached_lines(source: Source) -> tuple[int, ...]:
    """Those of the functions under `@cache`, or in a call such as `lru_cache(None)(f)`."""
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
