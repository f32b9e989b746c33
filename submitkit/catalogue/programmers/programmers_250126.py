"""[PCCE 기출문제] 8번 / 창고 정리"""

from collections import Counter
from random import Random
from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    storage = x.words((1, 30), (1, 30), ascii_letters)
    num = x.ints(len(storage), 1, 20)
    x.build(few_kinds)
    amounts = list(totals(storage, num).values())
    assert amounts.count(max(amounts)) == 1, "only one item may have the greatest total"


def totals(storage: list[str], num: list[int]) -> Counter[str]:
    return Counter(name for name, count in zip(storage, num) for _ in range(count))


def few_kinds(rng: Random, storage: list[str], num: list[int]) -> tuple[list[str], list[int]]:
    """A few names fill many slots, and two of them differ only in case."""
    return rng.choices([*storage[:3], storage[0].swapcase()], k=len(storage)), num


def solution(storage: list[str], num: list[int]) -> str:
    return totals(storage, num).most_common(1)[0][0]
