"""5명씩"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    names = x.words((5, 30), (1, 10), ascii_lowercase)


def solution(names: list[str]) -> list[str]:
    return names[::5]
