"""주차 요금 계산"""

from collections import Counter
from math import ceil
from random import Random

from submitkit.catalogue import X

LAST_MINUTE = 23 * 60 + 59

Input = tuple[list[int], list[str]]


def describe(x: X) -> None:
    for _ in x.items(1):
        x.int(1, 1439)
        x.int(0, 100_000)
        x.int(1, 1439)
        x.int(1, 10_000)
    parked: set[int] = set()
    for _ in x.rows((1, 1000)):
        with x.string(" "):
            time = x.clock(0, LAST_MINUTE, order="rising")
            car = x.int(0, 9999, digits=4)
            x.pick("OUT" if car in parked else "IN")
        assert car in parked or time < LAST_MINUTE, "no car may come in at 23:59"
        x.unique(time, car)
        parked ^= {car}
    x.build(short_and_repeated_stays)


def short_and_repeated_stays(rng: Random, fees: list[int], records: list[str]) -> Input:
    """A car's total often ends just where the basic time or a unit does."""
    fees = [rng.randint(1, 10), fees[1], rng.randint(1, 5), fees[3]]
    cars = rng.sample(range(10_000), 1 + len(records) // 4)
    minutes = range(LAST_MINUTE + 1)[-3 * len(records) :]
    parked: set[int] = set()
    built = []
    for time in sorted(rng.sample(minutes, len(records))):
        car = rng.choice(cars)
        built.append(f"{time // 60:02}:{time % 60:02} {car:04} {'OUT' if car in parked else 'IN'}")
        parked ^= {car}
    return fees, built


def solution(fees: list[int], records: list[str]) -> list[int]:
    """An entry adds the rest of the day to a car's time, and an exit takes back what is left."""
    basic_time, basic_fee, unit_time, unit_fee = fees
    stayed: Counter[str] = Counter()
    for record in records:
        time, car, action = record.split()
        rest = LAST_MINUTE - int(time[:2]) * 60 - int(time[3:])
        stayed[car] += rest if action == "IN" else -rest
    extra_times = (max(0, stayed[car] - basic_time) for car in sorted(stayed))
    return [basic_fee + ceil(extra / unit_time) * unit_fee for extra in extra_times]
