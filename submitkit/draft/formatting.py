"""Formatting values, expressions and names as Python source.

A sample's text gets into the source only as a literal.
"""

import builtins
import keyword
import re
from itertools import chain, count

from submitkit.draft.expr import Expr, Op, op
from submitkit.draft.reading import NAME_UNDERSCORE, UNNAMED, Reading, Slot
from submitkit.draft.spec import RELATIONS

# This is how tightly each operator binds. The others are written as functions.
PRECEDENCE = {**dict.fromkeys(RELATIONS, 2), "+": 3, "-": 3, "*": 4, "//": 4, "%": 4, "**": 6}
NEGATION_PRECEDENCE = 5
RESERVED = {*keyword.kwlist, *dir(builtins), *"xij_", "value", "cell", "gcd", "prime"}
RESERVED |= {"command", "commands"}


def literal(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    text = format_expr(value) if type(value) is int else repr(value)
    return text.replace("'", '"') if text.count("'") == 2 and '"' not in text else text


def call(name: str, *arguments: str, **options: object) -> str:
    """Write a call of a method of `x`, leaving out each option that is empty or False."""
    given = [f"{key}={value}" for key, value in options.items() if value]
    return f"x.{name}({', '.join([*arguments, *given])})"


def format_expr(expr: Expr, precedence: int = 0) -> str:
    match expr:
        case str():
            return expr
        case int() if expr < 0:
            text = f"-{format_expr(-expr, PRECEDENCE['*'])}"
            return f"({text})" if precedence >= NEGATION_PRECEDENCE else text
        case int():
            power = _as_power(expr)
            return (
                format_expr(power, precedence)
                if power
                else f"{expr:_}"
                if expr > 9999
                else str(expr)
            )
        case Op("==", (Op("prime") as test, 1)):
            return format_expr(test)
        case Op(symbol, (left, right)) if symbol in PRECEDENCE:
            own, gap = PRECEDENCE[symbol], "" if symbol == "**" else " "
            left_text, right_text = format_expr(left, own + (not gap)), format_expr(right, own + 1)
            text = f"{left_text}{gap}{symbol}{gap}{right_text}"
            return f"({text})" if own < precedence else text
    return f"{expr.symbol.removeprefix('tuple')}({', '.join(map(format_expr, expr.operands))})"


def _as_power(number: int) -> Op | None:
    """Express a large bound with a power as a statement would, or return None."""
    if found := re.fullmatch(r"(\d)(0{6,})", str(number)):
        power = op("**", 10, len(found[2]))
        return power if found[1] == "1" else op("*", int(found[1]), power)
    power = op("**", 2, number.bit_length() - 1)
    if number > 10**6 and number.bit_count() in (1, number.bit_length()):
        return power if number % 2 == 0 else op("-", op("**", 2, number.bit_length()), 1)
    return None


def variables(reading: Reading, sizes: set[str]) -> dict[str, str]:
    """Choose a variable's name for each field.

    No two differ only in case, since constants are named after them.
    """
    names: dict[str, str] = {}
    for slot in sorted(reading.slots, key=lambda slot: (slot.is_hidden, not slot.label)):
        preferred, taken = (
            _preferred_names(reading, slot, sizes),
            {name.lower() for name in names.values()},
        )
        options = chain(preferred, (f"{preferred[0]}{number}" for number in count(2)))
        names[slot.name] = next(x for x in options if x not in RESERVED and x.lower() not in taken)
    return names


def _preferred_names(reading: Reading, slot: Slot, sizes: set[str]) -> list[str]:
    label = (slot.alias if slot.alias.isascii() else "") or slot.label
    if slot.is_alone and not slot.is_hidden:
        label = label or (reading.arguments or {}).get(slot.line, "")
    label = label.replace(NAME_UNDERSCORE, "_").lower()
    label = re.sub(r"_(?=\d)|\W", "", label, flags=re.A)[:30].strip("_")
    if slot.is_separator:
        return ["separator"]
    if label.isidentifier() and not label.startswith(UNNAMED):
        return [label, label.upper()] if len(label) == 1 else [label]
    if slot.counts_cases or slot.is_unstated:
        return ["cases" if slot.counts_cases else "values_len" if slot.loops else "rows_len"]
    if slot.is_scalar and not slot.is_piece:
        return [
            *("stuw" if slot.is_text else "nmkq" if slot.name in sizes or not slot.line else "pyz")
        ]
    if slot.is_alone or (slot.repeats_inline and not slot.is_piece):
        return [
            "words" if slot.is_text else "grid" if slot.loops[1:] and slot.is_alone else "values"
        ]
    return [*"abcdefgh"]
