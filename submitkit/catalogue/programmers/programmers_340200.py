"""[PCCE 기출문제] 8번 / 닉네임 규칙"""

from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    nickname = x.word((1, 10), ascii_letters + digits)
    x.build(banned_letters)
    assert not 4 <= len(nickname) <= 8 or set(nickname) & set("lwWO"), (
        "nickname must be one that the rules do not allow as it is"
    )


def banned_letters(rng: Random, nickname: str) -> str:
    """About half of the letters must be replaced."""
    return "".join(rng.choice([rng.choice("lwWO"), letter]) for letter in nickname)


def solution(nickname: str) -> str:
    for banned, allowed in ("l", "I"), ("w", "vv"), ("W", "VV"), ("O", "0"):
        nickname = nickname.replace(banned, allowed)
    return nickname.ljust(4, "o")[:8]
