"""Writing a Spec as a checker: first what the user must check, and then its `describe`."""

from collections.abc import Iterator

from submitkit.draft.body import BodyWriter, indented
from submitkit.draft.calls import SUM, CallWriter
from submitkit.draft.expr import Expr, has, names_in, op, replaced
from submitkit.draft.formatting import format_expr, literal
from submitkit.draft.notes import ANY_BRACKETS, GUESSED, RULES, UNREAD
from submitkit.draft.reading import Slot
from submitkit.draft.spec import BOUNDS, NO_LOOPS, RELATIONS, Spec

DRAFT = "DRAFT = True  # Check this file against the statement, then delete this line."
GUESSED_SUM = 200_000
HELPERS = {
    "gcd": "from math import gcd",
    "prime": """def prime(n):  # by Miller and Rabin; exact below 3 * 10**24
    bases = 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41
    if n < 2 or any(n % base == 0 for base in bases):
        return n in bases
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    chains = ([pow(base, (n - 1) >> k, n) for k in range(twos, 0, -1)] for base in bases)
    return all(chain[0] == 1 or n - 1 in chain for chain in chains)""",
}


def write(spec: Spec) -> str:
    calls = CallWriter(spec)
    body = "\n".join(["def describe(x):", *indented(BodyWriter(calls).statements())])
    helpers = [HELPERS[x] for x in HELPERS if any(has(y.expr, x) for y in spec.relations)]
    return "\n\n\n".join(filter(None, ["\n".join(_header(calls)), *helpers, body])) + "\n"


def _header(calls: CallWriter) -> Iterator[str]:
    spec = calls.spec
    for sentence, reason in spec.unread:
        yield f"{UNREAD}{literal(sentence)}  # {reason}"
    bounds = ", ".join(calls.names[name] for name in spec.guessed) if spec.is_stated else ""
    rules = "; ".join(dict.fromkeys(_guessed_rules(calls)))
    if not spec.is_sure:
        if bounds or rules:
            yield GUESSED + "; ".join(filter(None, [bounds, rules and RULES + rules]))
        yield DRAFT
    if spec.answer_max:
        yield f"ANSWER_MAX = {literal(spec.answer_max)}  # No legal input has a larger answer."
    for slot in spec.reading.slots:
        yield from _constants(calls, slot)
    if any(claim.kind == "shared" for claim in spec.claims):
        yield f"{SUM} = {literal(GUESSED_SUM)}  # of each size, over all the test cases"


def _guessed_rules(calls: CallWriter) -> Iterator[str]:
    """Yield a few words on each guess that no constant shows."""
    for claim in calls.spec.claims:
        if not (claim.is_guessed or claim.source is NO_LOOPS):
            continue
        if claim.kind == "letters" and {*claim.words} & {*"([{"}:
            yield f"{calls.names[claim.names[0]]} {ANY_BRACKETS}"
        elif claim.kind not in (*RELATIONS, *BOUNDS):
            yield f"{', '.join(calls.names[name] for name in claim.names)} {claim.kind}"
        elif claim.kind in RELATIONS and names_in(claim.terms[0]):
            by: dict[Expr, Expr] = {op("index", name): "i" for name in claim.names}
            by.update(calls.names.items())
            yield f" {claim.kind} ".join(format_expr(replaced(term, by)) for term in claim.terms)


def _constants(calls: CallWriter, slot: Slot) -> Iterator[str]:
    spec, seen, prefix = calls.spec, [len(x) if slot.is_text else x for x in slot.seen], ""
    ends = {calls.constant(claim): claim.words[0] for claim in spec.about(slot, "least", "most")}
    for claim in spec.about(slot, "decimal", "letters", "options"):
        if claim.is_guessed and claim.kind == "decimal":
            ends = {calls.constant(claim, x): end for x, end in zip(("MIN", "MAX"), claim.words)}
            seen = [*map(float, seen)]
        elif claim.is_guessed:
            yield f"{calls.constant(claim)} = {calls.listing(slot, claim)}"
    if within := calls.overridable_bound(slot):
        ends[calls.constant(within)] = None
        prefix = f"None: at most {calls.code(within.terms[1], slot)}; "
    if ends:
        span = " to ".join(dict.fromkeys(map(str, (min(seen), max(seen))))) if seen else "none"
        values = ", ".join(map(literal, ends.values()))
        yield f"{', '.join(ends)} = {values}  # {prefix}in the samples: {span}"
