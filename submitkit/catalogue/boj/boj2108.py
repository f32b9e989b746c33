"""통계학"""

from random import Random
from statistics import multimode

from submitkit.catalogue import X

UNNOTICED = "RE WA"


def describe(x: X) -> None:
    n = x.size(1, 500_000, where=lambda count: count % 2 == 1)
    for _ in x.rows(n):
        number = x.int(-4000, 4000)
    x.build(tied_modes, a_mean_just_below_zero, a_mean_near_a_half)


def shuffled(rng: Random, numbers: list[int]) -> list[object]:
    rng.shuffle(numbers)
    return [len(numbers), *numbers]


def tied_modes(rng: Random, text: str) -> list[object]:
    """A few numbers are equally frequent."""
    n, *numbers = map(int, text.split())
    modes = rng.sample(range(-4000, 4001), rng.randint(2, 4))
    return shuffled(rng, (modes * (n // len(modes)) + numbers)[:n])


def a_mean_just_below_zero(rng: Random, text: str) -> list[object]:
    """The mean rounds to a zero, which must have no sign."""
    n, *numbers = map(int, text.split())
    half = numbers[: n // 2]
    return shuffled(rng, [-1, *half, *(-number for number in half)])


def a_mean_near_a_half(rng: Random, text: str) -> list[object]:
    """Single precision cannot tell which way to round."""
    n = int(text.split(maxsplit=1)[0])
    number = rng.choice((-1, 1)) * rng.randint(3000, 3999)
    return shuffled(rng, [number] * (n // 2 + 1) + [number + rng.choice((-1, 1))] * (n // 2))


def solution(stdin: str) -> str:
    """Sort and count. With an odd count, the mean is never halfway between whole numbers."""
    n, *numbers = map(int, stdin.split())
    numbers.sort()
    modes = multimode(numbers)
    mode = modes[1] if len(modes) > 1 else modes[0]
    return f"{round(sum(numbers) / n)}\n{numbers[n // 2]}\n{mode}\n{numbers[-1] - numbers[0]}"
