"""왼쪽 오른쪽"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    str_list = [x.pick("u", "d", "l", "r") for _ in x.items((1, 20))]
    x.build(a_late_turn)


def a_late_turn(rng: Random, str_list: list[str]) -> list[str]:
    """The list starts with many u and d, and may have nothing else."""
    count = rng.randint(1, len(str_list))
    return rng.choices(["u", "d"], k=count) + str_list[count:]


def solution(str_list: list[str]) -> list[str]:
    for i, key in enumerate(str_list):
        if key == "l":
            return str_list[:i]
        if key == "r":
            return str_list[i + 1 :]
    return []
