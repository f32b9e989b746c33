"""좋다"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 2000)
    x.line()
    numbers = x.ints(n, -(10**9), 10**9)
    x.build(near_zero, sums_of_others, zeros_and_repeats)


def near_zero(rng: Random, text: str) -> list[object]:
    """Small numbers of both signs make many sums."""
    n = int(text.split()[0])
    return [n, [rng.randint(-n, n) for _ in range(n)]]


def sums_of_others(rng: Random, text: str) -> list[object]:
    """Large numbers are sums of others, or twice another, which need not count."""
    n = int(text.split()[0])
    parts = [rng.randint(-5 * 10**8, 5 * 10**8) for _ in range(n // 2 + 1)]
    sums = [rng.choice(parts) + rng.choice(parts) for _ in range(n - len(parts))]
    return [n, rng.sample(parts + sums, n)]


def zeros_and_repeats(rng: Random, text: str) -> list[object]:
    """With a zero, a number is good only if it comes again."""
    n, *numbers = map(int, text.split())
    chosen = ([0] * rng.randint(1, 3) + rng.choices(numbers, k=n))[:n]
    return [n, rng.sample(chosen, n)]


def solution(stdin: str) -> str:
    """Two pointers over the other numbers, for each number."""
    numbers = sorted(map(int, stdin.split()[1:]))
    good = 0
    for index, target in enumerate(numbers):
        others = numbers[:index] + numbers[index + 1 :]
        low, high = 0, len(others) - 1
        while low < high and (total := others[low] + others[high]) != target:
            if total < target:
                low += 1
            else:
                high -= 1
        good += low < high
    return str(good)
