"""숫자 타자 대회"""

from string import digits

from submitkit.catalogue import X

UNNOTICED = "RE"
MAX_SIZE = 20
KEYPAD = "123456789*0#"


def describe(x: X) -> None:
    x.word((1, 100_000), digits)


def solution(numbers: str) -> int:
    """One thumb is on the last digit. Keep the lowest cost for each place of the other."""
    weights = {start: {end: weight(start, end) for end in digits} for start in digits}
    last, costs = "4", {"6": 0}
    for digit in numbers:
        steps = weights[digit]
        after = {other: cost + steps[last] for other, cost in costs.items() if other != digit}
        if digit != last:
            after[last] = min(cost + steps[other] for other, cost in costs.items())
        last, costs = digit, after
    return min(costs.values())


def weight(start: str, end: str) -> int:
    if start == end:
        return 1
    start_row, start_column = divmod(KEYPAD.index(start), 3)
    end_row, end_column = divmod(KEYPAD.index(end), 3)
    short, long = sorted([abs(start_row - end_row), abs(start_column - end_column)])
    return 3 * short + 2 * (long - short)
