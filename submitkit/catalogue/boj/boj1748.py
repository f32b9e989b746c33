"""수 이어 쓰기 1"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 1200


def describe(x: X) -> None:
    last = x.size(1, 100_000_000)
    x.build(a_power_of_ten, all_nines, one_digit_fewer)


def a_power_of_ten(rng: Random, text: str) -> str:
    return "1".ljust(len(text.strip()), "0") + "\n"


def all_nines(rng: Random, text: str) -> str:
    return "9" * min(8, len(text.strip())) + "\n"


def one_digit_fewer(rng: Random, text: str) -> list[int]:
    power = int(a_power_of_ten(rng, text))
    return [rng.randint(max(1, power // 10), power)]


def solution(stdin: str) -> str:
    """Each number from 10 to the power k upwards has a digit in place k."""
    last = int(stdin)
    return str(sum(last - 10**place + 1 for place in range(len(str(last)))))
