"""컨트롤 제트"""

from submitkit.catalogue import X

NUMBER = "(0|-?[1-9]|-?[1-9][0-9]|-?[1-9][0-9][0-9])"


def describe(x: X) -> None:
    s = x.text(f"{NUMBER}( Z)?( {NUMBER}( Z)?){{0,99}}")
    assert len(s) <= 200, "s must have at most 200 characters"


def solution(s: str) -> int:
    """A stack holds the numbers that still count."""
    kept: list[int] = []
    for token in s.split():
        if token == "Z":
            kept.pop()
        else:
            kept.append(int(token))
    return sum(kept)
