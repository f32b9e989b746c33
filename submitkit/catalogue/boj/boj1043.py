"""거짓말"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    people = x.size(1, 50)
    parties = x.size(1, 50)
    x.line()
    knowing = x.size(0, people)
    who_knows = x.ints(knowing, 1, people, distinct=True)
    for _ in x.rows(parties):
        size = x.size(1, people)
        guests = x.ints(size, 1, people, distinct=True)
    x.build(small_parties, a_chain_of_parties, a_chain_listed_backwards, nobody_knows)


def written(people: int, knowing: list[int], parties: list[list[int]]) -> list[object]:
    return [(people, len(parties)), *([len(group), *group] for group in [knowing, *parties])]


def small_parties(rng: Random, text: str) -> list[object]:
    """The truth reaches only some of the parties."""
    people, count = map(int, text.split()[:2])
    sizes = rng.choices([1, 1, 2, 2, 3], k=count + 1)
    knowing, *parties = (rng.sample(range(1, people + 1), min(people, size)) for size in sizes)
    return written(people, knowing, parties)


def a_chain_listed_backwards(rng: Random, text: str) -> list[object]:
    """Each pass over the parties takes the truth only one step further."""
    people, count = map(int, text.split()[:2])
    order = rng.sample(range(1, people + 1), people)
    parties = [rng.sample(order[i : i + 2], 2) for i in range(min(count, people - 2))]
    parties += [[order[-1]]] * (count - len(parties))
    return written(people, order[:1], parties[::-1])


def a_chain_of_parties(rng: Random, text: str) -> list[object]:
    sizes, knowing, *parties = a_chain_listed_backwards(rng, text)
    rng.shuffle(parties)
    return [sizes, knowing, *parties]


def nobody_knows(rng: Random, text: str) -> list[object]:
    sizes, _, *parties = text.splitlines()
    return [sizes, 0, *parties]


def solution(stdin: str) -> str:
    """Spread the truth until it reaches no further party."""
    knowing, *parties = (set(line.split()[1:]) for line in stdin.strip().splitlines()[1:])
    while reached := [party for party in parties if party & knowing]:
        parties = [party for party in parties if not party & knowing]
        knowing.update(*reached)
    return str(len(parties))
