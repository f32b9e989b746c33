"""전쟁 - 전투"""

from submitkit.catalogue import X

UNNOTICED = "RE"


def describe(x: X) -> None:
    width = x.size(1, 100)
    height = x.size(1, 100)
    field = x.grid(height, width, "WB", once="WB")


def solution(stdin: str) -> str:
    """Flood-fill each group, and add the square of its size."""
    rows = stdin.split()[2:]
    unseen = {(i, j): colour for i, row in enumerate(rows) for j, colour in enumerate(row)}
    power = {"W": 0, "B": 0}
    while unseen:
        start, colour = unseen.popitem()
        group = [start]
        for i, j in group:
            for near in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                if unseen.get(near) == colour:
                    del unseen[near]
                    group.append(near)
        power[colour] += len(group) ** 2
    return f"{power['W']} {power['B']}"
