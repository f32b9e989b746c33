"""가장 긴 팰린드롬"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 16


def describe(x: X) -> None:
    x.word((1, 2500), ascii_lowercase)
    x.build(two_letters, a_hidden_palindrome)


def two_letters(rng: Random, s: str) -> str:
    return "".join(rng.choices("ab", k=len(s)))


def a_hidden_palindrome(rng: Random, s: str) -> str:
    start = rng.randint(0, len(s) // 2)
    end = rng.randint((len(s) + 1) // 2, len(s))
    half = s[start : (start + end) // 2]
    return s[: end - len(half)] + half[::-1] + s[end:]


def solution(s: str) -> int:
    """Grow a palindrome from each letter, and from each gap between two letters."""
    return max(max(grown(s, i, i), grown(s, i, i + 1)) for i in range(len(s)))


def grown(s: str, left: int, right: int) -> int:
    while left >= 0 and right < len(s) and s[left] == s[right]:
        left -= 1
        right += 1
    return right - left - 1
