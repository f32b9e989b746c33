"""Trying a checker before it is offered. Only source that the kit has written is run here."""

import ast
import contextlib
from typing import Any

from submitkit.core.values import JsonValues
from submitkit.describe.description import Description
from submitkit.describe.drawing import Drawing
from submitkit.describe.rewriting import rewritten
from submitkit.draft.refusal import NO_INPUTS, Unread, require
from submitkit.search.choices import Choices, Overrun
from submitkit.translation import translatable

LONGEST = 30_000  # Past this many characters, a checker is no description but a copy.
TRIES, ENOUGH = 200, 12  # Of TRIES small inputs that are drawn, ENOUGH must not be dropped.
MOST_DRAWS = 20_000  # for one small input
WORST_CASE_SIZE = 30  # The worst cases are tried at sizes up to this.


def load(source: str, is_called: bool) -> Description:
    require(len(source) <= LONGEST, translatable("the checker would be too long"))
    names: dict[str, Any] = {}
    exec(compile(rewritten(ast.parse(source)), "draft", "exec"), names)
    return Description(names["describe"], is_called)


def reads(description: Description, text: str) -> bool:
    try:
        description.read(JsonValues().arguments(text.encode()) if description.is_called else text)
    except (AssertionError, ArithmeticError):
        return False
    return True


def try_out(description: Description) -> None:
    """Raise Unread if the relations leave no way to draw an input, or only a lucky one."""
    rng, made = Choices(1), 0
    try:
        for number in range(TRIES):
            rng.start((), True, MOST_DRAWS)
            with contextlib.suppress(AssertionError):
                with contextlib.suppress(Overrun):  # Even its smallest inputs may be large.
                    description.make(Drawing(rng, 1 + number % 10))
                if (made := made + 1) == ENOUGH:
                    break
        require(made == ENOUGH, NO_INPUTS)
        next(description.largest(most=WORST_CASE_SIZE))
    except (AssertionError, ArithmeticError):
        raise Unread(NO_INPUTS) from None
