"""문자열 내림차순으로 배치하기"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.word((1, 1000), ascii_letters)  # The statement gives no bound.


def solution(s: str) -> str:
    """Capitals already sort below small letters."""
    return "".join(sorted(s, reverse=True))
