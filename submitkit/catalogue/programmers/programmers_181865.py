"""간단한 식 계산하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    with x.string(" "):
        a = x.int(0, 40_000)
        operator = x.pick("+", "-", "*")
        b = x.int(0, 40_000)


def solution(binomial: str) -> int:
    left, operator, right = binomial.split()
    a, b = int(left), int(right)
    return {"+": a + b, "-": a - b, "*": a * b}[operator]
