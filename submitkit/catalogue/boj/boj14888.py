"""연산자 끼워넣기"""

from random import Random

from submitkit.catalogue import X

LIMIT = 10**9


def describe(x: X) -> None:
    n = x.size(2, 11)
    x.line()
    numbers = x.ints(n, 1, 100)
    x.line()
    plus = x.int(0, n - 1)
    minus = x.int(0, n - 1 - plus)
    times = x.int(0, n - 1 - plus - minus)
    divide = x.pick(n - 1 - plus - minus - times)
    x.build(all_operators_evenly, minus_and_divide, the_highest_result, the_lowest_result)
    steps = values_by_step(numbers, [plus, minus, times, divide])
    assert all(abs(value) <= LIMIT for values in steps for value in values), (
        "every result, even midway, must be from -10^9 to 10^9"
    )


def all_operators_evenly(rng: Random, text: str) -> list[object]:
    """The operators have the most orders."""
    n, *numbers = map(int, text.split()[:-4])
    return [n, numbers, rng.sample([(n - 1 + kind) // 4 for kind in range(4)], 4)]


def minus_and_divide(rng: Random, text: str) -> list[object]:
    """Negative values are divided, where the way of rounding matters."""
    n = int(text.split()[0])
    divide = rng.randint(1, max(1, n // 3))
    return [n, [rng.randint(1, 20) for _ in range(n)], (0, n - 1 - divide, 0, divide)]


def the_highest_result(rng: Random, text: str) -> list[object]:
    """The only result is the upper limit, if there are enough numbers."""
    n = int(text.split()[0])
    return [n, ([1] * n + [10, 100, 100, 100, 100])[-n:], (0, 0, n - 1, 0)]


def the_lowest_result(rng: Random, text: str) -> list[object]:
    """The least result is the lower limit, if there are enough numbers."""
    n = int(text.split()[0])
    return [n, ([1] * n + [11, 100, 100, 100, 100])[-n:], (0, 1, n - 2, 0)]


def values_by_step(numbers: list[int], counts: list[int]) -> list[list[int]]:
    """Return the values that can stand after each operator."""
    states, steps = {(numbers[0], tuple(counts))}, []
    for number in numbers[1:]:
        following = set()
        for value, left in states:
            quotient = value // number if value >= 0 else -(-value // number)
            for kind, result in enumerate(
                (value + number, value - number, value * number, quotient)
            ):
                if left[kind]:
                    following.add((result, (*left[:kind], left[kind] - 1, *left[kind + 1 :])))
        states = following
        steps.append([value for value, _ in states])
    return steps


def solution(stdin: str) -> str:
    """Try every order of the operators."""
    n, *rest = map(int, stdin.split())
    results = values_by_step(rest[:n], rest[n:])[-1]
    return f"{max(results)}\n{min(results)}"
