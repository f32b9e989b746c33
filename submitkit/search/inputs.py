"""Inputs as the generator makes them, and a memory of those already tried."""

import math
import re
from array import array
from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from submitkit.errors import KitError
from submitkit.guest.checker import DRAWS, SECONDS
from submitkit.run.checker import Checker

NUMBER = re.compile(rb"-?\d+")

Recipe = Sequence[int | None]  # the size, then the choices; None is drawn anew


class Request(NamedTuple):
    recipe: Recipe
    improvise: bool  # past the recipe's end draw at random, or else give zeros
    cap: int = DRAWS  # give up after this many draws


class Made(NamedTuple):
    input: bytes | None  # None if the generator was stopped
    recipe: list[int]
    bounds: list[int]  # for each choice, how many there were to choose from

    @property
    def size(self) -> int:
        return self.recipe[0]

    @property
    def draws(self) -> int:
        return len(self.bounds)

    def weight(self) -> tuple[int, int, list[int], int]:
        """Fewer draws weigh less, then less text (a number counts as one), then lower choices."""
        return self.draws, len(NUMBER.sub(b"0", self.input or b"")), self.recipe[1:], self.size


class Generator:
    def __init__(self, checker: Checker, seed: int) -> None:
        self._checker, self._worker = checker, checker.spawn(seed)

    def send(self, requests: list[Request], deadline: float = math.inf) -> None:
        self._requests = requests
        self._worker.send("generate", [*map(tuple, requests)], deadline)

    def receive(self) -> list[Made]:
        replies, stopped = self._worker.receive(SECONDS + 1)
        if stopped:
            size = self._requests[min(len(replies), len(self._requests) - 1)].recipe[0]
            raise KitError(f"{self._checker.blame(stopped, 'generate')} (at size {size})")
        made = [*map(Made._make, replies)]
        if given := next((one.input for one in made if one.input), None):
            self._checker.check_arguments("generate", given)
        return made

    def make(self, requests: list[Request], deadline: float = math.inf) -> list[Made]:
        self.send(requests, deadline)
        return self.receive()

    def close(self) -> None:
        self._worker.close()


class Seen:
    """A set of inputs in fixed memory. Past a million or so it starts to forget."""

    def __init__(self, bits: int = 21) -> None:
        self._mask = (1 << bits) - 1
        self._slots = array("Q", [0]) * (self._mask + 9)

    def _find(self, given: bytes) -> tuple[int, int]:
        digest = int.from_bytes(blake2b(given, digest_size=8).digest(), "little") or 1
        home = digest & self._mask
        for slot in range(home, home + 8):
            if self._slots[slot] in (0, digest):
                return slot, digest
        return home, digest

    def __contains__(self, given: bytes) -> bool:
        slot, digest = self._find(given)
        return self._slots[slot] == digest

    def add(self, given: bytes) -> bool:
        """Whether it is new."""
        slot, digest = self._find(given)
        is_new, self._slots[slot] = self._slots[slot] != digest, digest
        return is_new
