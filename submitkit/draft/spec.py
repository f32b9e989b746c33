"""The Spec, a plain value that says what a legal input is. Each stage returns a new one."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from submitkit.draft.expr import Expr, Op, names_in, op
from submitkit.draft.reading import Reading, Slot

RELATIONS = "<", "<=", "==", "!="
GRAPH_RULES = "simple", "connected", "rooted", "ordered", "loopless", "directed", "dag"
BOUNDS = {"least", "most", "within", "shared", "edges", "options", "letters", "member", "decimal"}
BOUNDS |= {"padded", "meant"}
NO_LOOPS = "a graph has a loop only if a sample does"
DIGITS = "0123456789"


class Claim(NamedTuple):
    """One fact about a legal input, stated or guessed.

    Besides the RELATIONS between two terms, and the GRAPH_RULES of two fields, a kind is:

    least, most     a guessed bound, which becomes a constant that the user can change
    within          a guessed bound by another value, which a constant can override
    shared          the size is guessed to have a bound on its sum over the test cases
    edges           two fields are the ends of an edge; then the count of vertices, and the first
    distinct        no two iterations of the loop have the same values in these fields
    rising, falling the field is sorted
    among, digits   a statement's words for a value or its letters; and the digits that it allows
    options         all the values of the field; letters: all that its words are made of
    member          the field's values come from a second one, which is a list
    decimal         it is a decimal, and the words are its bounds and its places
    once, present   marks that a word or a grid has exactly once, or at least once
    padded          zeros fill the number up to so many digits
    unrepeated      no letter of the word comes twice; spaced: no two spaces meet
    unpadded        a word of digits does not start with 0
    border, diagonal, symmetric     rules of a grid; given: the row, column and value of a cell
    asked           the command of the first word comes at least once; it has no terms
    loops, one-way  what is said of any graph: it may have loops, or is directed; no terms
    kept            a promise that every input keeps anyway; no terms
    dag             among the GRAPH_RULES: directed, and with no cycle
    lone            a loopless graph may have one vertex; the word says if it then needs loops
    meant           the statement was taken to speak of this field, which is always a guess
    """

    kind: str
    terms: tuple[Expr, ...] = ()
    words: tuple[Any, ...] = ()  # literal values, such as the letters of an alphabet
    source: str | None = None  # the sentence that states it, or None for a guess

    @classmethod
    def of(cls, relation: Op) -> "Claim":
        return cls(relation.symbol, relation.operands)

    @property
    def expr(self) -> Op:
        return op(self.kind, *self.terms)

    @property
    def names(self) -> list[str]:
        return names_in(*self.terms)

    @property
    def is_guessed(self) -> bool:
        return self.source is None


def unsure_claim(slot: Slot) -> Claim:
    return Claim("meant", (slot.name,))


@dataclass(frozen=True)
class Spec:
    reading: Reading  # the tree, and what the samples hold
    claims: tuple[Claim, ...] = ()
    unread: tuple[tuple[str, str], ...] = ()  # each sentence not understood, and why, in English
    is_stated: bool = False  # It comes from a statement, and not from the samples alone.
    answer_max: int | None = None  # the bound on the answer, if the statement promises one

    @property
    def is_sure(self) -> bool:
        return self.is_stated and not (self.unread or any(x.is_guessed for x in self.claims))

    @property
    def avoids_loops(self) -> bool:
        """Whether a graph is kept free of loops although the statement does not forbid them."""
        return any(claim.source is NO_LOOPS for claim in self.claims)

    @property
    def guessed(self) -> list[str]:
        """The fields whose values are not all stated."""
        claims = [x for x in self.claims if x.is_guessed and x.kind in BOUNDS]
        names = {name for x in claims for name in x.names[: 2 if x.kind == "edges" else 1]}
        return [slot.name for slot in self.reading.slots if slot.name in names]

    def with_claims(self, *claims: Claim) -> "Spec":
        return replace(self, claims=(*self.claims, *claims))

    def without(self, *claims: Claim) -> "Spec":
        return replace(self, claims=tuple(x for x in self.claims if x not in claims))

    @cached_property
    def relations(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.kind in RELATIONS]

    def relations_on(self, *slots: Slot) -> list[Claim]:
        """Return the relations that name any of the slots."""
        return [x for x in self.relations if any(slot.name in x.names for slot in slots)]

    def about(self, slot: Slot, *kinds: str) -> list[Claim]:
        """Return the claims of these kinds whose first term is the slot."""
        return [x for x in self.claims if x.kind in kinds and x.terms[0] in (slot.name, slot.drawn)]

    def words(self, slot: Slot, *kinds: str) -> list[Any]:
        return [*dict.fromkeys(word for x in self.about(slot, *kinds) for word in x.words)]

    def stated_values(self, slot: Slot) -> list[str]:
        """Return the values or letters that the statement lists for a slot."""
        words = self.words(slot, "among")
        for claim in self.about(slot, "digits"):
            words = [word for word in words or DIGITS if word in claim.words]
        return words

    def is_ranged(self, slot: Slot) -> bool:
        """Check whether a slot's value, or its length, is drawn from a range of integers."""
        is_end = any(x.kind == "edges" and slot.name in x.terms[:2] for x in self.claims)
        return not (is_end or self.about(slot, "options", "member", "decimal"))
