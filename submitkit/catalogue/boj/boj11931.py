"""수 정렬하기 4"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    for _ in x.rows(n):
        number = x.int(-1_000_000, 1_000_000, distinct=True)
    x.build(rising_and_then_falling)


def rising_and_then_falling(rng: Random, text: str) -> list[object]:
    """The numbers lie around zero, and the first, the middle and the last are poor pivots."""
    n = int(text.split(maxsplit=1)[0])
    numbers = range(-(n // 2), n - n // 2)
    return [n, *numbers[::2], *reversed(numbers[1::2])]


def solution(stdin: str) -> str:
    """The built-in sort."""
    return "\n".join(map(str, sorted(map(int, stdin.split()[1:]), reverse=True)))
