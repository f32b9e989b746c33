"""등차수열의 특정한 항만 더하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(1, 100)
    d = x.int(1, 100)
    included = [x.pick(True, False) for _ in x.items((1, 100))]
    assert any(included), "included must have at least one true"


def solution(a: int, d: int, included: list[bool]) -> int:
    return sum(a + d * i for i, counts in enumerate(included) if counts)
