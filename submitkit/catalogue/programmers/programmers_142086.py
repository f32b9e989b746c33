"""가장 가까운 같은 글자"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.word((1, 10_000), ascii_lowercase)


def solution(s: str) -> list[int]:
    last_seen: dict[str, int] = {}
    distances = []
    for index, letter in enumerate(s):
        distances.append(index - last_seen[letter] if letter in last_seen else -1)
        last_seen[letter] = index
    return distances
