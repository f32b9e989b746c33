"""Choosing how to run one file on many inputs, from what its syntax tree says that it changes."""

import ast
import re
from enum import IntEnum
from typing import NamedTuple

from submitkit.problem.source import Source
from submitkit.system import kit

# These keep no state, or none that guest/host.py does not put back.
HOSTED_MODULES = """
    __future__ __pypy__ abc array atcoder atexit base64 binascii bisect builtins calendar cmath
    codecs collections contextlib copy dataclasses datetime decimal enum fractions functools gc
    graphlib hashlib heapq io itertools json math more_itertools numbers operator os pathlib pprint
    pypyjit queue random re sortedcontainers statistics string struct sys textwrap threading time
    traceback types typing unicodedata zlib
"""
IRREVERSIBLE = re.compile(
    r"(os\.)?(_exit|fork|chdir|putenv)|(sys\.)?set(trace|profile)|setattr|.*\.(reconfigure|detach)"
    r"|(sys\.(argv|path)|os\.environ)\.(append|clear|extend|insert|pop|remove|setdefault|update)"
)
REFLECTION = re.compile(
    r"\b(vars|exec|eval|globals|(get|set|del)attr|redirect_\w+|__(?!name|main)\w+__)\b"
)


class Tier(IntEnum):
    """From the fastest to the most faithful."""

    SHARED = 0  # one process for all inputs
    FORK = 1  # a forked copy of it for each
    FRESH = 2  # a new interpreter for each


# For a source that leaves something behind.
APART = Tier.FORK if kit.IS_UNIX else Tier.FRESH


class Hosting(NamedTuple):
    tier: Tier = Tier.SHARED
    why: str = ""  # no faster tier is in use


def choose_hosting(source: Source) -> Hosting:
    if source.broken_line:
        return Hosting(APART, f"the kit's own Python cannot parse line {source.broken_line}")
    nodes = [node for node in source.nodes if isinstance(node, ast.stmt | ast.expr)]
    packages = {name.split(".")[0] for name in source.imports}
    for node in sorted(nodes, key=lambda node: node.lineno):
        if trace := _trace(source, node, packages):
            return Hosting(APART, f"line {node.lineno} {trace}")
    return Hosting()


def may_rebind(source: Source) -> bool:
    """Whether it could set an attribute of a module, as `sys.stdin = …` does."""
    attributes = (node for node in source.nodes if isinstance(node, ast.Attribute))
    is_stored = any(not isinstance(node.ctx, ast.Load) for node in attributes)
    return bool(is_stored or source.broken_line or REFLECTION.search(source.text))


def _trace(source: Source, node: ast.AST, packages: set[str]) -> str:
    """What this node leaves behind that a host cannot undo."""
    for name in source.imported_by(node):
        if name.split(".")[0] not in HOSTED_MODULES.split():
            return f"imports {name}"
    is_own = isinstance(node, ast.Attribute) and node.attr in source.members
    name = "" if is_own else source.dotted(node)
    if IRREVERSIBLE.fullmatch(name):
        return f"uses {name.lstrip('.')}"
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        # A module's own attributes are restored, but nothing that lies deeper.
        owner = source.dotted(node.value)
        if owner not in packages and owner.split(".")[0] in packages:
            return f"changes {owner}"
    return ""
