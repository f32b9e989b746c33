"""What a sentence says, before anything is known of the input that it describes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from submitkit.draft.spec import Expr, Op, names_in, op, replaced

IT = "IT"  # whatever a phrase is said of, until that is known
ALL = "ALL"  # every number of the input
UNNAMED = "unnamed"  # and a line's number: a value that the text gives no name
RELATIONS = "<", "<=", "==", "!="


class Unread(Exception):
    """What was said is not understood, or does not fit the samples."""


def require(is_so: object) -> None:
    if not is_so:
        raise Unread


def stem(name: str) -> str:
    """A name keeps its subscript: "A_i", "A_i,j", and "A_1…N" for A_1, A_2, …, A_N."""
    return name.partition("_")[0]


def has(expr: Expr, *symbols: str) -> bool:
    if not isinstance(expr, Op):
        return False
    return expr.symbol in symbols or any(has(one, *symbols) for one in expr.operands)


def bare(term: Expr) -> Expr:
    """The thing itself, of which a term may be the length or the sum."""
    if isinstance(term, Op) and term.symbol in ("len", "abs", "sum"):
        return bare(term.operands[0])
    return term


class Claim(NamedTuple):
    kind: str  # one of RELATIONS between two terms; or a property of them, such as "distinct"
    terms: tuple[Expr, ...] = ()
    words: tuple[str, ...] = ()  # literal text, such as the letters of an alphabet

    @property
    def whole(self) -> Op:
        return op(self.kind, *self.terms)

    @property
    def names(self) -> list[str]:
        return names_in(self.whole)

    @property
    def is_plain(self) -> bool:
        """Letters, or a number that bounds one value: these can always be met."""
        is_bound = self.kind in ("<", "<=") and len(self.names) == 1
        return self.kind == "among" or (is_bound and not has(self.whole, "sum"))

    def about(self, subject: tuple[Expr, ...]) -> Iterator["Claim"]:
        """With the subject in the place of IT."""
        if not subject or IT not in self.names:
            yield self
        elif self.kind.startswith("distinct") or self.kind == "alike":
            yield self._replace(terms=subject)
        else:
            for one in subject:
                by: dict[Expr, Expr] = {op("len", IT): op("len", bare(one)), IT: one}
                yield self._replace(terms=tuple(replaced(term, by) for term in self.terms))


@dataclass(eq=False)
class Said:
    sentence: str
    topic: tuple[Expr, ...]  # what IT is likeliest to stand for
    claims: list[Claim] = field(default_factory=list)
    rest: str = ""  # the words that no phrase took
    unknown: str = ""  # those of them that are not known to be harmless
    has_purpose: bool = True  # it claims something, brings in a value, or says what one means
    is_garbled: bool = False  # a formula or a number went unread


class Subject(NamedTuple):
    """A list of names in a sentence."""

    start: int
    end: int
    terms: tuple[Expr, ...]

    @property
    def names(self) -> list[str]:
        return names_in(op("tuple", *self.terms))
