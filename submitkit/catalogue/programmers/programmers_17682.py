"""[1차] 다트 게임"""

import re

from submitkit.catalogue import X

POWERS = {"S": 1, "D": 2, "T": 3}


def describe(x: X) -> None:
    with x.string(""):
        for _ in x.items(3):
            x.int(0, 10)
            x.text("[SDT][*#]?")


def solution(dartResult: str) -> int:
    scores: list[int] = []
    for points, area, prize in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        scores.append(int(points) ** POWERS[area])
        if prize == "*":
            scores[-2:] = [2 * score for score in scores[-2:]]
        elif prize == "#":
            scores[-1] *= -1
    return sum(scores)
