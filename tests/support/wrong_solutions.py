"""Wrong solutions of many shapes, each with the size of its smallest counterexample."""

from collections.abc import Callable
from typing import NamedTuple


class Wrong(NamedTuple):
    solution: str
    checker: str
    measure: Callable[[str], int]
    smallest: int


def first(text):
    return int(text.split()[0])


def second(text):
    return int(text.split()[1])


def cells(text):
    return first(text) * second(text)


def letters(text):
    return len("".join(text.split()))


PAIRS = """
def pairs(text, skip):
    numbers = list(map(int, text.split()))[skip:]
    return list(zip(numbers[::2], numbers[1::2]))
"""
TREE = (
    PAIRS
    + """
MAX_SIZE = 12
def generate(rng, size):
    n = rng.randint(1, size)
    names = list(range(1, n + 1))
    rng.shuffle(names)
    edges = [(names[rng.randrange(i)], names[i]) for i in range(1, n)]
    return f"{n}\\n" + "".join(f"{a} {b}\\n" for a, b in edges)
"""
)
DEPTHS = (
    PAIRS
    + """
def depths(text, root, banned=None):
    found = {root: 0}
    for _ in pairs(text, 1):
        for a, b in pairs(text, 1):
            for u, v in (a, b), (b, a):
                if u in found and v not in found and v != banned:
                    found[v] = found[u] + 1
    return found
"""
)
GRID = """
MAX_SIZE = 7
def generate(rng, size):
    n, m = rng.randint(1, size), rng.randint(1, size)
    rows = ["".join("#" if rng.random() < 0.3 else "." for _ in range(m)) for _ in range(n)]
    return f"{n} {m}\\n" + "\\n".join(rows)
"""
REACH = """
def reach(text, moves):
    rows = text.split()[2:]
    free = {(i, j) for i, row in enumerate(rows) for j, c in enumerate(row) if c == "."}
    seen = [(0, 0)] * ((0, 0) in free)
    for i, j in seen:
        seen += [p for y, x in moves if (p := (i + y, j + x)) in free and p not in seen]
    return seen, (len(rows) - 1, len(rows[0]) - 1) in seen
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
"""
ARRAY = """
MAX_SIZE = {}
def generate(rng, size):
    a = [rng.randint({}) for _ in range(rng.randint(1, size))]
    return f"{{len(a)}}\\n{{' '.join(map(str, a))}}"
"""
READ_ARRAY = "n, *a = map(int, open(0).read().split())\n"

WRONG = {
    "a diameter that must pass through the root": Wrong(
        DEPTHS
        + """
text = open(0).read()
kids = [v for v, depth in depths(text, 1).items() if depth == 1]
print(sum(sorted(1 + max(depths(text, kid, 1).values()) for kid in kids)[-2:]))
""",
        TREE
        + DEPTHS
        + """
def slow(text):
    return max(max(depths(text, v).values()) for v in depths(text, 1))
""",
        first,
        6,
    ),
    "an independent set from alternate levels": Wrong(
        DEPTHS
        + """
levels = [depth % 2 for depth in depths(open(0).read(), 1).values()]
print(max(levels.count(0), levels.count(1)))
""",
        TREE
        + DEPTHS
        + """
def slow(text):
    depth, chosen = depths(text, 1), set()
    for v in sorted(depth, key=depth.get, reverse=True):
        if not any(v in edge and chosen & set(edge) for edge in pairs(text, 1)):
            chosen.add(v)
    return len(chosen)
""",
        first,
        6,
    ),
    "a two-colouring of one component": Wrong(
        PAIRS
        + """
edges, colour = pairs(open(0).read(), 2), {1: 0}
for a, b in edges * len(edges):
    for u, v in (a, b), (b, a):
        if u in colour:
            colour.setdefault(v, 1 - colour[u])
print(all(colour[a] != colour[b] for a, b in edges if a in colour))
""",
        PAIRS
        + """
MAX_SIZE = 7
def generate(rng, size):
    n = rng.randint(2, size + 1)
    every = [(a, b) for a in range(1, n + 1) for b in range(1, a)]
    edges = rng.sample(every, rng.randint(0, len(every)))
    return f"{n} {len(edges)}\\n" + "".join(f"{a} {b}\\n" for a, b in edges)
def slow(text):
    edges = pairs(text, 2)
    return any(all((s >> a ^ s >> b) & 1 for a, b in edges) for s in range(0, 512, 2))
""",
        lambda text: first(text) + second(text),
        7,
    ),
    "the shortest intervals first": Wrong(
        PAIRS
        + """
chosen = []
for a, b in sorted(pairs(open(0).read(), 1), key=lambda p: p[1] - p[0]):
    if all(b <= c or d <= a for c, d in chosen):
        chosen.append((a, b))
print(len(chosen))
""",
        PAIRS
        + """
MAX_SIZE = 15
def generate(rng, size):
    spans = [sorted(rng.sample(range(1000), 2)) for _ in range(rng.randint(1, size))]
    return f"{len(spans)}\\n" + "".join(f"{a} {b}\\n" for a, b in spans)
def slow(text):
    count = end = 0
    for a, b in sorted(pairs(text, 1), key=lambda p: p[1]):
        if a >= end:
            count, end = count + 1, b
    return count
""",
        first,
        3,
    ),
    "a search that forgets the pattern's overlap": Wrong(
        """
text, pattern = input(), input()
k = 0
for c in text:
    if k < len(pattern):
        k = k + 1 if c == pattern[k] else int(c == pattern[0])
print(k == len(pattern))
""",
        """
MAX_SIZE = 20
def generate(rng, size):
    return "\\n".join("".join(rng.choices("abc", k=rng.randint(1, size))) for _ in range(2))
def slow(text):
    text, pattern = text.split()
    return pattern in text
""",
        letters,
        7,
    ),
    "brackets counted, not matched": Wrong(
        """
s = input()
def balanced(a, b):
    depths = [s[: i + 1].count(a) - s[: i + 1].count(b) for i in range(len(s))]
    return min(depths) >= 0 == depths[-1]
print(balanced(*"()") and balanced(*"[]"))
""",
        """
MAX_SIZE = 30
def generate(rng, size):
    return "".join(rng.choice("()[]") for _ in range(size))
def slow(text):
    for _ in text:
        text = text.replace("()", "").replace("[]", "")
    return not text.strip()
""",
        letters,
        4,
    ),
    "a maze walked only right and down": Wrong(
        REACH + "print(reach(open(0).read(), MOVES[:2])[1])\n",
        GRID + REACH + "def slow(text):\n    return reach(text, MOVES)[1]\n",
        cells,
        10,
    ),
    "a flood that never goes up": Wrong(
        REACH + "print(len(reach(open(0).read(), MOVES[:3])[0]))\n",
        GRID + REACH + "def slow(text):\n    return len(reach(text, MOVES)[0])\n",
        cells,
        6,
    ),
    "a knapsack by value for weight, in parallel lists": Wrong(
        """
(n, room), weights, values = ([*map(int, input().split())] for _ in range(3))
total = 0
for w, v in sorted(zip(weights, values), key=lambda item: -item[1] / item[0]):
    if w <= room:
        room, total = room - w, total + v
print(max([total] + [v for w, v in zip(weights, values) if w <= 50]))
""",
        """
def generate(rng, size):
    n = rng.randint(1, size)
    lists = [" ".join(str(rng.randint(1, top)) for _ in range(n)) for top in (60, 1000)]
    return f"{n} 50\\n" + "\\n".join(lists)
def slow(text):
    (n, room), weights, values = ([*map(int, line.split())] for line in text.splitlines())
    best = [0] * (room + 1)
    for w, v in zip(weights, values):
        best = [max(b, best[i - w] + v) if i >= w else b for i, b in enumerate(best)]
    return best[-1]
""",
        first,
        3,
    ),
    "a sum that wraps at 32 bits": Wrong(
        READ_ARRAY + "print(sum(a) % 2**32)\n",
        ARRAY.format(200, "0, 10**9")
        + "def slow(text):\n    return sum(map(int, text.split()[1:]))\n",
        first,
        5,
    ),
    "a rising run taken greedily": Wrong(
        READ_ARRAY
        + """
def run(i):
    return 1 + next((run(j) for j in range(i + 1, n) if a[j] > a[i]), 0)
print(max(map(run, range(n))))
""",
        ARRAY.format(40, "-10**6, 10**6")
        + """
def slow(text):
    best = {}
    for x in map(int, text.split()[1:]):
        best[x] = 1 + max((k for y, k in best.items() if y < x), default=0)
    return max(best.values())
""",
        first,
        4,
    ),
    "a bubble sort that stops after six rounds": Wrong(
        READ_ARRAY
        + """
for _ in range(6):
    for i in range(n - 1):
        a[i : i + 2] = sorted(a[i : i + 2])
print(*a)
""",
        ARRAY.format(50, "1, 1000")
        + "def slow(text):\n    return ' '.join(sorted(text.split()[1:], key=int))\n",
        first,
        8,
    ),
    "a greedy colouring of a graph drawn pair by pair": Wrong(
        PAIRS
        + """
text, colour = open(0).read(), {}
for v in range(int(text.split()[0])):
    colour[v] = min(set(range(99)) - {colour[a] for a, b in pairs(text, 2) if b == v})
print(max(colour.values()) < 2)
""",
        PAIRS
        + """
def generate(rng, size):
    n = rng.randint(1, size)
    edges = [(a, b) for b in range(n) for a in range(b) if rng.random() < 0.2]
    return f"{n} {len(edges)}\\n" + "".join(f"{a} {b}\\n" for a, b in edges)
def slow(text):
    edges = pairs(text, 2)
    return any(all((s >> a ^ s >> b) & 1 for a, b in edges) for s in range(0, 1024, 2))
""",
        first,
        4,
    ),
    "a prime by Fermat's test": Wrong(
        "n = int(input())\nprint(n == 2 or pow(2, n - 1, n) == 1)\n",
        """
MAX_SIZE = 6
def generate(rng, size):
    return str(rng.randint(2, 10**size))
def slow(text):
    return all(int(text) % i for i in range(2, int(int(text) ** 0.5) + 1))
""",
        first,
        341,
    ),
}
