"""Keeping guesses from narrowing a bound that the statement gives."""

import math
from collections.abc import Iterator

from submitkit.draft.constraints import LARGEST_SIZE, ConstraintSystem
from submitkit.draft.expr import Expr
from submitkit.draft.ranges import Span
from submitkit.draft.refusal import Unread
from submitkit.draft.spec import RELATIONS, Claim, Spec

NEEDED = "least", "most"  # A number cannot be drawn without these, so they are never left out.
MAY_NARROW = *RELATIONS, *NEEDED, "within", "connected", "rooted"


def within_stated_bounds(before: Spec, after: Spec) -> Spec:
    """Return `after`, with each new guess weakened or dropped if it narrows a stated bound."""
    if not after.is_stated:
        return after
    new = [x for x in after.claims if x.is_guessed and x.kind in MAY_NARROW]
    new = [x for x in new if x not in before.claims]
    spec = after.without(*new)
    try:
        stated = _stated_ranges(spec) if new else {}
        for guess in new:
            fitting = (x for x in _weakened(guess, stated) if not _narrows(spec, x, stated))
            if kept := next(fitting, guess if guess.kind in NEEDED else None):
                spec = spec.with_claims(kept)
    except Unread:  # These claims cannot be met at all, which writing them down will show.
        return after
    return spec


def stated_minimum_allows(spec: Spec, number: Expr, value: int) -> bool:
    """Check whether the statement gives a number a least value that is at most `value`."""
    floors = (x for x in spec.relations if "<" in x.kind and x.terms[1] == number)
    return any(floors) and ConstraintSystem(spec).solver().span(number)[0] <= value


def _stated_ranges(spec: Spec) -> dict[Expr, Span]:
    """Return the range of each number. An end that the statement does not give is infinite."""
    guesses = [x for x in spec.claims if x.is_guessed and x.kind in MAY_NARROW]
    bounds = [x.terms for x in spec.relations if "<" in x.kind and not x.is_guessed]
    capped, floored = {low for low, _ in bounds}, {high for _, high in bounds}
    return {
        number: (low if number in floored else -math.inf, high if number in capped else math.inf)
        for number, (low, high) in ConstraintSystem(spec.without(*guesses)).solver().spans.items()
    }


def _narrows(spec: Spec, guess: Claim, stated: dict[Expr, Span]) -> bool:
    without, with_it = (
        ConstraintSystem(one).solver().spans for one in (spec, spec.with_claims(guess))
    )
    return any(
        math.isfinite(end) and without[number][side] != with_it[number][side]
        for number, ends in stated.items()
        for side, end in enumerate(ends)
        if number in without and number in with_it
    )


def _weakened(guess: Claim, stated: dict[Expr, Span]) -> Iterator[Claim]:
    """Yield the guess, and then ever weaker ones like it."""
    yield guess
    if guess.kind == "<":
        yield guess._replace(kind="<=")
    if guess.kind in NEEDED:
        side, sign = (0, -1) if guess.kind == "least" else (1, 1)
        ends = {span[side] for span in stated.values() if abs(span[side]) <= LARGEST_SIZE}
        further = (end for end in ends if sign * end > sign * guess.words[0])
        yield from (guess._replace(words=(end,)) for end in sorted(further, reverse=sign < 0))
