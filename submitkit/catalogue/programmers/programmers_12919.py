"""서울에서 김서방 찾기"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 20


def describe(x: X) -> None:
    seoul = x.words((1, 1000), (1, 20), ascii_letters)
    x.build(kim_anywhere, kim_last_after_similar_names, always=True)
    assert seoul.count("Kim") == 1, "seoul must have Kim exactly once"


def kim_anywhere(rng: Random, seoul: list[str]) -> list[str]:
    seoul[rng.randrange(len(seoul))] = "Kim"
    return seoul


def kim_last_after_similar_names(rng: Random, seoul: list[str]) -> list[str]:
    return [*rng.choices(["Kimura", "McKim", "kim", "KIM", "Ki"], k=len(seoul) - 1), "Kim"]


def solution(seoul: list[str]) -> str:
    return f"김서방은 {seoul.index('Kim')}에 있다"
