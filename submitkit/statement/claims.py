"""Parsed sentences and their claims, before anything is known of the input's shape."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from submitkit.draft.expr import Expr, Op, has, names_in, op, replaced
from submitkit.draft.spec import Claim

IT = "IT"  # the placeholder for a phrase's subject, until that is known
ALL = "ALL"  # every number of the input
CASES = "CASES"  # the number of test cases, or of lines


def stem(name: str) -> str:
    """Return a name without its subscript.

    Names are spelled "A_i", "A_i,j", and "A_1…N" for A_1, A_2, …, A_N.
    """
    return name.partition("_")[0]


def label_of(name: str) -> str:
    """Return the label of the field that a name stands for.

    A subscript stays only if it tells two values apart: x_1, S_x, and the 1 of A_{i,1}.
    """
    if "," in name and name[-1].isdigit() and "…" not in name:
        return f"{stem(name)}_{name.rpartition(',')[2]}"
    return name if re.fullmatch(r"[^_]*_(\d+|[a-hl-z]\w*)", name) else stem(name)


def base_term(term: Expr) -> Expr:
    """Return a term without any len, abs or sum around it."""
    if isinstance(term, Op) and term.symbol in ("len", "abs", "sum"):
        return base_term(term.operands[0])
    return term


def is_plain(claim: Claim) -> bool:
    """Check whether a claim can always be met: it gives letters, or one value's constant bound."""
    is_bound = claim.kind in ("<", "<=") and len(claim.names) == 1
    return claim.kind == "among" or (is_bound and not has(claim.expr, "sum"))


def with_subject(claim: Claim, subject: tuple[Expr, ...]) -> Iterator[Claim]:
    """Yield a claim with the subject in the place of IT."""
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
    unexplained: str  # the words of `rest` that are not known to be harmless
    has_purpose: bool  # It claims something, introduces a value, or says what one means.
    parse_error: str  # why a formula or a number in it went unread, if one did


class Subject(NamedTuple):
    """A list of names in a sentence."""

    start: int
    end: int
    terms: tuple[Expr, ...]

    @property
    def names(self) -> list[str]:
        return names_in(*self.terms)
