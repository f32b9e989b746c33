"""Giving the fields of a tree the statement's names: by parameters, by a format, or from prose."""

import re
from collections.abc import Mapping
from dataclasses import replace

from submitkit.draft.arguments import ArgumentHint, read_arguments
from submitkit.draft.constraints import LARGEST_SIZE
from submitkit.draft.expr import Expr, Op, has, op, replaced
from submitkit.draft.kinds import looks_like_text
from submitkit.draft.notes import FIXED_HEIGHT, UNSEEN_COMMAND
from submitkit.draft.reading import NAME_UNDERSCORE, UNNAMED, Reading, Slot
from submitkit.draft.refusal import Unread
from submitkit.draft.spec import Claim, unsure_claim
from submitkit.draft.tree import Repeat
from submitkit.statement.binding import bind
from submitkit.statement.claims import IT, ParsedSentence, base_term, with_subject
from submitkit.statement.commands import listed_commands, with_commands
from submitkit.statement.format_block import mentions_in, read_block
from submitkit.statement.formula import names_of
from submitkit.statement.layout import Layout
from submitkit.statement.outline import Outline
from submitkit.statement.parsing import ParsedStatement
from submitkit.statement.text import plain
from submitkit.translation import translatable

NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")


def name_fields(
    parsed: ParsedStatement, texts: list[str], parameters: list[str] | None
) -> tuple[ParsedStatement, Layout]:
    """Find the samples' tree, and label its fields with the statement's names.

    The statement is returned too, since the names settle what some of its terms mean.
    """
    if parameters is None:
        command_names = listed_commands(parsed, texts)
        layout = _name_lines(parsed, texts, command_names)
        used = {*map(str, layout.reading.command_names)}
        missing = [
            (UNSEEN_COMMAND.format(what=x), translatable("no sample has it"))
            for x in sorted(command_names - used)
            if used
        ]
        parsed = replace(
            parsed, other_unread=parsed.other_unread + missing + _unstated_heights(parsed, layout)
        )
    else:
        layout = Layout(_name_arguments(parsed, texts, parameters))
        words = [x for x in layout.slots if str in map(type, x.seen)]
        # A function's "1 <= word <= 100" is about the word's length.
        parsed = _substituted(parsed, {x.label: op("len", x.label) for x in words}, in_bounds=True)
    # A noun that stands for no field after all leaves its claims without a subject.
    lost = [x.name for x in parsed.mentions if x.width and not layout.find(x.name)]
    parsed = _substituted(parsed, _measures(layout, parsed) | dict.fromkeys(lost, IT))
    subscripts = re.findall(r"_\{?(\w)\b|(\w)\W{0,2}-th", parsed.text)
    layout = replace(
        layout,
        reading=with_commands(layout.reading, parsed),
        subscripts=frozenset([*"ijk", *map("".join, subscripts)]),
    )
    claims = [
        y
        for sentence in parsed.about_input
        for x in sentence.claims
        for y in with_subject(x, sentence.topic)
    ]
    words = [slot.as_text() for slot in layout.slots if _is_text(layout, slot, claims)]
    return parsed, replace(layout, reading=layout.reading.with_slots(words))


def _unstated_heights(parsed: ParsedStatement, layout: Layout) -> list[tuple[str, str]]:
    """Report each fixed number of lines that the text does not give.

    Such a number is most likely a count that went unread.
    """
    stated = {count for one in parsed.mentions for count in one.counts}
    stated |= {*map(int, re.findall(r"(?<!\d)\d{1,3}(?!\d)", parsed.text))}
    heights = (node.count for node in layout.reading.tree if isinstance(node, Repeat))
    return [
        (FIXED_HEIGHT.format(what=height), translatable("only the samples suggest it"))
        for height in heights
        if isinstance(height, int) and height not in stated and not parsed.blocks
    ]


def _name_lines(parsed: ParsedStatement, texts: list[str], command_names: frozenset[str]) -> Layout:
    claims = [
        one
        for sentence in parsed.about_input
        for claim in sentence.claims
        for one in with_subject(
            claim, tuple(x for x in sentence.topic if str(x).startswith(UNNAMED))
        )
    ]
    outline = Outline.of(claims, parsed.mentions, command_names)
    if not parsed.blocks:
        return bind(parsed.mentions, claims, outline, texts)
    try:
        return read_block(parsed.blocks, texts)
    except Unread:  # The format's names still come in the order of the input.
        layout = bind(mentions_in(parsed.blocks), claims, outline, texts)
        return replace(layout, unsure=(*layout.unsure, *map(unsure_claim, layout.slots[-1:])))


def _name_arguments(parsed: ParsedStatement, texts: list[str], parameters: list[str]) -> Reading:
    """Label a function's arguments. The fields of a list's rows are named by a form like [a, b]."""
    labels = [_name(parameter.replace("_", NAME_UNDERSCORE)) for parameter in parameters]
    forms = [_row_form(label, parsed.all_sentences) for label in labels]
    claims = [claim for sentence in parsed.constraints for claim in sentence.claims]
    is_square = re.search(r"정사각|(\w) ?[x*] ?\1\b", parsed.text) is not None
    hints = [_hint(label, form, claims, is_square) for label, form in zip(labels, forms)]
    reading = read_arguments(texts, parameters, hints)
    for line, label, form in zip(reading.arguments or {}, labels, forms):
        row = reading.on_line(line)
        reading = reading.with_slots(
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


def _hint(label: str, form: list[str], claims: list[Claim], is_square: bool) -> ArgumentHint:
    widths = {op("len", op("item", label)), op("len", f"{label}_i")}
    on_width = [x for x in claims if widths & {*x.terms}]
    is_grid = any(x.kind != "==" or not any(type(y) is int for y in x.terms) for x in on_width)
    longest, is_free = _length_bound({op("len", label)}, claims)
    is_width_free = _length_bound(widths, claims)[1] and not is_square
    has_fields = form or any(re.fullmatch(rf"{label}_\d", y) for x in claims for y in x.names)
    are_records = True if has_fields else False if is_grid else None
    return ArgumentHint(are_records, longest, is_free, is_width_free)


def _length_bound(lengths: set[Op], claims: list[Claim]) -> tuple[int | None, bool]:
    """Return the bound on a length, and whether it is that length's own and not an equal one's."""
    ties = (x for x in claims if x.kind in ("==", "alike"))
    equal = (
        x
        for x in ties
        if {*x.terms} & {*(map(base_term, lengths) if x.kind == "alike" else lengths)}
    )
    same = {*lengths, *(term for claim in equal for term in claim.terms)}
    maxima = (x.terms[1] for x in claims if x.kind == "<=" and x.terms[0] in same)
    longest = next((maximum for maximum in maxima if isinstance(maximum, int)), None)
    return longest, longest is not None and same == lengths


def _row_form(label: str, sentences: list[ParsedSentence]) -> list[str]:
    for sentence in (one for one in sentences if f"⟦{label}" in one.text):
        text = re.sub("(?<=[a-z])_", NAME_UNDERSCORE, plain(sentence.text)).replace("`", "")
        if found := re.search(r"\[((?:\w[\w ]*, ?)+\w[\w ]*)\]", text):
            fields = found[1].replace(" ", "").split(",")
            if not any(map(str.isdecimal, fields)):  # With numbers, it would be an example.
                return [*map(_name, fields)]
    return []


def _measures(layout: Layout, parsed: ParsedStatement) -> dict[str, Expr]:
    """Find the meanings of names that are no values of the input.

    Such a name may stand for a length or a sum, as in "s has n letters", or for a count that the
    input leaves out.
    """
    meanings: dict[str, Expr] = {}
    for mention in parsed.mentions:
        hidden = [
            x for slot in layout.find(mention.name) for x in slot.loop_counts if "#" in str(x)
        ]
        for count in mention.counts:
            if hidden and isinstance(count, str) and not layout.find(count):
                meanings[count] = hidden[-1]
    for claim in (
        claim for sentence in parsed.about_input for claim in sentence.claims if claim.kind == "=="
    ):
        for name, term in claim.terms, claim.terms[::-1]:
            is_measure = has(term, "len", "abs", "sum") and layout.find_all(term)
            if is_measure and isinstance(name, str) and not layout.find(name):
                meanings.setdefault(name, term)
    return meanings


def _substituted(
    parsed: ParsedStatement, meanings: Mapping[str, Expr], in_bounds: bool = False
) -> ParsedStatement:
    """Replace names by their meanings in the claims about the input.

    With `in_bounds`, a name is replaced only where it is one whole side of a bound.
    """

    def term(claim: Claim, old: Expr) -> Expr:
        is_meant = not in_bounds or ("<" in claim.kind and isinstance(old, str))
        return replaced(old, meanings) if is_meant else old

    def new(sentence: ParsedSentence) -> ParsedSentence:
        claims = (x._replace(terms=tuple(term(x, one) for one in x.terms)) for x in sentence.claims)
        return replace(
            sentence, claims=tuple(x for x in claims if x.kind != "==" or len({*x.terms}) > 1)
        )

    return replace(
        parsed,
        input_section=[*map(new, parsed.input_section)],
        constraints=[*map(new, parsed.constraints)],
    )


def _is_text(layout: Layout, slot: Slot, claims: list[Claim]) -> bool:
    """Check whether a slot is text. Digits are, if they have letters or a length and no bound."""
    if layout.reading.arguments:
        return set(map(type, slot.seen)) == {str}
    texts = set(map(str, slot.seen))
    if slot.name in layout.lengths or not all(map(NUMBER.fullmatch, texts)):
        return True
    own = [claim for claim in claims if slot in layout.find_all(claim.expr)]
    below = [x.terms[0] for x in own if x.kind in ("<", "<=") and isinstance(x.terms[0], str)]
    words = {word for claim in own if claim.kind == "among" for word in claim.words}
    if slot.name in layout.reading.counters or texts <= words or slot in layout.find_all(*below):
        return False
    if not own and looks_like_text(layout.reading, slot):
        return True
    # A length of a billion is that of a rope, and not of the digits that give it.
    own = [x for x in own if not any(type(y) is int and y > LARGEST_SIZE for y in x.terms)]
    measured = (term for claim in own for term in claim.terms if has(term, "len"))
    return {*"".join(texts)} <= words or (
        slot in layout.find_all(*measured) and not slot.repeats_inline
    )
