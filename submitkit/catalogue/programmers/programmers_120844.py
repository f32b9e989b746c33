"""배열 회전시키기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the values.
    numbers = x.ints((3, 20), -1000, 1000)
    direction = x.pick("left", "right")


def solution(numbers: list[int], direction: str) -> list[int]:
    cut = 1 if direction == "left" else -1
    return numbers[cut:] + numbers[:cut]
