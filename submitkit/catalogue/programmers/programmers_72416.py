"""매출 하락 최소화"""

from submitkit.catalogue import X

Links = list[list[int]]


def describe(x: X) -> None:
    sales = x.ints((2, 300_000), 0, 10_000)
    links = list(x.tree(len(sales), rooted=True))
    assert all(member != 1 for _, member in links), (
        "employee 1 is the CEO, and must not be under anyone"
    )
    # The answer is promised to be above 0, so some team has nobody with no sales.
    free_teams = {head for head, member in links if 0 in (sales[head - 1], sales[member - 1])}
    assert any(head not in free_teams for head, _ in links), "the answer must be above 0"


def solution(sales: list[int], links: Links) -> int:
    """From the leaves up, find each subtree's least cost with its head there and with it away."""
    members: list[list[int]] = [[] for _ in sales]
    for head, member in links:
        members[head - 1].append(member - 1)
    order = [0]
    for head in order:
        order += members[head]
    present, least = sales.copy(), [0] * len(sales)
    for head in reversed(order):
        if team := members[head]:
            below = sum(least[member] for member in team)
            present[head] += below
            absent = below + min(present[member] - least[member] for member in team)
            least[head] = min(present[head], absent)
    return least[0]
