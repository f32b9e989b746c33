"""[PCCE 기출문제] 2번 / 각도 합치기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    angle1 = x.int(0, 5000)
    x.line()
    angle2 = x.int(0, 5000)
    x.build(whole_turns)


def whole_turns(rng: Random, text: str) -> list[int]:
    """The angles add up to a multiple of 360."""
    first = int(text.split()[0])
    return [first, rng.randrange(-first % 360, 5001, 360)]


def solution(stdin: str) -> str:
    return str(sum(map(int, stdin.split())) % 360)
