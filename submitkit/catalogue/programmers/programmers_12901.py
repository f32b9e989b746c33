"""2016년"""

from datetime import date

from submitkit.catalogue import X

MONTH_LENGTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
WEEKDAYS = ["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"]


def describe(x: X) -> None:
    month = x.int(1, 12)
    x.int(1, MONTH_LENGTHS[month - 1])


def solution(a: int, b: int) -> str:
    return WEEKDAYS[date(2016, a, b).weekday()]
