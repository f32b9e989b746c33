"""What a source says about how it takes its input."""

import ast
import re

from submitkit.problem.source import Source

READERS = {"input", "stdin", "open", "read", "readline", "readlines", "StringIO", "BytesIO"}
# These reach standard input without moving its offset, which is how the kit sees it being read.
UNSEEN_READERS = re.compile(r"/dev/stdin|/fd/0|\bmmap\b")


def identifiers(nodes: list[ast.AST]) -> set[str]:
    parts = (part for node in nodes for part in ast.walk(node))
    return {getattr(part, "id", None) or getattr(part, "attr", "") for part in parts}


def used_names(source: Source) -> set[str]:
    """The identifiers that running the file as a script can come to. Templates have many more."""
    definitions: dict[str, list[ast.AST]] = {}
    statements: list[ast.AST] = []
    for node in source.tree.body:
        match node:
            case ast.FunctionDef(name) | ast.Assign(
                [ast.Name(name)], ast.Lambda() | ast.Attribute()
            ):
                definitions.setdefault(name, []).append(node)
            case _:
                statements.append(node)
    names = identifiers(statements)
    while reached := names & definitions.keys():
        names |= identifiers([node for name in reached for node in definitions.pop(name)])
    return names


def means_to_read(source: Source) -> bool:
    """Whether something is amiss if a run leaves its input unread. Some answers need none of it."""
    return bool(used_names(source) & READERS) and not UNSEEN_READERS.search(source.text)


def is_lone_function(source: Source, has_input: bool) -> bool:
    """Whether it can only be meant for a judge that calls `solution`."""
    if not source.defines_solution:
        return False
    names = used_names(source)
    if "solution" not in names:
        return not names & READERS
    # It calls the function itself, perhaps to try an example; yet it reads nothing.
    return has_input and bool(source.parameters) and not names & READERS
