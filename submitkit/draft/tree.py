"""The shape of an input as one recursive tree, and how lines of text are matched against it.

"N, then N lines of two numbers" is

    Line(Field n), Repeat(n, Line(Field a, Field b))

A name starts with @, so that no name from a statement can be taken for it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from submitkit.draft.expr import Expr, evaluate, names_in

PLAIN_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,99}")
Token = int | float | str
Words = tuple[Token, ...]  # one line
Path = tuple[int, ...]  # the number of a sample, and then the iteration of each loop on the way


@dataclass(frozen=True)
class Field:
    name: str


@dataclass(frozen=True)
class Hidden(Field):
    """A count that the input does not state. For a function it is a side of some argument."""

    argument: int = 0
    is_width: bool = False


@dataclass(frozen=True)
class Text(Field):
    """A whole line, with its spaces."""


@dataclass(frozen=True)
class Line:
    """A line of input. Within another Line, it is one string that is made of several values."""

    items: "Tree"


@dataclass(frozen=True)
class Bracketed(Line):
    """One string such as [5,9,2]."""

    brackets: str
    separator: str


@dataclass(frozen=True)
class Repeat:
    """A loop over lines or, within a Line, over values. Its name stands for its index."""

    name: str
    count: Expr
    body: "Tree" = field(compare=False)
    until: Words | None = None  # what ends it, if its count is Hidden
    is_cases: bool = False  # Its iterations are test cases, and a statement speaks of just one.


@dataclass(frozen=True)
class OneOf:
    """A command: its first word says which fields follow. With no arms, it takes any line."""

    name: str
    arms: "tuple[tuple[Token, Tree], ...]" = ()


Node = Field | Line | Repeat | OneOf
Tree = tuple[Node, ...]


def walk(tree: Tree) -> Iterator[Node]:
    """Yield every node of a tree, the outer ones first."""
    for node in tree:
        yield node
        match node:
            case Line(inner) | Repeat(body=inner):
                yield from walk(inner)
            case OneOf(_, arms):
                yield from (one for _, inner in arms for one in walk(inner))


def counters(tree: Tree) -> set[str]:
    """Return the names that the counts of a tree's loops are made of."""
    return {*names_in(*(node.count for node in walk(tree) if isinstance(node, Repeat)))}


def rebuilt(tree: Tree, by: Mapping[Node, Node]) -> Tree:
    def new(node: Node) -> Node:
        match node:
            case _ if node in by:
                return by[node]
            case Line(items):
                return replace(node, items=rebuilt(items, by))
            case Repeat():
                return replace(node, body=rebuilt(node.body, by))
            case OneOf(name, arms):
                return OneOf(name, tuple((command, rebuilt(arm, by)) for command, arm in arms))
        return node

    return tuple(map(new, tree))


def fields(line: int, count: int) -> tuple[Field, ...]:
    return tuple(Field(f"@{line}.{column}") for column in range(count))


def repeat(name: str, count: Expr | None, body: Tree, until: Words | None = None) -> Tree:
    """Make a loop. If `count` is None, a hidden count comes before it."""
    if count is None:
        return Hidden(f"{name}#"), Repeat(name, f"{name}#", body, until)
    return (Repeat(name, count, body),)


def as_cases(count: Expr | None, body: Tree, until: Words | None = None) -> Tree:
    """Make a loop over test cases. Unless `count` is None, their number is on a line before it."""
    head = Hidden("@t") if count is None else Line((Field("@t"),))
    return head, Repeat("@cases", "@t", body, until, is_cases=True)


def split(text: str) -> list[Words]:
    lines = (line.split() for line in text.rstrip().split("\n"))
    return [tuple(int(w) if PLAIN_INTEGER.fullmatch(w) else w for w in words) for words in lines]


class Match(NamedTuple):
    tree: Tree
    rows: dict[Line, dict[Path, Words]]  # what each Line has read
    # For each Repeat, this holds the line where each iteration starts, and where the last ends.
    iterations: dict[str, dict[Path, list[int]]]


class Matcher:
    """A matcher of lines against a tree, which records what each node reads.

    In its methods, `known` holds the latest value of each field and loop. A hidden count is None.
    """

    def __init__(self, tree: Tree = ()) -> None:
        self.match = Match(tree, defaultdict(dict), defaultdict(dict))

    def read(
        self, tree: Tree, lines: Sequence[Words], at: int, known: dict[str, Any], path: Path
    ) -> int | None:
        """Read lines from `at`, and return the index of the next, or None if they do not fit."""
        for node in tree:
            if isinstance(node, Hidden):
                known[node.name] = None
            elif isinstance(node, Line):
                words = lines[at] if at < len(lines) else ()  # An empty list leaves no last line.
                if not _fits(node.items, words, known):
                    return None
                self.match.rows[node][path], at = words, min(at + 1, len(lines))
            elif isinstance(node, Repeat):
                if (end := self._iterations(node, lines, at, known, path)) is None:
                    return None
                at = end
        return at

    def _iterations(
        self, loop: Repeat, lines: Sequence[Words], at: int, known: dict[str, Any], path: Path
    ) -> int | None:
        count, starts = _count(loop, known), [at]
        if count is not None and not 0 <= count <= len(lines) - at:
            return None
        while len(starts) <= count if count is not None else _has_next_iteration(loop, lines, at):
            known[loop.name] = len(starts) - 1
            end = self.read(loop.body, lines, at, known, (*path, len(starts) - 1))
            if end is None or end == at:
                return None
            starts.append(at := end)
        self.match.iterations[loop.name][path] = starts
        if (loop.is_cases and not starts[1:]) or (loop.until and at == len(lines)):
            return None
        return at + bool(loop.until)


def _has_next_iteration(loop: Repeat, lines: Sequence[Words], at: int) -> bool:
    return at < len(lines) and lines[at] != loop.until


def _count(loop: Repeat, known: dict[str, Any]) -> int | None:
    """Evaluate a loop's count: None if it is hidden, and negative if it is not made of numbers."""
    try:
        count = evaluate(loop.count, known)
    except TypeError:
        return -1
    return count if count is None or type(count) is int else -1


def _fits(items: Tree, words: Words, known: dict[str, Any]) -> bool:
    """Check whether a line's words fit its items. A Repeat, OneOf or Text is the last item."""
    at = 0
    for item in items:
        if isinstance(item, Hidden):
            known[item.name] = None
        elif isinstance(item, Repeat):
            if item.until:
                return words[-1:] == item.until and words.count(item.until[0]) == 1
            return _count(item, known) in (None, len(words) - at)
        elif at == len(words) or isinstance(item, OneOf | Text):
            return at < len(words)
        elif isinstance(item, Field):
            known[item.name], at = words[at], at + 1
    return at == len(words)


def match(tree: Tree, samples: Sequence[Sequence[Words]]) -> Match | None:
    matcher = Matcher(tree)
    ends = (matcher.read(tree, lines, 0, {}, (i,)) == len(lines) for i, lines in enumerate(samples))
    return matcher.match if all(ends) else None
