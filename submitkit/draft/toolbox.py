"""The helpers of a drafted checker. emit.py copies those that it needs, without annotations."""

import itertools
import math
import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any

Table = list[list[Any]]


class Leaning(random.Random):
    """An rng for a worst case: its numbers keep to one place in their range, from 0 to 1."""

    def __init__(self, title: str) -> None:
        super().__init__(1)
        self.title, self.left, self.extent = title, 20, ""
        self.leans = title in ("all highest", "all lowest", "both ends", "rising", "falling")
        self.place = 0.4 + self.random() / 5 if title == "random" else 1  # outside lists

    def randint(self, low: int, high: int) -> int:
        self.left -= 1  # a loop that draws until it is content must end
        place = self.place if self.left > 0 else self.random()
        if self.title == "both ends":
            self.place = 1 - self.place
        return high if place == 1 else min(high, low + int(place * (high - low + 1)))

    def choice(self, items: Any) -> Any:
        if self.title.startswith("only "):
            for item in items[:6]:
                if self.title == f"only {item}":
                    return item
        return items[self.randint(0, len(items) - 1)]

    def sample(self, population: Any, k: int, **options: Any) -> list[Any]:
        picked = super().sample(population, k, **options)
        is_sorted = self.title in ("rising", "falling", "a path")
        return sorted(picked, reverse=self.title == "falling") if is_sorted else picked

    def along(self, items: Sequence[Any]) -> Iterable[Any]:
        outside, self.left = self.place, 0
        for i, item in enumerate(items):
            if self.leans:
                self.place, self.left = self.place_at(i, len(items)), 20
            yield item
        self.place, self.left = outside, 20 if self.leans else 0

    def place_at(self, i: int, count: int) -> float:
        if self.title in ("rising", "falling"):
            return i / count if self.title == "rising" else 1 - i / count
        return i % 2 if self.title == "both ends" else self.title == "all highest"


class Unlucky(Exception):
    """What was drawn so far leaves no legal way to go on."""


def retried(make: Callable[[int], Any], size: int) -> Any:
    for attempt in range(200):
        try:
            return make(size + attempt // 5)
        except Unlucky:
            pass
    raise Unlucky("the bounds seem to allow no input")


def near(pick: int, low: int, high: int, allows: Callable[[int], bool]) -> int:
    """An allowed number close to the pick."""
    for step in range(200):
        for value in pick - step, pick + step:
            if low <= value <= high and allows(value):
                return value
    for good in low, 0, high:
        if low <= good <= high and allows(good):
            while abs(pick - good) > 1:
                middle = (pick + good) // 2
                good, pick = (middle, pick) if allows(middle) else (good, middle)
            return good
    raise Unlucky()


def each(rng: Any, items: Sequence[Any]) -> Iterable[Any]:
    """The items, with a leaning rng told how far through them it is."""
    return rng.along(items) if isinstance(rng, Leaning) else items


def worst(rng: Any) -> str:
    return rng.title if isinstance(rng, Leaning) else ""


def share(low: int, high: int, total: int, parts: int) -> int:
    """The most for a size that comes so many times. One alone may always be its highest."""
    return min(high, max(low, max(total, high) // max(1, parts)))


def capped(high: int, cap: int, highest_cap: int) -> int:
    """A cap that would never let a size reach its bound cannot be the problem's."""
    return min(high, cap) if high <= highest_cap else high


def gcd(*numbers: int) -> int:
    return math.gcd(*numbers)


def prime(n: int) -> bool:
    """By Miller and Rabin; exact below 3 * 10**24."""
    bases = 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41
    if n < 2 or any(n % base == 0 for base in bases):
        return n in bases
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    chains = ([pow(base, (n - 1) >> k, n) for k in range(twos, 0, -1)] for base in bases)
    return all(chain[0] == 1 or n - 1 in chain for chain in chains)


def partly(rng: Any, low: int, high: int) -> int:
    """The most for a size that lies within another: all of it is often the easiest case."""
    return low + (high - low) * 3 // 5 if worst(rng) in ("random", "a path", "a star") else high


def start(rng: Any, low: int, high: int) -> int:
    return low if worst(rng) == "the widest ranges" else int(rng.randint(low, high))


def end(rng: Any, low: int, high: int) -> int:
    return high if worst(rng) == "the widest ranges" else int(rng.randint(low, high))


def decimal(rng: Any, low: float, high: float, places: int) -> str:
    steps = rng.randint(round(low * 10**places), round(high * 10**places))
    return f"{steps / 10**places:.{places}f}"


def word(rng: Any, letters: str, length: int) -> str:
    return "".join([rng.choice(letters) for _ in each(rng, range(length))])


def unrepeated(rng: Any, letters: str, length: int) -> str:
    return "".join(rng.sample(letters, length))


def with_total(values: list[int], low: int, high: int, total: int) -> list[int]:
    """What their sum lacks is shared out, and then made up by whichever have room."""
    lack = total - sum(values)
    for is_shared in True, False:
        for i, value in enumerate(values):
            part = lack // (len(values) - i) if is_shared else lack
            values[i] = max(low, min(high, value + part))
            lack -= values[i] - value
    return values


def joined(rng: Any, separators: Sequence[str], pieces: list[Any]) -> str:
    return str(pieces[0]) + "".join(rng.choice(separators) + str(one) for one in pieces[1:])


def command(rng: Any, kinds: dict[Any, Callable[[], list[Any]]]) -> list[Any]:
    verb = rng.choice(list(kinds))
    return [verb, *kinds[verb]()]


def counted(items: list[Any]) -> list[Any]:
    return [len(items), *items]


def other_than(terminator: list[Any], draw: Callable[[], Any]) -> Any:
    """A line that does not end the input."""
    while str(line := draw()) in (str(terminator), str(terminator[0])):
        pass
    return line


def distinct(rng: Any, low: int, high: int, count: int) -> list[int]:
    """Different numbers, if the range has enough."""
    if count > high - low + 1:
        return [rng.randint(low, high) for _ in each(rng, range(count))]
    return list(rng.sample(range(low, min(high, low + 2**62) + 1), count))


def unique(rng: Any, count: int, draw: Any, keys: Any = (), is_strict: bool = False) -> Any:
    """Different items, or rows that differ in each set of fields, until no more turn up."""
    leans, rng.leans, rng.left = getattr(rng, "leans", False), False, 0  # or all would be equal
    items: list[Any] = []
    seen: set[Any] = set()
    misses, patience = 0, 1000 + 10 * count * is_strict
    while len(items) < count:
        item = draw()
        marks = {(key, str([item[i] for i in key])) for key in keys} or {(0, str(item))}
        if misses < patience and marks & seen:
            misses += 1
        elif is_strict and marks & seen:
            raise Unlucky()
        else:
            items.append(item)
            seen |= marks
            misses = 0 if misses < patience else misses
    rng.leans = leans
    if worst(rng) in ("rising", "falling"):
        items.sort(
            key=lambda item: [(type(x) is str, x) for x in item] if type(item) is list else item
        )
    return items[::-1] if worst(rng) == "falling" else items


def colliding(rng: Any, values: list[int], low: int, high: int) -> list[int]:
    """Keys that fill the slots where CPython's dict looks for 1, and then 1 again and again."""
    slots = 1 << max(0, min(len(values), high - 1).bit_length() - 1)
    if worst(rng) != "keys that collide" or low > 1 or slots < 8:
        return values
    keys, slot = [slots + 1], 1
    while len(keys) < slots // 2:
        slot = (5 * slot + 1) % slots
        keys.append(slot or slots)
    return keys + [1] * (len(values) - len(keys))


def parent(rng: Any, child: int) -> int:
    """Of a vertex from 1 up, in a tree whose root is 0."""
    if worst(rng) in ("a path", "a star"):
        return child - 1 if worst(rng) == "a path" else 0
    return int(rng.randrange(child))


def tree(rng: Any, vertices: Sequence[int], is_in_order: bool = False) -> Table:
    """Edges from parent to child. The first vertex is the root."""
    if not (is_in_order or worst(rng) in ("a path", "a star")):
        vertices = [vertices[0], *rng.sample(vertices[1:], len(vertices) - 1)]
    edges = [[vertices[parent(rng, i)], vertices[i]] for i in range(1, len(vertices))]
    return list(rng.sample(edges, len(edges)))


def graph(rng: Any, vertices: range, count: int, edges: Any = (), is_simple: bool = True) -> Table:
    """Those edges and more, with no loop, and no pair twice if there are enough pairs."""
    n, edges = max(2, len(vertices)), list(edges[:count])
    if worst(rng) in ("a path", "a star"):
        rng.extent = f" of {min(len(vertices), count + 1):,} vertices"
    total = min(n * (n - 1) // 2, 2**62)
    if not is_simple or count > total:
        is_simple, ranks = False, [rng.randrange(total) for _ in range(count - len(edges))]
    else:
        ranks = rng.sample(range(total), count) if len(edges) < count else []
    highs = ((math.isqrt(8 * rank + 1) + 1) // 2 for rank in ranks)
    pairs = ((rank - j * (j - 1) // 2, j) for rank, j in zip(ranks, highs))
    path = ((i, i + gap) for gap in range(1, n) for i in range(n - gap))
    star = ((i, j) for i in range(n) for j in range(i + 1, n))
    known = set(map(frozenset, edges)) if is_simple else set()
    chosen = itertools.chain({"a path": path, "a star": star}.get(worst(rng), ()), pairs)
    more = ([vertices[i], vertices[j % len(vertices)]] for i, j in chosen)
    new = (edge for edge in more if frozenset(edge) not in known)
    return [*edges, *itertools.islice(new, count - len(edges))]


def with_loops(rng: Any, edges: Table) -> Table:
    return [edge[:1] * 2 if not worst(rng) and rng.randrange(8) == 7 else edge for edge in edges]


def symmetric(grid: Table) -> Table:
    return [[grid[min(i, j)][max(i, j)] for j in range(len(grid))] for i in range(len(grid))]


def with_diagonal(grid: Table, cell: object) -> Table:
    return [[*row[:i], cell, *row[i + 1 :]] for i, row in enumerate(grid)]


def with_border(grid: Table, cell: object) -> Table:
    for row in grid:
        row[0] = row[-1] = cell
    grid[0] = grid[-1] = [cell] * len(grid[0])
    return grid


def with_marks(rng: Any, grid: Table, marks: Sequence[Any], margin: int) -> Table:
    height, width = max(0, len(grid) - 2 * margin), max(0, len(grid[0]) - 2 * margin)
    for mark, at in zip(marks, rng.sample(range(height * width), min(len(marks), height * width))):
        grid[margin + at // width][margin + at % width] = mark
    return grid
