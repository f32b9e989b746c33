"""The error that a statement allows in decimal answers."""

import re
from decimal import Decimal

ERROR = re.compile(r"오차|\berrors?\b", re.I)
RULED_OUT = re.compile(
    r"오차[가를는도]? ?(없|(허용|인정)[하되]지 ?않)|\b(no|without( any)?) (\w+ ){0,3}error"
    r"|error (is not|will not be) (allowed|accepted|tolerated)",
    re.I,
)
# 10^-9, 10^{-9}, 10^(-9) and 1e-9; and 10-9, which is what copying leaves of a superscript.
POWER = re.compile(r"(?<![\d.])(?:10 ?(?:\^|\*\*)? ?[{(]? ?|1(?:\.0)?[eE])- ?(\d\d?)(?!\d)")
FACTOR = re.compile(r"(\d(?:\.\d+)?) ?(?:[×*·x]|\\times|\\cdot) ?$")
FRACTION = re.compile(r"(?<![\d.])0\.0*[1-9](?!\d| ?\\?%)")


def stated_tolerance(statement: str) -> Decimal | None:
    """From the first sentence that speaks of an error and gives its size."""
    plain = statement.translate(str.maketrans("−–⁻⁰¹²³⁴⁵⁶⁷⁸⁹\xa0", "---0123456789 "))
    for sentence in re.split(r"\n|(?<=[.。])\s", plain):
        error = ERROR.search(sentence)
        if not error or RULED_OUT.search(sentence):
            continue
        amounts = [*POWER.finditer(sentence), *FRACTION.finditer(sentence)]
        if amounts:
            amount = min(amounts, key=lambda found: abs(found.start() - error.start()))
            factor = FACTOR.search(sentence[max(0, amount.start() - 20) : amount.start()])
            text = f"{factor[1] if factor else 1}e-{amount[1]}" if amount.re is POWER else amount[0]
            if Decimal(text) < 1:
                return Decimal(text)
    return None
