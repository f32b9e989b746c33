"""Restoring the powers that copying flattens: 10^9 arrives as 109, and 2^25 - 1 as 225-1."""

import re

from submitkit.statement.text import ITALIC

TEX = r"\$[^$\n]*[\\^_][^$\n]*\$"  # TeX survives copying, so its numbers are as they seem.
MAY_BE_A_POWER = re.compile(
    rf"{TEX}|(?<![\d.,^_{{A-Za-z])(?P<number>10(?:[2-9]|[1-9]\d|10{{2,6}})|2(?:[1-5]\d|6[0-4])"
    rf"|2\d(?= ?[-−] ?1)|2(?:[A-Za-z]|{ITALIC})(?![A-Za-z]))(?!\d|[,.]\d)"
    r"(?P<less_one> ?[-−] ?1(?!\d))?"
)
USUAL = re.compile(r"10([3-9]|1[0-8])|2(3[012]|6[034])")


def restore_powers(text: str, is_copied: bool) -> tuple[str, list[str]]:
    """Return the text with its likely powers restored, and the numbers that may be either.

    A page without any raised type may have been written from copied text, too.
    """
    if not is_copied and re.search(r"\$|[_^]\{", text):
        return text, []
    is_typeset, ambiguous = re.search(ITALIC, text), []

    def raised(found: re.Match[str]) -> str:
        number, less_one = found["number"] or "", found["less_one"] or ""
        base = "10" if number.startswith("10") else "2"
        is_likely = USUAL.fullmatch(number) or (less_one and number[1:].isdecimal())
        # Nobody typesets a bound of 109 or of 225 - 1, but 230 may be just that.
        is_certain = is_typeset and is_likely and (base == "10" or less_one)
        if number and (is_copied or is_likely) and not is_certain:
            ambiguous.append(number)
        return f"{base}^{{{number[len(base) :]}}}{less_one}" if is_likely else found[0]

    return MAY_BE_A_POWER.sub(raised, text), ambiguous
