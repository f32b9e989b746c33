"""Trying a checker before it is offered, since some relations leave no way to draw an input."""

import json
import random
from collections.abc import Iterator
from typing import Any

from submitkit.draft.check import obeys
from submitkit.draft.emit import emit
from submitkit.draft.spec import Spec

SMALL_INPUTS = 20
REACH = 12  # the worst cases are tried at sizes so far above their least
MOST_DRAWS = 300_000  # for all the small inputs: a fraction of a second


class Spent(Exception):
    """The draws are used up."""


class Thrifty(random.Random):
    draws = MOST_DRAWS

    def getrandbits(self, k: int) -> int:
        self.draws -= 1
        if self.draws < 0:
            raise Spent
        return super().getrandbits(k)


def made(spec: Spec) -> Iterator[str]:
    """The source that is run is the kit's own, written from the Spec alone."""
    checker: dict[str, Any] = {}
    exec(emit(spec), checker)
    make, rng = checker["make"], Thrifty(1)

    def smaller(leaning: object, _: object, *more: object) -> Any:
        return make(leaning, lambda low, high: min(high, low + REACH), *more)

    for number in range(SMALL_INPUTS):
        yield _as_text(checker["generate"](rng, 1 + number % 10))
    checker["make"] = smaller
    yield from map(_as_text, checker["largest"](rng))


def _as_text(given: Any) -> str:
    return given if isinstance(given, str) else "\n".join(map(json.dumps, given))


def works(spec: Spec) -> bool:
    count = 0
    try:
        for text in made(spec):
            if not obeys(spec, text):
                return False
            count += 1
    except Spent:  # even its smallest inputs are large
        return count > 0
    except Exception:  # an empty range, a division by zero, or no luck
        return False
    return count > SMALL_INPUTS
