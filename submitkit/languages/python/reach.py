"""Which parts of a solution the judge might run, and what those say about how it is run."""

import ast
import operator
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import filterfalse
from typing import Any

from submitkit.judges.judge import Judge
from submitkit.languages.python.source import ParsedSource, word

COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
}
LOOPS = ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
REPEATERS = {"range", "itertools", "permutations", "combinations", "product", "factorial", "re"}
READERS = {"input", "stdin", "open", "read", "readline", "readlines", "StringIO", "BytesIO"}
# These reach standard input without moving its offset, which is how the kit sees it being read.
UNSEEN_READERS = re.compile(r"/dev/stdin|/fd/0|\bmmap\b")


class Reach:
    def __init__(self, source: ParsedSource, is_called: bool) -> None:
        self.source, self._module = source, "solution" if is_called else "__main__"
        off = set(self._switched_off())
        self.names, unused = self._follow(off)  # the identifiers that a run can come to
        self.idle = _insides(unused)  # in definitions that nothing uses; templates have many
        self.skipped = self.only_through(off)

    def only_through(self, branches: set[ast.AST]) -> set[ast.AST]:
        """Return all that is in those branches, and in the definitions that only they use."""
        used = self._follow(branches)[1] - self._follow(set())[1] if branches else ()
        return _insides(used) | {part for node in branches for part in ast.walk(node)}

    def _follow(self, off: set[ast.AST]) -> tuple[set[str], set[ast.AST]]:
        """Walk from the top level into each definition that is named.

        Return the names and the rest.
        """
        names, nodes = {self._module}, list[ast.AST]([self.source.tree])
        waiting: dict[str, list[ast.AST]] = {}
        for node in nodes:
            if name := word(node):
                names.add(name)
                nodes += waiting.pop(name, ())
            for child in filterfalse(off.__contains__, ast.iter_child_nodes(node)):
                name = _defined(child)
                is_due = not name or name in names or name.startswith("__")
                (nodes if is_due else waiting.setdefault(name, [])).append(child)
        return names, {node for some in waiting.values() for node in some}

    def nodes(self) -> Iterator[ast.stmt | ast.expr]:
        for node in self.source.nodes:
            if isinstance(node, ast.stmt | ast.expr) and node not in self.skipped:
                yield node

    @property
    def repeats(self) -> bool:
        """Check whether the source may take longer on a larger input than it takes to read that."""
        if self.source.broken_line or self.names & REPEATERS:
            return True
        used = (node for node in self.nodes() if node not in self.idle)
        return any(isinstance(node, LOOPS) or self._is_recursion(node) for node in used)

    def _is_recursion(self, node: ast.AST) -> bool:
        """Check for a call between the file's own functions, which may be a recursion."""
        is_own = isinstance(node, ast.Call) and word(node.func) in self.source.own
        parents = (parent for _, parent in self.source.ancestry(node))
        return is_own and any(isinstance(one, ast.FunctionDef | ast.Lambda) for one in parents)

    def guarded(self, node: ast.AST, test: str, errors: str) -> bool:
        """Check whether a node is under a condition, or in a `try`, that fits the pattern."""
        spelled_out = self.source.spelled_out
        for child, parent in self.source.ancestry(node):
            match parent:
                case ast.If(condition) | ast.IfExp(condition) | ast.BoolOp(_, [condition, *_]):
                    if child is not condition and re.search(test, spelled_out(condition)):
                        return True
                case ast.Try(body, handlers) if child in body:
                    kinds = (ast.unparse(h.type) if h.type else "Exception" for h in handlers)
                    caught = " ".join(kinds)
                    # A blanket handler around a whole solution hides the error; it mends nothing.
                    is_probe = isinstance(body[0], ast.Import | ast.ImportFrom) and len(body) < 4
                    is_probe |= {type(s) for s in body} <= {ast.Import, ast.ImportFrom, ast.Assign}
                    if re.search(errors, caught) or (is_probe and "Exception" in caught):
                        return True
        return False

    def _switched_off(self) -> Iterator[ast.AST]:
        """Yield the branches that a constant rules out, such as a function's `__main__` block."""
        for node in self.source.nodes:
            match node:
                case ast.If(test, body, other) if (is_on := self._truth(test)) is not None:
                    yield from other if is_on else body
                case ast.IfExp(test, value, instead) if (is_on := self._truth(test)) is not None:
                    yield instead if is_on else value
                case ast.BoolOp(kind, [first, *rest]):
                    if self._truth(first) is isinstance(kind, ast.Or):
                        yield from rest

    def _truth(self, test: ast.expr) -> bool | None:
        constant = self._constant(test)
        return bool(constant.value) if constant else None

    def _constant(self, node: ast.expr, depth: int = 0) -> ast.Constant | None:
        match node:
            case ast.Constant():
                return node
            case ast.Name("__name__"):
                return ast.Constant(self._module)
            case ast.Name("TYPE_CHECKING") | ast.Attribute(_, "TYPE_CHECKING"):
                return ast.Constant(False)
            case ast.Name() if depth < 5 and (value := self._value(node)):
                return self._constant(value, depth + 1)
            case ast.UnaryOp(ast.Not(), operand) if inner := self._constant(operand, depth):
                return ast.Constant(not inner.value)
            case ast.BoolOp(kind, parts):
                known = (self._constant(part, depth) for part in parts)
                truths = {bool(one.value) if one else None for one in known}
                decisive = isinstance(kind, ast.Or)
                if decisive in truths or None not in truths:
                    return ast.Constant(decisive if decisive in truths else not decisive)
            case ast.Compare(left, [comparison], [right]) if type(comparison) in COMPARISONS:
                a, b = self._constant(left, depth), self._constant(right, depth)
                return a and b and ast.Constant(COMPARISONS[type(comparison)](a.value, b.value))
        return None

    def _value(self, name: ast.Name) -> ast.expr | None:
        """Return the value of a name that is bound once, or that is toggled at the top level."""
        values, body = self.source.values.get(name.id, []), self.source.tree.body
        if not values or len(values) != self.source.own[name.id]:
            return None
        if len(values) == 1:
            return values[0]
        is_plain = all(self.source.parents[value] in body for value in values)
        return values[-1] if is_plain and values[-1].lineno < name.lineno else None


def _defined(node: ast.AST) -> str:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return name
        case ast.Assign([ast.Name(name)], ast.Lambda() | ast.Attribute()):
            return name
    return ""


def _insides(definitions: Iterable[ast.AST]) -> set[ast.AST]:
    lines = (line for node in definitions for line in getattr(node, "body", ()))
    return {part for line in lines for part in ast.walk(line)}


def means_to_read(reach: Reach) -> bool:
    """Check whether it is amiss if a run leaves its input unread. Some answers need none of it."""
    return bool(reach.names & READERS) and not UNSEEN_READERS.search(reach.source.text)


def is_lone_function(source: ParsedSource, has_input: bool) -> bool:
    """Check whether a source can only be meant for a judge that calls `solution`."""
    if not source.defines_solution:
        return False
    names = Reach(source, is_called=False).names
    if "solution" not in names:
        return not names & READERS
    # It calls the function itself, perhaps to try an example; yet it reads nothing.
    return has_input and bool(source.parameters) and not names & READERS


def uses_first_run(source: ParsedSource, judge: Judge) -> bool:
    """Check whether a source needs the untimed run that AtCoder gives it before the tests.

    numba fills its cache then, and a source that looks at its arguments may build a module.
    """
    return judge.has_first_run and ("numba" in source.packages or "argv" in source.text)


def built_modules(source: ParsedSource, judge: Judge) -> set[str]:
    """Return the imports that a source means to build, as it names them in a string too."""
    if not uses_first_run(source, judge):
        return set()
    values = (node.value for node in source.nodes if isinstance(node, ast.Constant))
    lines = (value for value in values if isinstance(value, str) and "\n" not in value)
    words = {word for line in lines for word in re.findall(r"\w+", line)}
    return (source.packages & words) - set(judge.cpython.packages)
