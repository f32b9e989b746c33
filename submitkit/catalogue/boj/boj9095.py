"""1, 2, 3 더하기"""

from submitkit.catalogue import X

UNNOTICED = "RE"


def describe(x: X) -> None:
    # The statement does not bound the number of test cases.
    cases = x.size(1, 100)
    for _ in x.rows(cases):
        n = x.int(1, 10)


def solution(stdin: str) -> str:
    """Each count is the sum of the three before it."""
    ways = [1, 1, 2]
    while len(ways) <= 10:
        ways.append(sum(ways[-3:]))
    return "\n".join(str(ways[int(n)]) for n in stdin.split()[1:])
