"""A Python file: its text, its syntax tree, and what the names in it stand for."""

import ast
import contextlib
import re
import sys
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path

from submitkit.files import decode, read_bytes, shown
from submitkit.languages.language import SOURCE_MEGABYTES, with_plain_spaces

STANDARD_MODULES = {*sys.stdlib_module_names, "tomllib"}  # Python 3.10 does not list that one.
PYPY_MODULES = {"pypyjit", "__pypy__", "cffi", "greenlet"}  # beyond the standard library
DOCSTRING = re.compile(r"""^[ru]?(\"{3}|'{3})(.*?)\1""", re.S | re.M | re.I)


class ParsedSource:
    def __init__(self, path: Path, is_published: bool = False) -> None:
        self.path, self.name = path, shown(path)
        self.saved = read_bytes(path, SOURCE_MEGABYTES)
        self.text = _decode(self.saved, self.name)
        if is_published:
            self.text = with_plain_spaces(self.text)
        self.broken_line = 0  # where this Python cannot parse it; the judge's still may
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self.tree = ast.parse(self.text)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.tree, self.broken_line = ast.Module([], []), getattr(error, "lineno", None) or 1
        self.nodes = list(ast.walk(self.tree))
        self.aliases: dict[str, str] = {}  # an imported name → the dotted path that it stands for
        self.starred: list[str] = []  # the modules of `from … import *`
        self.own: Counter[str] = Counter()  # the names that the file binds, and how often
        self.loaded: set[str] = set()  # the names that it uses
        self.members: set[str] = set()  # its own methods and attributes
        self.values: dict[str, list[ast.expr]] = defaultdict(list)  # what is assigned to a name
        for node in self.nodes:
            self._learn(node)

    def _learn(self, node: ast.AST) -> None:
        match node:
            case ast.Import(aliases):
                self.aliases |= {a.asname: a.name for a in aliases if a.asname}
            case ast.ImportFrom(str(module), [ast.alias("*")]):
                self.starred.append(module)
            case ast.ImportFrom(module, aliases):
                self.aliases |= {a.asname or a.name: f"{module}.{a.name}" for a in aliases}
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                ast.Name(name), _, ast.expr() as value
            ):
                self.values[name].append(value)
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                if not any(isinstance(one, ast.Starred) for one in names + values):
                    for target, value in zip(names, values):
                        if isinstance(target, ast.Name):
                            self.values[target.id].append(value)
            case ast.FunctionDef(name) if isinstance(self.parents[node], ast.ClassDef):
                self.members.add(name)
            case ast.Attribute(_, name, ast.Store()):
                self.members.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
                self.own[name] += 1
            case ast.Name(name, ast.Store()):
                self.own[name] += 1
            case ast.Name(name):
                self.loaded.add(name)

    @property
    def has_breakpoint(self) -> bool:
        return bool(identifiers([self.tree]) & {"breakpoint", "set_trace"})

    @property
    def code(self) -> str:
        """Return text that is the same for two files that differ only in comments and layout."""
        body = self.tree.body[ast.get_docstring(self.tree) is not None :]
        with contextlib.suppress(RecursionError, ValueError):
            return "".join(map(ast.dump, body)) or self.text
        return self.text

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    def ancestry(self, node: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
        """Yield each child and its parent, from the node up to the module."""
        while node in self.parents:
            yield node, self.parents[node]
            node = self.parents[node]

    def dotted(self, node: ast.AST) -> str:
        """Return a name's full path, as "math.lcm" for `m.lcm`.

        It is empty for the file's own names.
        """
        match node:
            case ast.Name(name) if name in self.aliases:
                return self.aliases[name]
            case ast.Name(name):
                return "" if name in self.own else name
            case ast.Attribute(value, name):
                return f"{self.dotted(value)}.{name}"
        return ""

    def values_of(self, node: ast.expr) -> list[ast.expr]:
        """Return what is assigned to a name. Any other expression is its own value."""
        return self.values.get(node.id, [node]) if isinstance(node, ast.Name) else [node]

    def spelled_out(self, node: ast.expr | ast.stmt) -> str:
        """Return an expression's text, followed by the values given to the names in it."""
        names = (part.id for part in ast.walk(node) if isinstance(part, ast.Name))
        values = [value for name in names for value in self.values.get(name, ())]
        return " ".join(map(ast.unparse, [node, *values]))

    def imported_by(self, node: ast.AST) -> list[str]:
        """Return the modules that this node imports, with "?" for one whose name is computed."""
        match node:
            case ast.Import(aliases):
                return [alias.name for alias in aliases]
            case ast.ImportFrom(module, _, level):
                return ["." * level + (module or "")]
            case ast.Call(function, [name, *_]):
                if self.dotted(function) in ("__import__", "importlib.import_module"):
                    return [str(name.value) if isinstance(name, ast.Constant) else "?"]
        return []

    @property
    def packages(self) -> set[str]:
        """Return the packages that the file imports from beyond the standard library."""
        tops = {name.partition(".")[0] for name in self.imports}
        return tops - {*STANDARD_MODULES, *PYPY_MODULES, "?", ""}

    @cached_property
    def imports(self) -> list[str]:
        if self.broken_line:
            return re.findall(r"^[ \t]*(?:from|import) +([\w.]+)", self.text, re.M)
        return list(dict.fromkeys(name for node in self.nodes for name in self.imported_by(node)))

    @property
    def parameters(self) -> list[str]:
        return self.parameters_of("solution")

    def parameters_of(self, function: str) -> list[str]:
        """Return a function's parameters, without those that have a default."""
        for node in reversed(self.tree.body):
            match node:
                case ast.FunctionDef(name, signature) | ast.Assign(
                    [ast.Name(name)], ast.Lambda(signature)
                ) if name == function:
                    names = [argument.arg for argument in signature.posonlyargs + signature.args]
                    return names[: len(names) - len(signature.defaults)]
        return []

    @property
    def defines_solution(self) -> bool:
        if self.broken_line:
            return bool(re.search(r"^(def +solution\b|solution *=)", self.text, re.M))
        nodes: list[ast.AST] = list(self.tree.body)
        for node in nodes:
            match node:
                case ast.FunctionDef("solution") | ast.Name("solution", ast.Store()):
                    return True
                case ast.Assign() | ast.AnnAssign() | ast.If() | ast.Try() | ast.ExceptHandler():
                    nodes += ast.iter_child_nodes(node)
        return False


def word(node: ast.AST) -> str:
    """Return the identifier that a name or an attribute ends in."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


def identifiers(nodes: list[ast.AST]) -> set[str]:
    return {word(part) for node in nodes for part in ast.walk(node)}


def _decode(saved: bytes, name: str) -> str:
    """Decode by Python's own rules where they serve, since the file may name its encoding."""
    try:
        if b"\0" not in saved:
            return decode_source(saved)
    except (SyntaxError, UnicodeError, LookupError):
        pass
    return decode(saved, name)


def _string(node: ast.AST) -> str | None:
    match node:
        case ast.Expr(ast.Constant(str(text))):
            return text
    return None


def split_docstring(source: ParsedSource) -> tuple[str, str]:
    """Return the text of the docstring, and the file without it.

    It is the first top-level string, so that an import above it does not lift the limits.
    """
    if source.broken_line and (found := DOCSTRING.search(source.text)):
        return found[2], source.text.replace(found[0], "", 1)
    for node in source.tree.body:
        if text := _string(node):
            lines = source.text.encode().split(b"\n")
            before = [*lines[: node.lineno - 1], lines[node.lineno - 1][: node.col_offset]]
            after = b"\n".join(lines[(node.end_lineno or 1) - 1 :])[node.end_col_offset :]
            return text, (b"\n".join(before) + after.lstrip(b" ;")).decode()
    return "", source.text


def remarks(source: ParsedSource) -> str:
    """Return its comments, and the strings that stand by themselves."""
    return "\n".join([*filter(None, map(_string, source.nodes)), *re.findall("#.*", source.text)])
