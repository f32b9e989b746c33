"""피보나치 함수"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the number of test cases.
    cases = x.size(1, 1000)
    for _ in x.rows(cases):
        n = x.int(0, 40)


def solution(stdin: str) -> str:
    """Both counts follow the Fibonacci recurrence."""
    _, *asked = map(int, stdin.split())
    zeros, ones = [1, 0], [0, 1]
    for _ in range(max(asked)):
        zeros.append(zeros[-1] + zeros[-2])
        ones.append(ones[-1] + ones[-2])
    return "\n".join(f"{zeros[n]} {ones[n]}" for n in asked)
