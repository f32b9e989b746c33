"""퇴사"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 15


def describe(x: X) -> None:
    days = x.size(1, 15)
    for _ in x.rows(days):
        length = x.int(1, 5)
        pay = x.int(1, 1000)
    x.build(longer_jobs_pay_more)


def longer_jobs_pay_more(rng: Random, text: str) -> list[object]:
    """Every job pays about the same for a day, so no greedy choice is safe."""
    days = int(text.split()[0])
    lengths = rng.choices(range(1, 6), k=days)
    return [days, *((length, length * rng.randint(150, 200)) for length in lengths)]


def solution(stdin: str) -> str:
    """Dynamic programming from the last day back."""
    days, *numbers = map(int, stdin.split())
    best = [0] * (days + 1)
    for day in reversed(range(days)):
        length, pay = numbers[2 * day : 2 * day + 2]
        best[day] = best[day + 1]
        if day + length <= days:
            best[day] = max(best[day], pay + best[day + length])
    return str(best[0])
