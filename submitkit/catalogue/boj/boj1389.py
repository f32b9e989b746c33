"""케빈 베이컨의 6단계 법칙"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    people = x.size(2, 100)
    pairs = x.size(people - 1, 5000)
    x.edges(people, pairs, connected=True, loops=False)
    x.build(a_long_path, a_thin_network)


def written(rng: Random, people: int, count: int, pairs: list[tuple[int, int]]) -> list[object]:
    """Number the people at random, and repeat pairs until there are enough."""
    names = rng.sample(range(1, people + 1), people)
    pairs = pairs[:count] + rng.choices(pairs, k=max(0, count - len(pairs)))
    rng.shuffle(pairs)
    return [(people, count), *(rng.sample([names[a], names[b]], 2) for a, b in pairs)]


def a_long_path(rng: Random, text: str) -> list[object]:
    """The sums are the highest possible, and two people in the middle may tie."""
    people, count = map(int, text.split(maxsplit=2)[:2])
    return written(rng, people, count, [(a - 1, a) for a in range(1, people)])


def a_thin_network(rng: Random, text: str) -> list[object]:
    """A deep tree gets a few short cycles."""
    people, count = map(int, text.split(maxsplit=2)[:2])
    later = [*range(1, people), *rng.choices(range(1, people), k=people // 3)]
    return written(rng, people, count, [(rng.randrange(max(0, a - 5), a), a) for a in later])


def solution(stdin: str) -> str:
    """Breadth-first search from each person."""
    people, _, *ends = map(int, stdin.split())
    friends: dict[int, set[int]] = {person: set() for person in range(1, people + 1)}
    for a, b in zip(ends[::2], ends[1::2]):
        friends[a].add(b)
        friends[b].add(a)

    def total_steps(start: int) -> int:
        steps, queue = {start: 0}, [start]
        for person in queue:
            for friend in friends[person] - steps.keys():
                steps[friend] = steps[person] + 1
                queue.append(friend)
        return sum(steps.values())

    return str(min(friends, key=total_steps))
