"""용돈 관리"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    days = x.size(1, 100_000)
    withdrawals = x.size(1, days)
    for _ in x.rows(days):
        cost = x.int(1, 10_000)
    x.build(a_few_withdrawals, one_withdrawal_for_dear_days)


def a_few_withdrawals(rng: Random, text: str) -> list[object]:
    """Each has to last for many days."""
    days, _, *costs = map(int, text.split())
    return [(days, min(days, rng.randint(2, 3 + days // 1000))), *costs]


def one_withdrawal_for_dear_days(rng: Random, text: str) -> list[object]:
    """The answer is the greatest possible."""
    days = int(text.split(maxsplit=1)[0])
    return [(days, 1), *[10_000] * days]


def solution(stdin: str) -> str:
    """Binary search on the amount."""
    _, withdrawals, *costs = map(int, stdin.split())
    low, high = max(costs), sum(costs)
    while low < high:
        amount = (low + high) // 2
        needed = left = 0
        for cost in costs:
            if cost > left:
                needed, left = needed + 1, amount
            left -= cost
        if needed <= withdrawals:
            high = amount
        else:
            low = amount + 1
    return str(low)
