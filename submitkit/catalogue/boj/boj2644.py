"""촌수계산"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    # Two different people are asked about, so there are at least two.
    n = x.size(2, 100)
    x.line()
    first = x.int(1, n)
    second = x.int(1, n, where=lambda person: person != first)
    x.line()
    m = x.size(0, n - 1)
    x.edges(n, m, acyclic=True, rooted=True)
    x.build(one_deep_family, two_families, the_ends_of_two_long_lines)


def families(rng: Random, text: str, count: int) -> list[object]:
    n, first, second = map(int, text.split()[:3])
    people = rng.sample(range(1, n + 1), n)
    links = []
    for family in (people[start::count] for start in range(count)):
        links += [(rng.choice(family[:i][-3:]), family[i]) for i in range(1, len(family))]
    rng.shuffle(links)
    return [n, (first, second), len(links), *links]


def one_deep_family(rng: Random, text: str) -> list[object]:
    return families(rng, text, 1)


def two_families(rng: Random, text: str) -> list[object]:
    return families(rng, text, 2)


def the_ends_of_two_long_lines(rng: Random, text: str) -> list[object]:
    """Everybody lies on the way between the two people, up to an ancestor and down again."""
    n = int(text.split()[0])
    way, top = rng.sample(range(1, n + 1), n), rng.randrange(n)
    links = [(way[i + 1], way[i]) if i < top else (way[i], way[i + 1]) for i in range(n - 1)]
    rng.shuffle(links)
    return [n, (way[0], way[-1]), n - 1, *links]


def solution(stdin: str) -> str:
    """Climb from both people to their nearest common ancestor."""
    _, first, second, _, *links = map(int, stdin.split())
    parent = dict(zip(links[1::2], links[::2]))
    lines = [first], [second]
    for line in lines:
        while line[-1] in parent:
            line.append(parent[line[-1]])
    if lines[0][-1] != lines[1][-1]:
        return "-1"
    return str(len(set(lines[0]) ^ set(lines[1])))
