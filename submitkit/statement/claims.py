"""What a sentence says, before anything is known of the input that it describes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from submitkit.draft.expr import Expr, Op, has, names_in, op, replaced
from submitkit.draft.spec import Claim

IT = "IT"  # whatever a phrase is said of, until that is known
ALL = "ALL"  # every number of the input
CASES = "CASES"  # the number of test cases, or of lines


def stem(name: str) -> str:
    """A name keeps its subscript: "A_i", "A_i,j", and "A_1…N" for A_1, A_2, …, A_N."""
    return name.partition("_")[0]


def label_of(name: str) -> str:
    """A subscript that tells two values apart stays: x_1, S_x, and the 1 of A_{i,1}."""
    if "," in name and name[-1].isdigit() and "…" not in name:
        return f"{stem(name)}_{name.rpartition(',')[2]}"
    return name if re.fullmatch(r"[^_]*_(\d+|[a-hl-z]\w*)", name) else stem(name)


def base_term(term: Expr) -> Expr:
    """The thing itself, of which a term may be the length or the sum."""
    if isinstance(term, Op) and term.symbol in ("len", "abs", "sum"):
        return base_term(term.operands[0])
    return term


def is_plain(claim: Claim) -> bool:
    """Letters, or a number that bounds one value: these can always be met."""
    is_bound = claim.kind in ("<", "<=") and len(claim.names) == 1
    return claim.kind == "among" or (is_bound and not has(claim.expr, "sum"))


def with_subject(claim: Claim, subject: tuple[Expr, ...]) -> Iterator[Claim]:
    """With the subject in the place of IT."""
    if not subject or IT not in claim.names:
        yield claim
    elif claim.kind.startswith("distinct") or claim.kind == "alike":
        yield claim._replace(terms=subject)
    else:
        for one in subject:
            by: dict[Expr, Expr] = {op("len", IT): op("len", base_term(one)), IT: one}
            yield claim._replace(terms=tuple(replaced(term, by) for term in claim.terms))


@dataclass(frozen=True, eq=False)
class ParsedSentence:
    text: str
    topic: tuple[Expr, ...]  # what IT is likeliest to stand for
    claims: tuple[Claim, ...]  # in the statement's own names
    rest: str  # the words that no phrase took
    unexplained: str  # those of them that are not known to be harmless
    has_purpose: bool  # it claims something, brings in a value, or says what one means
    parse_error: str  # why a formula or a number in it went unread, if one did


class Subject(NamedTuple):
    """A list of names in a sentence."""

    start: int
    end: int
    terms: tuple[Expr, ...]

    @property
    def names(self) -> list[str]:
        return names_in(*self.terms)
