"""How to draw one value of any kind: a number, a word, or text in a pattern."""

import re
import string

from submitkit.draft.numbers import Column, Draw, bound_of, is_dense, number, values_of
from submitkit.draft.shape import Variable
from submitkit.draft.sheet import Sheet, literal

FIXED_POINT = re.compile(r"-?\d{1,15}(\.\d{1,15})?")
SEPARATOR = re.compile(r"(\W+)")
VOCABULARY = 12  # words at most


def value(sheet: Sheet, name: str, column: Column, bounds: list[Variable]) -> Draw:
    values = values_of(column)
    kinds = set(map(type, values))
    if not values:
        return Draw("0")
    if kinds == {bool}:
        return Draw("rng.choice([False, True])", 2)
    if is_digit_string(sheet, column):
        return word(sheet, name, [(record, list(map(str, items))) for record, items in column])
    if kinds == {int}:
        return bound_of(sheet, column, bounds) or number(sheet, name, values)
    is_text = sheet.reading.arguments is None
    if all(FIXED_POINT.fullmatch(str(one)) for one in values) and (is_text or str not in kinds):
        return _decimal(sheet, name, list(map(str, values)), is_text)
    if kinds == {str}:
        return word(sheet, name, column)
    if kinds == {int, str}:
        parts = (
            [(r, [v for v in items if type(v) is k]) for r, items in column] for k in (int, str)
        )
        return Draw(f"rng.choice([{', '.join(value(sheet, name, p, bounds).code for p in parts)}])")
    return _vocabulary(sheet, name, values)


def is_digit_string(sheet: Sheet, column: Column) -> bool:
    """On standard input, 0110 is no number; nor is 1011 where a count says that it has 4 digits."""
    values = values_of(column)
    texts = list(map(str, values))
    if sheet.reading.arguments is not None or not texts or not all(map(str.isdecimal, texts)):
        return False
    lengths = set(map(len, texts))
    is_evidence = len(lengths) > 1 or max(lengths) > (2 if len(set("".join(texts))) <= 3 else 3)
    return str in map(type, values) or (is_evidence and tied_length(sheet, column) is not None)


def tied_length(sheet: Sheet, column: Column) -> Variable | None:
    """The variable that gives the length of every word; best, one that explains nothing else."""
    lengths = {(record, len(str(one))) for record, items in column for one in items}
    if all(length < 2 for _, length in lengths):
        return None
    tied = [v for v, sizes in sheet.variables.items() if all(sizes[r] == n for r, n in lengths)]
    return min(tied, key=lambda variable: variable in sheet.sizes, default=None)


def word(sheet: Sheet, name: str, column: Column, may_tie: bool = True) -> Draw:
    words: list[str] = values_of(column)
    lengths, tied = list(map(len, words)), tied_length(sheet, column) if may_tie else None
    if known := _earlier_list(sheet, column):
        sheet.keep(name, f"taken from {known}")
        return Draw(f"rng.choice({known})")
    if not tied:
        repeats = len(set(words)) < len(words) and all(map(str.isalpha, words))
        if max(lengths) <= 1 or is_dense(words) or (repeats and len(set(words)) <= VOCABULARY):
            return _vocabulary(sheet, name, words)
        if pattern := _pattern(sheet, name, column):
            return pattern
    firsts, rest = {one[:1] for one in words}, {c for one in words for c in one[1:]}
    head, is_titled = "", all(map(str.istitle, words)) and rest and not firsts & rest
    if is_titled or (all(map(str.isdecimal, words)) and "0" in rest - firsts and len(rest) > 2):
        head = f"rng.choice({sheet.constant(f'{name}_firsts', ''.join(sorted(firsts)))}) + "
    letters = "".join(sorted(rest if head else rest | firsts))
    if tied:
        length = sheet.size(tied, 1)
    elif len(set(lengths)) == 1 and len(set(words)) >= 3:
        length = sheet.constant(f"{name}_len", lengths[0])
    else:
        length = sheet.length(f"{name}_len", lengths)
    alphabet = sheet.constant(f"{name}_letters", letters)
    code = f"{head}{sheet.use('word')}(rng, {alphabet}, {length}{' - 1' if head else ''})"
    return Draw(code, len(firsts) if head else len(letters))


def _earlier_list(sheet: Sheet, column: Column) -> str | None:
    """The name of a list that holds all of these words, as it does the names in queries."""
    for name, lists in sheet.word_lists.items():
        if len(values_of(column)) > 1 and all(set(items) <= lists[r] for r, items in column):
            return name
    return None


def _vocabulary(sheet: Sheet, name: str, words: list[str]) -> Draw:
    choices = sorted(set(words), key=repr)
    is_letters = all(type(one) is str and len(one) == 1 for one in choices)
    for alphabet in string.ascii_lowercase, string.ascii_uppercase:
        if is_letters and len(choices) == len(words) > 4 and set(choices) <= set(alphabet):
            choices = list(alphabet)  # no letter came twice, so these are only some of them
    constant = sheet.constant(f"{name}_values", "".join(choices) if is_letters else choices)
    return Draw(f"rng.choice({constant})", len(choices))


def _decimal(sheet: Sheet, name: str, texts: list[str], is_text: bool) -> Draw:
    numbers, places = list(map(float, texts)), max(len(one.partition(".")[2]) for one in texts)
    low, high = min(numbers), max(numbers)
    ends = sheet.bounds(name, min(low, 1.0), high if high > low else high + 1, numbers)
    uniform = f"rng.uniform({', '.join(ends)})"
    return Draw(f'format({uniform}, ".{places}f")' if is_text else f"round({uniform}, {places})")


def _pattern(sheet: Sheet, name: str, column: Column) -> Draw | None:
    """Pieces between separators: always the same ones, as in 09:30, or any, as in 3+14-2."""
    splits = [(record, SEPARATOR.split(one)) for record, items in column for one in items]
    longest, separators = max(len(x) for _, x in splits), {tuple(x[1::2]) for _, x in splits}
    if longest == 1 or not all(x[0] or x[-1] for _, x in splits):
        return None
    has_digits = any(piece.isdecimal() for piece in splits[0][1])
    if len(separators) == 1 and (len(splits) > 1 or has_digits) and longest < 14:
        template, codes = "", list[str]()
        for index in range(longest):
            pieces = [(record, [x[index]]) for record, x in splits]
            texts = set(values_of(pieces))
            if index % 2 or texts == {""}:
                template += texts.pop().replace("{", "{{").replace("}", "}}")
            else:
                field, code = _piece(sheet, name, pieces)
                template, codes = template + field, [*codes, code]
        return Draw(f"{literal(template)}.format({', '.join(codes)})")
    between = sorted({one for some in separators for one in some})
    if not all(x[0] and x[-1] for _, x in splits) or not (has_digits or " " in between):
        return None
    code = _piece(sheet, name, [(record, x[::2]) for record, x in splits])[1]
    count = sheet.length(f"{name}_pieces", [len(x[::2]) for _, x in splits])
    rest = f'"".join(rng.choice({literal(between)}) + str({code}) for _ in range({count} - 1))'
    return Draw(f"str({code}) + {rest}")


def _piece(sheet: Sheet, name: str, column: Column) -> tuple[str, str]:
    """A field for `format`, and the code that gives its value."""
    pieces = values_of(column)
    if not all(re.fullmatch(r"[0-9]{1,18}", piece) for piece in pieces):
        return "{}", word(sheet, name, column, may_tie=False).code
    numbers = list(map(int, pieces))
    code = number(sheet, name, numbers, (min(numbers), max(numbers))).code  # 23:59 is a limit
    is_padded = any(piece != str(one) for piece, one in zip(pieces, numbers))
    return (f"{{:0{len(pieces[0])}}}" if is_padded else "{}"), code
