"""집합의 표현"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    m = x.size(1, 100_000)
    for _ in x.rows(m):
        kind = x.pick(0, 1)
        a = x.int(0, n)
        b = x.int(0, n)
    x.build(sets_that_meet, a_rising_chain, a_falling_chain, a_chain_named_by_its_first_link)


def sets_that_meet(rng: Random, text: str) -> list[object]:
    """So few elements are used that their sets grow large, and both answers are common."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    used = [0, n, *rng.sample(range(n + 1), min(n, m // 3))]
    return [(n, m), *((rng.randrange(2), rng.choice(used), rng.choice(used)) for _ in range(m))]


def chained(rng: Random, text: str, step: int, is_from_first: bool) -> list[object]:
    """Join elements one by one, and then ask about the ends of the chain."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    links = min(n, m * 2 // 3)
    first, last = (0, links) if step > 0 else (links, 0)
    joins = [(0, first if is_from_first else a, a + step) for a in range(first, last, step)]
    questions = [
        (1, rng.choice([first, last]), rng.randint(0, min(n, 2 * links))) for _ in range(m - links)
    ]
    return [(n, m), *joins, *questions]


def a_rising_chain(rng: Random, text: str) -> list[object]:
    return chained(rng, text, 1, is_from_first=False)


def a_falling_chain(rng: Random, text: str) -> list[object]:
    return chained(rng, text, -1, is_from_first=False)


def a_chain_named_by_its_first_link(rng: Random, text: str) -> list[object]:
    return chained(rng, text, 1, is_from_first=True)


def replies(text: str) -> list[str]:
    n, _, *numbers = map(int, text.split())
    leader = list(range(n + 1))

    def find(element: int) -> int:
        while leader[element] != element:
            leader[element] = leader[leader[element]]
            element = leader[element]
        return element

    found = []
    for kind, a, b in zip(numbers[::3], numbers[1::3], numbers[2::3]):
        if kind == 0:
            leader[find(a)] = find(b)
        else:
            found.append("YES" if find(a) == find(b) else "NO")
    return found


def accept(text: str, output: str, expected: str | None) -> bool:
    """A reply may be in capitals or in small letters."""
    right = replies(text) if expected is None else expected.upper().split()
    words = output.split()
    return len(words) == len(right) and all(a in (b, b.lower()) for a, b in zip(words, right))


def solution(stdin: str) -> str:
    """Union-find."""
    return "\n".join(replies(stdin))
