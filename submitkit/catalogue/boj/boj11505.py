"""구간 곱 구하기"""

from random import Random

from submitkit.catalogue import X

MODULUS = 1_000_000_007
LIMIT = 1_000_000


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    changes = x.size(1, 10_000)
    questions = x.size(1, 10_000)
    for _ in x.rows(n):
        value = x.int(0, LIMIT)
    left = {1: changes, 2: questions}
    for _ in x.rows(changes + questions):
        kind = x.pick([one for one in left if left[one]])
        start = x.int(1, n)
        if kind == 1:
            new_value = x.int(0, LIMIT)
        else:
            # The statement does not say that a range runs forwards, but solutions rely on it.
            end = x.int(start, n)
        left[kind] -= 1
    x.build(wide_ranges_without_zeros, zeros_that_come_and_go)


def shuffled_kinds(rng: Random, changes: int, questions: int) -> list[int]:
    kinds = [1] * changes + [2] * questions
    rng.shuffle(kinds)
    return kinds


def wide_ranges_without_zeros(rng: Random, text: str) -> list[object]:
    n, changes, questions = map(int, text.split(maxsplit=3)[:3])
    commands = [
        (1, rng.randint(1, n), rng.randint(1, LIMIT))
        if kind == 1
        else (2, 1 + rng.randint(0, n // 10), n - rng.randint(0, n // 10))
        for kind in shuffled_kinds(rng, changes, questions)
    ]
    return [(n, changes, questions), *rng.choices(range(1, LIMIT + 1), k=n), *commands]


def zeros_that_come_and_go(rng: Random, text: str) -> list[object]:
    """A few places turn to zero and back, which no division can undo."""
    n, changes, questions = map(int, text.split(maxsplit=3)[:3])
    values = rng.choices(range(1, LIMIT + 1), k=n)
    places = rng.sample(range(1, n + 1), min(n, 2))
    values[places[0] - 1] = 0
    commands = [
        (1, rng.choice(places), rng.choice([0, rng.randint(1, LIMIT)]))
        if kind == 1
        else (2, *sorted([rng.randint(1, n), rng.randint(1, n)]))
        for kind in shuffled_kinds(rng, changes, questions)
    ]
    return [(n, changes, questions), *values, *commands]


def solution(stdin: str) -> str:
    """A segment tree, worked from the leaves upwards."""
    n, _, _, *numbers = map(int, stdin.split())
    tree, commands = [1] * n + numbers[:n], numbers[n:]
    for node in range(n - 1, 0, -1):
        tree[node] = tree[2 * node] * tree[2 * node + 1] % MODULUS
    answers = []
    for kind, b, c in zip(commands[::3], commands[1::3], commands[2::3]):
        if kind == 1:
            node = n + b - 1
            tree[node] = c
            while node := node // 2:
                tree[node] = tree[2 * node] * tree[2 * node + 1] % MODULUS
            continue
        low, high, product = n + b - 1, n + c, 1
        while low < high:
            if low % 2:
                product *= tree[low]
            if high % 2:
                product *= tree[high - 1]
            low, high = (low + 1) // 2, high // 2
        answers.append(product % MODULUS)
    return "\n".join(map(str, answers))
