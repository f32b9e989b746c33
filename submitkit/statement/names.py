"""Names that need no binding: a function's parameters, a command's fields, the checker's own."""

import re

from submitkit.draft.arguments import Hint, read_arguments
from submitkit.draft.evidence import Evidence
from submitkit.draft.spec import CASES, Expr, op, replaced
from submitkit.statement.binding import label_of
from submitkit.statement.claims import UNNAMED, Claim, Said, Unread, has, stem
from submitkit.statement.formula import names_of
from submitkit.statement.slots import HEAD, Layout, Slot
from submitkit.statement.text import JOINER, plain

NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")
FIELD = r"[A-Za-z]{1,3}(?:_\{?\w\}?|\d)?"


def label_arguments(
    texts: list[str], parameters: list[str], heard: list[Said], story: list[Said]
) -> Layout:
    """The fields of a list's rows are named by a form such as [a, b]."""
    labels = [names_of(parameter.replace("_", JOINER))[0] for parameter in parameters]
    forms = [_form(label, heard + story) for label in labels]
    claims = [claim for said in heard for claim in said.claims]
    hints = [_hint(label, form, claims) for label, form in zip(labels, forms)]
    if (reading := read_arguments(texts, parameters, hints)) is None:
        raise Unread
    layout = Layout.of(reading)
    for index, label, form in zip(reading.arguments or {}, labels, forms):
        slots = layout.in_part(index)
        for slot in slots:
            slot.label = f"{label}_{slot.field}" if slots[1:] else label
            slot.alias = form[slot.field] if len(form) == len(slots) else ""
    return layout


def _hint(label: str, form: list[str], claims: list[Claim]) -> Hint:
    widths = {op("len", op("item", label)), op("len", f"{label}_i")}
    on_width = [x for x in claims if widths & {*x.terms}]
    is_grid = any(x.kind != "==" or not any(type(y) is int for y in x.terms) for x in on_width)
    length = op("len", label)
    same = {length, *(y for x in claims if x.kind == "==" and length in x.terms for y in x.terms)}
    tops = (x.terms[1] for x in claims if x.kind == "<=" and x.terms[0] in same)
    longest = next((top for top in tops if isinstance(top, int)), None)
    is_free = longest is not None and not any(isinstance(one, str) for one in same)
    return Hint(True if form else False if is_grid else None, longest, is_free)


def _form(label: str, heard: list[Said]) -> list[str]:
    for said in (one for one in heard if f"⟦{label}" in one.sentence):
        text = re.sub("(?<=[a-z])_", JOINER, plain(said.sentence)).replace("`", "")
        if found := re.search(r"\[((?:\w[\w ]*, ?)+\w[\w ]*)\]", text):
            fields = found[1].replace(" ", "").split(",")
            if not any(map(str.isdecimal, fields)):  # that would be an example
                return [names_of(f"{one} x")[0] for one in fields]
    return []


def label_commands(layout: Layout, text: str) -> None:
    """From wherever the text spells out a command, as in `2 l r`."""
    text = re.sub(r"[`$\"]", " ", text)
    for verb, index in {(slot.verb, slot.index) for slot in layout.slots if slot.verb is not None}:
        slots = [slot for slot in layout.in_part(index) if slot.verb == verb]
        form = rf"(?<![\w-]){re.escape(str(verb))}((?: +{FIELD}){{{len(slots)}}})(?![\w-])"
        found = [names_of(one) for one in re.findall(form, text)]
        best = min(found, key=lambda names: max(len(stem(one)) for one in names), default=[])
        for slot, name in zip(slots, best):
            slot.label = label_of(name) if name[-1].isdigit() else stem(name)


def spell_out(layout: Layout, heard: list[Said]) -> None:
    """A name that is no value of the input may stand for a length or a sum: "s has n letters"."""
    meanings: dict[Expr, Expr] = {}
    for claim in (claim for said in heard for claim in said.claims if claim.kind == "=="):
        for name, term in claim.terms, claim.terms[::-1]:
            is_measure = has(term, "len", "abs", "sum") and layout.find_all(term)
            if is_measure and isinstance(name, str) and not layout.find(name):
                meanings.setdefault(name, term)
    for said in heard:
        claims = (Claim(x, tuple(replaced(t, meanings) for t in y), z) for x, y, z in said.claims)
        said.claims = [x for x in claims if x.kind != "==" or x.terms[0] != x.terms[1]]


def measure_words(layout: Layout, heard: list[Said]) -> None:
    """A function's "1 <= word <= 100" is about the word's length."""
    words = [x for x in layout.slots if x.is_single and str in map(type, layout.seen(x))]
    lengths: dict[Expr, Expr] = {slot.label: op("len", slot.label) for slot in words}
    for said in heard:
        said.claims = [
            x._replace(terms=tuple(lengths.get(t, t) for t in x.terms)) if "<" in x.kind else x
            for x in said.claims
        ]


def name_slots(layout: Layout, known: Evidence, claims: list[Claim]) -> None:
    """Gives each its name in the checker, and settles whether it is text."""
    for slot in sorted(layout.slots, key=lambda slot: not slot.label):
        slot.name = CASES if slot.index == HEAD else known.name(*_wishes(layout, slot))
        slot.is_text = _is_text(layout, slot, claims)
        if slot.is_single and slot.index != HEAD and not slot.is_text:
            known.names[slot.variable], known.columns[slot.name] = slot.name, layout.column(slot)


def _wishes(layout: Layout, slot: Slot) -> list[str]:
    label = (slot.alias if slot.alias.isascii() else "") or slot.label
    label = re.sub(r"_(?=\d)|\W", "", label.replace(JOINER, "_").lower(), flags=re.A)[:30]
    if label.isidentifier() and not label.startswith(UNNAMED):
        return [label]
    if slot.variable in layout.reading.shape.counters():
        return [*"nmk"]
    return [*"xyz"] if slot.is_single else ["values"] if slot.is_list else [*"abcd"]


def _is_text(layout: Layout, slot: Slot, claims: list[Claim]) -> bool:
    """Digits are a word if they have letters or a length, and no bound."""
    seen = layout.seen(slot)
    if layout.reading.arguments:
        return any(type(one) is str for one in seen)
    texts = set(map(str, seen))
    if slot in layout.lengths or not all(map(NUMBER.fullmatch, texts)):
        return True
    own = [claim for claim in claims if slot in layout.find_all(claim.whole)]
    below = [x.terms[0] for x in own if x.kind in ("<", "<=") and isinstance(x.terms[0], str)]
    words = {word for claim in own if claim.kind == "among" for word in claim.words}
    is_count = slot.index == HEAD or slot.variable in layout.reading.shape.counters()
    if is_count or texts <= words or any(slot in layout.find_all(term) for term in below):
        return False
    measured = (term for claim in own for term in claim.terms if has(term, "len"))
    is_measured = any(slot in layout.find_all(term) for term in measured)
    return {*"".join(texts)} <= words or (is_measured and not slot.is_spread)
