"""올림픽"""

from random import Random

from submitkit.catalogue import X

MOST_MEDALS = 1_000_000


def describe(x: X) -> None:
    n = x.size(1, 1000)
    k = x.int(1, n)
    total = 0
    for _ in x.rows(n):
        country = x.int(1, n, distinct=True)
        gold = x.int(0, MOST_MEDALS)
        silver = x.int(0, MOST_MEDALS)
        bronze = x.int(0, MOST_MEDALS)
        total += gold + silver + bronze
    x.build(within_the_total, many_ties, only_bronze_differs, a_heap_of_lesser_medals, always=True)
    assert total <= MOST_MEDALS, "there must be at most 1,000,000 medals in all"


def within_the_total(rng: Random, text: str) -> list[object]:
    n, k, *numbers = map(int, text.split())
    medals = list(zip(numbers[1::4], numbers[2::4], numbers[3::4]))
    total = max(MOST_MEDALS, sum(map(sum, medals)))
    scaled = [[count * MOST_MEDALS // total for count in won] for won in medals]
    return [(n, k), *((country, *won) for country, won in zip(numbers[::4], scaled))]


def awarded(rng: Random, medals: list[list[int]]) -> list[object]:
    """Give the medals to the countries at random, and ask about the one with the first of them."""
    n = len(medals)
    rows = [(country, *won) for country, won in zip(rng.sample(range(1, n + 1), n), medals)]
    return [(n, rows[0][0]), *rng.sample(rows, n)]


def many_ties(rng: Random, text: str) -> list[object]:
    return awarded(rng, [rng.choices([0, 1], k=3) for _ in range(int(text.split()[0]))])


def only_bronze_differs(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    gold, silver = rng.randint(0, 300), rng.randint(0, 300)
    return awarded(rng, [[gold, silver, rng.randint(8, 11)] for _ in range(n)])


def a_heap_of_lesser_medals(rng: Random, text: str) -> list[object]:
    """One better medal outranks them all, which a weighted score easily misses."""
    n = int(text.split()[0])
    medals = [rng.choices([0, 1, 2], k=3) for _ in range(n)]
    medals[0][rng.randint(1, 2)] = MOST_MEDALS - 6 * n
    return awarded(rng, medals)


def accept(text: str, output: str, expected: str) -> bool:
    """The page says that its examples are not judged, but only one answer is right."""
    return output.split() == expected.split()


def solution(stdin: str) -> str:
    """Count the countries that did better."""
    _, k, *numbers = map(int, stdin.split())
    medals = dict(zip(numbers[::4], zip(numbers[1::4], numbers[2::4], numbers[3::4])))
    return str(1 + sum(won > medals[k] for won in medals.values()))
