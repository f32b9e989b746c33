"""The chooser of small inputs, and the loops and call sites that every chooser works with."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable, Iterable, Sequence
from opcode import opname
from types import CodeType, FrameType
from typing import Any, NamedTuple

from submitkit.search.choices import Choices

Edge = tuple[Any, Any]
Builder = Callable[..., Any]  # It takes an `rng` and an input, and returns another input.
WIDEST_RANGE = 1 << 62  # `sample` takes no longer range.
POOL_SIZE = 5000  # the most different texts in a long list
MOST_RETRIES = 20  # how often one turn is drawn again


class NoRoom(AssertionError):
    """The values drawn so far leave no legal way to go on. This counts as a failed `assert`."""


class Loop:
    """The state of one running loop of a description."""

    def __init__(self, count: int) -> None:
        self.count, self.index = count, 0
        self.failures = 0  # how often the current turn has failed
        self.is_vectorised = False  # All its turns are being made at once.
        self.memory: dict[int, Any] = {}  # what each call in it has given so far, by address
        self.undo: list[Callable[[], object]] = []  # These take this turn out of `memory`.


class Site(NamedTuple):
    """One call in the checker's source. It is the same in every process."""

    line: int
    call: int  # how many calls have been made on that line, up to this one
    # This is for a size: how many loops stand around it. One call may give a count and lengths.
    depth: int | None = None


_SITES: dict[int, tuple[Site, CodeType]] = {}  # The code is kept, so that its id stays its own.


def _checkers_frame() -> FrameType:
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    return frame


def call_address() -> int:
    """Return a number that only the running call has, within this process."""
    frame = _checkers_frame()
    return id(frame.f_code) + frame.f_lasti


def call_site() -> Site:
    """Return the place in the checker from which the running call was made."""
    frame = _checkers_frame()
    address = id(frame.f_code) + frame.f_lasti
    if address not in _SITES:
        _SITES[address] = _site_of(frame), frame.f_code
    return _SITES[address][0]


def _site_of(frame: FrameType) -> Site:
    """Count from the start of a loop's body, so that its vectorised copy has the same sites."""
    code, calls = frame.f_code, 0
    for start, end, line in code.co_lines():
        if line == frame.f_lineno:
            for operation in code.co_code[start : min(end, frame.f_lasti + 1) : 2]:
                if opname[operation] == "FOR_ITER":
                    calls = 0
                elif opname[operation].startswith("CALL"):
                    calls += 1
    return Site(frame.f_lineno, calls)


def size_site(depth: int) -> Site:
    line, call, _ = call_site()
    return Site(line, call, depth)


def options_of(given: Sequence[Any]) -> Sequence[Any]:
    """Return the options of `x.pick`, which takes them one by one or as one list."""
    is_one_list = len(given) == 1 and isinstance(given[0], (list, tuple, range))
    options: Sequence[Any] = given[0] if is_one_list else given
    return options


class Drawing:
    """The chooser of small inputs. Every choice is a draw of `rng`, so that the input can shrink.

    The other choosers extend this class, and use the hooks that do nothing here.
    """

    def __init__(
        self, rng: random.Random, size: int, can_vary: Callable[[], bool] = lambda: True
    ) -> None:
        self.rng, self.max_size = rng, size
        self.can_vary = can_vary  # It tells whether the next draws can differ from the last.

    def size(self, low: int, high: int, total: int | None = None, is_stated: bool = False) -> int:
        return self.rng.randint(low, min(high, low + self.max_size - 1))

    def number(self, low: int, high: int) -> int:
        return self.rng.randint(low, high)

    def numbers(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        if distinct:
            # `sample` multiplies its count, which the dry run would take for a rule.
            return self.rng.sample(range(low, min(high + 1, low + WIDEST_RANGE)), int(count))
        return [self.rng.randint(low, high) for _ in range(count)]

    def numbers_for_loop(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        """Draw a number for each turn of the loop that has just begun."""
        return self.numbers(count, low, high, distinct)

    def option(self, options: Sequence[Any]) -> Any:
        return self.rng.choice(options)

    def options(self, count: int, options: Sequence[Any]) -> list[Any]:
        return self.rng.choices(options, k=count)

    def grid(self, height: int, width: int, cells: Sequence[Any]) -> list[list[Any]]:
        """Draw the rows of a grid. A word is a grid of one row."""
        drawn = self.options(height * width, cells)
        return [drawn[i * width : (i + 1) * width] for i in range(height)]

    def word_list(self, count: int, low: int, high: int, letters: str) -> list[str]:
        """Draw words with lengths from `low` to `high`."""
        words = []
        for _ in range(count):
            self.before_word(low, high, letters)
            words.append("".join(self.grid(1, self.length(low, high), letters)[0]))
        return words

    def before_word(self, low: int, high: int, letters: str) -> None:
        """Note that the length of a word is drawn next, and then its letters."""
        if isinstance(self.rng, Choices) and low <= high:
            self.rng.plan_word(low, min(high, low + self.max_size - 1), letters)

    def length(self, low: int, high: int) -> int:
        """Draw the length of a word in a list."""
        return self.size(low, high)

    def text_list(self, count: int, draw: Callable[[Drawing], str]) -> list[str]:
        return [draw(self) for _ in range(count)]

    def _texts_from_pool(self, count: int, draw: Callable[[Drawing], str]) -> list[str]:
        """Draw a long list of texts with repeats, since a regular expression is slow to draw."""
        plain = Drawing(self.rng, POOL_SIZE)
        pool = plain.text_list(min(count, POOL_SIZE), draw)
        self.spend(count)
        return pool + self.rng.choices(pool, k=int(count) - len(pool))

    def builder(self, builders: Sequence[Builder], always: bool) -> Builder | None:
        """Choose a builder, or None to leave the input as drawn, as half of all inputs are."""
        unbuilt = [] if always else [None] * len(builders)
        return self.rng.choice([*unbuilt, *builders])

    def mark_positions(self, count: int, room: int) -> list[int]:
        """Choose `count` different positions in a grid of `room` cells."""
        return self.ranks(count, room, True)

    def ranks(self, count: int, room: int, distinct: bool) -> list[int]:
        """Draw numbers below `room` that stand for something else, so no worst case biases them."""
        return Drawing.numbers(self, count, 0, room - 1, distinct)

    def shuffled(self, items: Iterable[Any]) -> list[Any]:
        mixed = list(items)
        self.rng.shuffle(mixed)
        return mixed

    def flipped(self, edges: list[Edge], may_flip: bool) -> list[Edge]:
        """Swap the ends of edges at random, if `may_flip` says that their order means nothing."""
        if not may_flip:
            return edges
        flips = self.ranks(len(edges), 2, False)
        return [edge[::-1] if flip else edge for edge, flip in zip(edges, flips)]

    def begin_graph(self, vertices: int, edges: int, shapes: Sequence[str]) -> None:
        """Note that a graph with this many vertices and edges is about to be made.

        `shapes` are those that its rules allow.
        """

    def parents(self, count: int) -> list[int]:
        """Choose a parent for each vertex from 1 to `count`, with a lower number than its child."""
        return [self.rng.randrange(child) for child in range(1, count + 1)]

    def first_edges(self, n: int, m: int) -> Iterable[Edge]:
        """Return the edges that a graph should have before any random one."""
        return ()

    def spend(self, count: int) -> None:
        """Note that `count` values are about to be made."""

    def fit_count(self, count: int, most: int) -> None:
        """Note that a list is to have `count` values, and that its total has room for `most`."""

    def enter(self, loop: Loop) -> None:
        """Note that a loop starts."""

    def turn(self, loop: Loop) -> None:
        """Note that a turn of the loop starts."""

    def leave(self) -> None:
        """Note that the innermost loop ends."""

    def retries(self, loop: Loop) -> bool:
        """Decide whether a turn that has failed is drawn again."""
        return loop.failures < MOST_RETRIES and self.can_vary()
