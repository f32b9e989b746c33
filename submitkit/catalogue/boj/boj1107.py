"""리모컨"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 11


def describe(x: X) -> None:
    channel = x.int(0, 500_000)
    x.line()
    count = x.size(0, 10)
    if count:
        x.line()
        broken = x.ints(count, 0, 9, distinct=True)
    x.build(near_the_start, near_a_power_of_ten, near_zero, best_reached_from_far_above)


def tuned_to(rng: Random, channel: int) -> list[object]:
    broken = rng.sample(range(10), rng.randint(0, 10))
    return [channel, len(broken), broken] if broken else [channel, 0]


def near_the_start(rng: Random, text: str) -> list[object]:
    """It may be best to press no digit at all."""
    return tuned_to(rng, rng.randint(95, 105))


def near_a_power_of_ten(rng: Random, text: str) -> list[object]:
    """The best number to type may have one digit more or less than the channel."""
    return tuned_to(rng, 10 ** rng.randint(1, 5) + rng.randint(-3, 3))


def near_zero(rng: Random, text: str) -> list[object]:
    return tuned_to(rng, rng.randint(0, 5))


def best_reached_from_far_above(rng: Random, text: str) -> list[object]:
    """Only one high digit works, and the best number to type is above the highest channel."""
    working = rng.randint(6, 8)
    broken = [digit for digit in range(10) if digit != working]
    return [rng.randint(490_000, 500_000), 9, broken]


def solution(stdin: str) -> str:
    """A nearest number starts as the channel does, has one other digit, and then repeats one."""
    channel, _, *broken = stdin.split()
    working = set("0123456789") - set(broken)
    best = abs(int(channel) - 100)
    for kept in range(len(channel)):
        if not working.issuperset(channel[:kept]):
            break
        for digit in working:
            for filler in min(working), max(working):
                for repeats in range(len(channel) - kept + 1):
                    typed = channel[:kept] + digit + filler * repeats
                    best = min(best, len(typed) + abs(int(typed) - int(channel)))
    return str(best)
