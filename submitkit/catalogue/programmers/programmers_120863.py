"""다항식 더하기"""

from submitkit.catalogue import X

TERM = "(x|[1-9]|[1-9][0-9]|[2-9]x|[1-9][0-9]x)"


def describe(x: X) -> None:
    polynomial = x.text(rf"{TERM}( \+ {TERM}){{0,12}}")
    assert len(polynomial) < 50, "polynomial must have fewer than 50 characters"


def solution(polynomial: str) -> str:
    terms = polynomial.split(" + ")
    slope = sum(int(term[:-1] or 1) for term in terms if term.endswith("x"))
    constant = sum(int(term) for term in terms if term.isdigit())
    parts = []
    if slope:
        parts.append("x" if slope == 1 else f"{slope}x")
    if constant:
        parts.append(str(constant))
    return " + ".join(parts)
