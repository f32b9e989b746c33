"""LCA"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "TLE"
MAX_SIZE = 20


def describe(x: X) -> None:
    n = x.size(2, 50_000)
    x.tree(n)
    m = x.size(1, 10_000)
    for _ in x.rows(m):
        a = x.int(1, n)
        b = x.int(1, n)
    x.build(the_tips_of_two_long_arms, both_ends_of_a_path, deep_with_side_branches)


def sizes(text: str) -> tuple[int, int]:
    words = text.split()
    n = int(words[0])
    return n, int(words[2 * n - 1])


def renamed(rng: Random, parents: list[int], pairs: list[tuple[int, int]]) -> list[object]:
    """The nodes come numbered from 0, and `parents` starts with that of node 1."""
    n = len(parents) + 1
    names = [1, *rng.sample(range(2, n + 1), n - 1)]
    edges = [(names[parent], names[child]) for child, parent in enumerate(parents, 1)]
    rng.shuffle(edges)
    edges[::2] = [(b, a) for a, b in edges[::2]]
    return [n, *edges, len(pairs), *((names[a], names[b]) for a, b in pairs)]


def the_tips_of_two_long_arms(rng: Random, text: str) -> list[object]:
    """The arms fork a little below the root."""
    n, m = sizes(text)
    fork = rng.randint(0, n // 10)
    parents = [child - 1 if child <= fork + 1 else child - 2 for child in range(1, n)]
    tips = range(max(0, n - 2 - n // 20), n)
    return renamed(rng, parents, [(rng.choice(tips), rng.choice(tips)) for _ in range(m)])


def both_ends_of_a_path(rng: Random, text: str) -> list[object]:
    n, m = sizes(text)
    pairs = [(rng.randint(0, n // 20), n - 1 - rng.randint(0, n // 20)) for _ in range(m)]
    pairs[::2] = [(b, a) for a, b in pairs[::2]]
    return renamed(rng, list(range(n - 1)), pairs)


def deep_with_side_branches(rng: Random, text: str) -> list[object]:
    n, m = sizes(text)
    reach = 2 + n // 500
    parents = [rng.randint(max(0, child - reach), child - 1) for child in range(1, n)]
    return renamed(rng, parents, [(rng.randrange(n), rng.randrange(n)) for _ in range(m)])


def solution(stdin: str) -> str:
    """Binary lifting."""
    n, *numbers = map(int, stdin.split())
    ends, pairs = numbers[: 2 * n - 2], numbers[2 * n - 1 :]
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in zip(ends[::2], ends[1::2]):
        neighbours[a].append(b)
        neighbours[b].append(a)
    parent, depth, queue = [0] * (n + 1), [0] * (n + 1), [1]
    for a in queue:
        for b in neighbours[a]:
            if b != parent[a]:
                parent[b], depth[b] = a, depth[a] + 1
                queue.append(b)
    jumps = [parent]
    while len(jumps) < max(depth).bit_length():
        jumps.append([jumps[-1][above] for above in jumps[-1]])
    answers = []
    for a, b in zip(pairs[::2], pairs[1::2]):
        if depth[a] < depth[b]:
            a, b = b, a
        gap = depth[a] - depth[b]
        for power, jump in enumerate(jumps):
            if gap >> power & 1:
                a = jump[a]
        for jump in reversed(jumps):
            if jump[a] != jump[b]:
                a, b = jump[a], jump[b]
        answers.append(a if a == b else parent[a])
    return "\n".join(map(str, answers))
