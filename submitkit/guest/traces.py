"""Whether a solution could change its interpreter in a way that a worker cannot undo."""

from __future__ import annotations

import ast

STATELESS = """
    __future__ array atexit bisect builtins cmath collections copy dataclasses datetime enum
    fractions functools graphlib heapq io itertools json math operator os queue re statistics
    string struct sys threading time typing zlib
"""
IRREVERSIBLE = "_exit fork chdir reconfigure detach setattr settrace sys.argv. sys.path."


def imports(nodes: list[ast.AST]) -> set[str]:
    """The modules that the source imports; "?" for one that it computes."""
    names = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module or "?")
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "__import__":
            constants = [str(arg.value) for arg in node.args if isinstance(arg, ast.Constant)]
            names.add(constants[0] if constants else "?")
    return names


def leaves_traces(source: str, nodes: list[ast.AST]) -> bool:
    """The worker restores a module's own attributes, but nothing that lies deeper."""
    packages = {name.partition(".")[0] for name in imports(nodes)}
    if packages - set(STATELESS.split()) or any(word in source for word in IRREVERSIBLE.split()):
        return True
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    for node in nodes:
        if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
            root = node.value
            while isinstance(root, (ast.Attribute, ast.Subscript)):
                root = root.value
            name = getattr(root, "id", "")
            if name in imported and not (root is node.value and name in packages):
                return True
    return False
