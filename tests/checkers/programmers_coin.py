"""Programmers 131703 by search: try every set of rows, and let each column follow."""

from itertools import product

MAX_SIZE = 5


def describe(x):
    beginning = x.grid((1, 10), (1, 10), [0, 1])
    x.grid(len(beginning), len(beginning[0]), [0, 1])


def board(rng, n, m):
    return [[rng.randint(0, 1) for _ in range(m)] for _ in range(n)]


def flipped(rng, beginning):
    rows = [rng.randint(0, 1) for _ in beginning]
    columns = [rng.randint(0, 1) for _ in beginning[0]]
    return [[coin ^ r ^ c for coin, c in zip(row, columns)] for row, r in zip(beginning, rows)]


def generate(rng, size):
    """A random target is nearly always out of reach, so most are built from flips."""
    n, m = rng.randint(1, size), rng.randint(1, size)
    kind = rng.choice(["reachable", "nearly", "random"])
    beginning = board(rng, n, m)
    target = board(rng, n, m) if kind == "random" else flipped(rng, beginning)
    if kind == "nearly":
        target[rng.randrange(n)][rng.randrange(m)] ^= 1
    return beginning, target


def slow(beginning, target):
    costs = []
    for flips in product((0, 1), repeat=len(beginning)):
        turned = [[coin ^ flip for coin in row] for row, flip in zip(beginning, flips)]
        cost = sum(flips)
        for column, wanted in zip(zip(*turned), zip(*target)):
            if column != wanted:
                cost += 1
                if tuple(1 - coin for coin in column) != wanted:
                    break
        else:
            costs.append(cost)
    return min(costs, default=-1)


def largest(rng):
    """The kit's own worst cases are all out of reach, or need no flip."""
    beginning = board(rng, 10, 10)
    yield beginning, flipped(rng, beginning)
