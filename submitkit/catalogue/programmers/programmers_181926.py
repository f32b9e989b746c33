"""수 조작하기 1"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(-100_000, 100_000)
    control = x.word((1, 100_000), "wasd")


def solution(n: int, control: str) -> int:
    steps = {"w": 1, "s": -1, "d": 10, "a": -10}
    return n + sum(steps[key] for key in control)
