"""배열 원소의 길이"""

from string import ascii_letters, punctuation

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the number of strings.
    strlist = x.words((1, 100), (1, 100), ascii_letters + punctuation)


def solution(strlist: list[str]) -> list[int]:
    return [len(word) for word in strlist]
