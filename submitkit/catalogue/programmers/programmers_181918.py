"""배열 만들기 4"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 100_000), 1, 100_000)


def solution(arr: list[int]) -> list[int]:
    stack: list[int] = []
    for value in arr:
        while stack and stack[-1] >= value:
            stack.pop()
        stack.append(value)
    return stack
