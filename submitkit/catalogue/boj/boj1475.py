"""방 번호"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    room = x.int(1, 1_000_000)
    x.build(sixes_and_nines, two_kinds_of_digit)


def made_of(rng: Random, digits: str) -> str:
    return str(max(1, int("".join(rng.choices(digits, k=rng.randint(1, 6))))))


def sixes_and_nines(rng: Random, text: str) -> str:
    return made_of(rng, "69" + rng.choice("0123456789"))


def two_kinds_of_digit(rng: Random, text: str) -> str:
    return made_of(rng, "".join(rng.sample("0123456789", 2)))


def solution(stdin: str) -> str:
    """Count each digit. A set has two pieces that serve as a six or a nine."""
    turnable = stdin.count("6") + stdin.count("9")
    return str(max((turnable + 1) // 2, *map(stdin.count, "01234578")))
