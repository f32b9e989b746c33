"""로또"""

from itertools import combinations

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the number of test cases.
    for _ in x.rows((1, 30), until="0"):
        k = x.size(7, 12)
        numbers = x.ints(k, 1, 49, distinct=True, order="rising")


def solution(stdin: str) -> str:
    """List the combinations in order."""
    blocks = []
    for line in stdin.strip().splitlines()[:-1]:
        _, *numbers = line.split()
        blocks.append("\n".join(map(" ".join, combinations(numbers, 6))))
    return "\n\n".join(blocks)
