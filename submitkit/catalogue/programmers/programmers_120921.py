"""문자열 밀기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.word((1, 99), ascii_lowercase)
    b = x.word(len(a), ascii_lowercase)
    x.build(a_rotation, a_shuffle)


def a_rotation(rng: Random, a: str, b: str) -> tuple[str, str]:
    """The second word is a rotation of the first, which may repeat itself."""
    period = rng.choice([len(a), rng.randint(1, len(a))])
    word = a[:period] * (len(a) // period)
    cut = rng.randrange(len(word))
    return word, word[cut:] + word[:cut]


def a_shuffle(rng: Random, a: str, b: str) -> tuple[str, str]:
    """Both words have the same letters, of only two kinds."""
    letters = rng.choices("ab", k=len(a))
    return "".join(letters), "".join(rng.sample(letters, len(letters)))


def solution(A: str, B: str) -> int:
    """A is B shifted to the left, so it stands that far into B written twice."""
    return (B + B).find(A)
