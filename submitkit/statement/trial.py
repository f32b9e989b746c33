"""Trying a checker before it is offered, since some relations leave no way to draw an input."""

import json
import random
import time
from collections.abc import Iterator
from typing import Any

from submitkit.draft.check import obeys
from submitkit.draft.emit import emit
from submitkit.draft.spec import Spec

SMALL_INPUTS, REACH = 20, 12  # the worst cases are tried at sizes so far above their least
SECONDS = 1


def made(spec: Spec) -> Iterator[str]:
    """The source is the kit's own, written from the Spec alone."""
    checker: dict[str, Any] = {}
    exec(emit(spec), checker)
    make = checker["make"]

    def smaller(rng: object, _: object, *more: object) -> Any:
        return make(rng, lambda low, high: min(high, low + REACH), *more)

    small = (checker["generate"](random.Random(n), 1 + n % 10) for n in range(SMALL_INPUTS))
    yield from map(_as_text, small)
    checker["make"] = smaller
    yield from map(_as_text, checker["largest"](random.Random(1)))


def _as_text(given: Any) -> str:
    return given if isinstance(given, str) else "\n".join(map(json.dumps, given))


def works(spec: Spec) -> bool:
    deadline, count = time.monotonic() + SECONDS, 0
    try:
        for count, text in enumerate(made(spec), 1):
            if not obeys(spec, text):
                return False
            if time.monotonic() > deadline:
                return count > 0
    except Exception:  # an empty range, a division by zero, or no luck
        return False
    return count > SMALL_INPUTS
