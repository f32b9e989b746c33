"""나이 출력"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    age = x.int(1, 120)


def solution(age: int) -> int:
    return 2023 - age
