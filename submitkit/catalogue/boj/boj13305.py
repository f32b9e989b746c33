"""주유소"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(2, 100_000)
    x.line()
    lengths = x.ints(n - 1, 1, 10**9, total=10**9)
    x.line()
    prices = x.ints(n, 1, 10**9)
    x.build(dear_fuel_that_slowly_gets_cheaper)


def dear_fuel_that_slowly_gets_cheaper(rng: Random, text: str) -> list[object]:
    """The lowest price changes often, and the cost is too great for a float to hold exactly."""
    n = int(text.split(maxsplit=1)[0])
    longest = 10**9 // (n - 1)
    lengths = [longest - rng.randint(0, 9) for _ in range(n - 1)]
    return [n, lengths, [10**9 - city - rng.randint(0, 9) for city in range(n)]]


def accept(text: str, output: str, expected: str) -> bool:
    """The page says that its examples are not judged, but only one answer is right."""
    return output.split() == expected.split()


def solution(stdin: str) -> str:
    """Each road is driven on the cheapest fuel so far."""
    n, *numbers = map(int, stdin.split())
    lengths, prices = numbers[: n - 1], numbers[n - 1 :]
    return str(sum(length * price for length, price in zip(lengths, accumulate(prices, min))))
