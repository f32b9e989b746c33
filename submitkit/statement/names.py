"""Giving the fields of a tree the statement's names: by parameters, by a format, or from prose."""

import re
from collections.abc import Mapping
from dataclasses import replace

from submitkit.draft.arguments import Hint, read_arguments
from submitkit.draft.expr import Expr, Op, has, op, replaced
from submitkit.draft.kinds import looks_like_text
from submitkit.draft.plan import LARGEST_SIZE
from submitkit.draft.reading import JOINER, UNNAMED, Reading, Slot
from submitkit.draft.refusal import Unread
from submitkit.draft.spec import Claim, doubt
from submitkit.draft.tree import Repeat
from submitkit.statement.binding import bind
from submitkit.statement.block import mentions_in, read_block
from submitkit.statement.claims import IT, Said, bare, said_of
from submitkit.statement.commands import listed_verbs, with_commands
from submitkit.statement.formula import names_of
from submitkit.statement.hearing import Heard
from submitkit.statement.layout import Layout
from submitkit.statement.outline import Outline
from submitkit.statement.text import plain

NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")


def named(heard: Heard, texts: list[str], parameters: list[str] | None) -> tuple[Heard, Layout]:
    """The sentences come back too, since the names settle what some of their terms mean."""
    if parameters is None:
        verbs = listed_verbs(heard, texts)
        layout = _of_lines(heard, texts, verbs)
        used = {*map(str, layout.reading.verbs)}
        missing = [(f"the command {x}", "no sample has it") for x in sorted(verbs - used) if used]
        heard = replace(heard, doubts=heard.doubts + missing + _unsaid_heights(heard, layout))
    else:
        layout = Layout(_of_arguments(heard, texts, parameters))
        words = [x for x in layout.slots if str in map(type, x.seen)]
        # A function's "1 <= word <= 100" is about the word's length.
        heard = _reworded(heard, {x.label: op("len", x.label) for x in words}, in_bounds=True)
    # A noun that stands for no field after all leaves its claims without a subject.
    lost = [x.name for x in heard.mentions if x.width and not layout.find(x.name)]
    heard = _reworded(heard, _measures(layout, heard) | dict.fromkeys(lost, IT))
    subscripts = re.findall(r"_\{?(\w)\b|(\w)\W{0,2}-th", heard.text)
    layout = replace(
        layout,
        reading=with_commands(layout.reading, heard),
        subscripts=frozenset([*"ijk", *map("".join, subscripts)]),
    )
    claims = [y for said in heard.on_input for x in said.claims for y in said_of(x, said.topic)]
    words = [slot.as_text() for slot in layout.slots if _is_text(layout, slot, claims)]
    return heard, replace(layout, reading=layout.reading.changed(words))


def _unsaid_heights(heard: Heard, layout: Layout) -> list[tuple[str, str]]:
    """A fixed number of lines that the text does not give is most likely a count gone unread."""
    said = {count for one in heard.mentions for count in one.counts}
    said |= {*map(int, re.findall(r"(?<!\d)\d{1,3}(?!\d)", heard.text))}
    heights = (node.count for node in layout.reading.tree if isinstance(node, Repeat))
    return [
        (f"the number of lines, taken to be {height}", "only the samples say so")
        for height in heights
        if isinstance(height, int) and height not in said and not heard.blocks
    ]


def _of_lines(heard: Heard, texts: list[str], verbs: frozenset[str]) -> Layout:
    claims = [
        one
        for said in heard.on_input
        for claim in said.claims
        for one in said_of(claim, tuple(x for x in said.topic if str(x).startswith(UNNAMED)))
    ]
    outline = Outline.of(claims, heard.mentions, verbs)
    if not heard.blocks:
        return bind(heard.mentions, claims, outline, texts)
    try:
        return read_block(heard.blocks, texts)
    except Unread:  # its names still come in the order of the input
        layout = bind(mentions_in(heard.blocks), claims, outline, texts)
        return replace(layout, doubts=(*layout.doubts, *map(doubt, layout.slots[-1:])))


def _of_arguments(heard: Heard, texts: list[str], parameters: list[str]) -> Reading:
    """The fields of a list's rows are named by a form such as [a, b]."""
    labels = [_name(parameter.replace("_", JOINER)) for parameter in parameters]
    forms = [_form(label, heard.everything) for label in labels]
    claims = [claim for said in heard.listed for claim in said.claims]
    is_square = re.search(r"정사각|(\w) ?[x*] ?\1\b", heard.text) is not None
    hints = [_hint(label, form, claims, is_square) for label, form in zip(labels, forms)]
    reading = read_arguments(texts, parameters, hints)
    for line, label, form in zip(reading.arguments or {}, labels, forms):
        row = reading.on_line(line)
        reading = reading.changed(
            replace(
                slot,
                label=f"{label}_{slot.column}" if row[1:] else label,
                alias=form[slot.column] if len(form) == len(row) else "",
            )
            for slot in row
        )
    return reading


def _name(text: str) -> str:
    return names_of(f"{text[:100]} x")[0]


def _hint(label: str, form: list[str], claims: list[Claim], is_square: bool) -> Hint:
    widths = {op("len", op("item", label)), op("len", f"{label}_i")}
    on_width = [x for x in claims if widths & {*x.terms}]
    is_grid = any(x.kind != "==" or not any(type(y) is int for y in x.terms) for x in on_width)
    longest, is_free = _top({op("len", label)}, claims)
    is_width_free = _top(widths, claims)[1] and not is_square
    has_fields = form or any(re.fullmatch(rf"{label}_\d", y) for x in claims for y in x.names)
    are_records = True if has_fields else False if is_grid else None
    return Hint(are_records, longest, is_free, is_width_free)


def _top(lengths: set[Op], claims: list[Claim]) -> tuple[int | None, bool]:
    """The bound on a length, and whether it is its own."""
    ties = (x for x in claims if x.kind in ("==", "alike"))
    equal = (
        x for x in ties if {*x.terms} & {*(map(bare, lengths) if x.kind == "alike" else lengths)}
    )
    same = {*lengths, *(term for claim in equal for term in claim.terms)}
    tops = (x.terms[1] for x in claims if x.kind == "<=" and x.terms[0] in same)
    longest = next((top for top in tops if isinstance(top, int)), None)
    return longest, longest is not None and same == lengths


def _form(label: str, heard: list[Said]) -> list[str]:
    for said in (one for one in heard if f"⟦{label}" in one.sentence):
        text = re.sub("(?<=[a-z])_", JOINER, plain(said.sentence)).replace("`", "")
        if found := re.search(r"\[((?:\w[\w ]*, ?)+\w[\w ]*)\]", text):
            fields = found[1].replace(" ", "").split(",")
            if not any(map(str.isdecimal, fields)):  # that would be an example
                return [*map(_name, fields)]
    return []


def _measures(layout: Layout, heard: Heard) -> dict[str, Expr]:
    """A name that is no value of the input may stand for a length or a sum: "s has n letters"."""
    meanings: dict[str, Expr] = {}
    for mention in heard.mentions:  # or for a count that the input leaves out
        hidden = [x for slot in layout.find(mention.name) for x in slot.times if "#" in str(x)]
        for count in mention.counts:
            if hidden and isinstance(count, str) and not layout.find(count):
                meanings[count] = hidden[-1]
    for claim in (claim for said in heard.on_input for claim in said.claims if claim.kind == "=="):
        for name, term in claim.terms, claim.terms[::-1]:
            is_measure = has(term, "len", "abs", "sum") and layout.find_all(term)
            if is_measure and isinstance(name, str) and not layout.find(name):
                meanings.setdefault(name, term)
    return meanings


def _reworded(heard: Heard, meanings: Mapping[str, Expr], in_bounds: bool = False) -> Heard:
    """`in_bounds`: only where such a name is one whole side of a bound."""

    def term(claim: Claim, old: Expr) -> Expr:
        is_meant = not in_bounds or ("<" in claim.kind and isinstance(old, str))
        return replaced(old, meanings) if is_meant else old

    def new(said: Said) -> Said:
        claims = (x._replace(terms=tuple(term(x, one) for one in x.terms)) for x in said.claims)
        return replace(
            said, claims=tuple(x for x in claims if x.kind != "==" or len({*x.terms}) > 1)
        )

    return replace(heard, described=[*map(new, heard.described)], listed=[*map(new, heard.listed)])


def _is_text(layout: Layout, slot: Slot, claims: list[Claim]) -> bool:
    """Digits are a word if they have letters or a length, and no bound."""
    if layout.reading.arguments:
        return set(map(type, slot.seen)) == {str}
    texts = set(map(str, slot.seen))
    if slot.name in layout.lengths or not all(map(NUMBER.fullmatch, texts)):
        return True
    own = [claim for claim in claims if slot in layout.find_all(claim.whole)]
    below = [x.terms[0] for x in own if x.kind in ("<", "<=") and isinstance(x.terms[0], str)]
    words = {word for claim in own if claim.kind == "among" for word in claim.words}
    if slot.name in layout.reading.counters or texts <= words or slot in layout.find_all(*below):
        return False
    if not own and looks_like_text(layout.reading, slot):
        return True
    # A length of a billion is that of a rope, and not of the digits that give it.
    own = [x for x in own if not any(type(y) is int and y > LARGEST_SIZE for y in x.terms)]
    measured = (term for claim in own for term in claim.terms if has(term, "len"))
    return {*"".join(texts)} <= words or (slot in layout.find_all(*measured) and not slot.is_spread)
