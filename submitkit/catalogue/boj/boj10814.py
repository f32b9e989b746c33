"""나이순 정렬"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    for _ in x.rows(n):
        age = x.int(1, 200)
        name = x.word((1, 100), ascii_letters)
    x.build(few_ages, namesakes)


def few_ages(rng: Random, text: str) -> list[object]:
    """Many members are equally old, and the ages have one, two and three digits."""
    n, *words = text.split()
    ages = rng.randint(1, 9), rng.randint(10, 99), rng.randint(100, 200)
    return [n, *((rng.choice(ages), name) for name in words[1::2])]


def namesakes(rng: Random, text: str) -> list[object]:
    """Different members have the same name, and some the same age too."""
    n, *words = text.split()
    ages, names = words[:6:2], words[1:6:2]
    return [n, *((rng.choice(ages), rng.choice(names)) for _ in range(int(n)))]


def solution(stdin: str) -> str:
    """A stable sort by age."""
    words = stdin.split()[1:]
    members = sorted(zip(map(int, words[::2]), words[1::2]), key=lambda member: member[0])
    return "\n".join(f"{age} {name}" for age, name in members)
