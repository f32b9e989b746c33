"""The worker of a checker that has a `describe`, which stands in for `generate` and `largest`."""

import ast
import contextlib
from collections.abc import Iterator
from typing import Any

from submitkit.describe.description import Description, WorstCase
from submitkit.describe.drawing import Drawing, NoRoom
from submitkit.describe.mixes import Mix
from submitkit.describe.readers import Refused
from submitkit.describe.rewriting import rewritten, variables_by_line
from submitkit.describe.worker import LARGE, CheckerModule, Largest, stop_at
from submitkit.process import inside
from submitkit.process.wire import Stop, Wire
from submitkit.translation import tr

MOST_DROPPED = 2000  # Give up after this many random inputs, if every one of them is dropped.


class Described(CheckerModule):
    def __init__(self, is_hacked: bool, **options: Any) -> None:
        self.variables: dict[int, list[str]] = {}
        super().__init__(**options)
        describe = self.names.get("describe", print)
        self.description = Description(describe, self.is_called, self.variables, is_hacked)
        self.is_hacked, self.drops_left = is_hacked, MOST_DROPPED
        self.maker = "generate" if callable(self.names.get("generate")) else "describe"

    def load(self, text: str) -> None:
        tree = rewritten(ast.parse(text, self.path))
        self.variables = variables_by_line(tree)
        exec(compile(tree, self.path, "exec", dont_inherit=True), self.names)

    def cause_of(self, error: BaseException) -> str:
        is_ours = isinstance(error, (Refused, NoRoom))
        return str(error)[:300] if is_ours else super().cause_of(error)

    def misfit(self, given: bytes) -> tuple[int, str, bool] | None:
        """Check an input against the description, and return None if it fits.

        Otherwise return the line that is refused, the reason, and whether an `assert` refused it.
        """
        try:
            limit = "misfit" if len(given) > LARGE else ""
            self.guard(
                "describe", self.description.read, self.values.whole(given), seconds_of=limit
            )
        except Stop as stop:
            error = stop.__cause__
            if not isinstance(error, AssertionError):
                raise
            return self.description.place, self.refusal(error), not isinstance(error, Refused)
        return None

    def test_cases(self, given: bytes) -> Any:
        with contextlib.suppress(Stop):  # A draft may refuse a sample.
            return self.guard("describe", self.description.test_cases, self.values.whole(given))
        return None

    def small(self, size: int) -> Any:
        if self.maker == "generate":
            return super().small(size)
        rng = self.rng
        chooser = Drawing(rng, size, lambda: rng.is_random or len(rng.taken) < len(rng.prefix))
        try:
            given = self.guard("describe", self.description.make, chooser)
        except Stop as stop:
            error = stop.__cause__
            if not isinstance(error, AssertionError):
                raise
            if rng.is_random and not rng.prefix:
                self.drops_left -= 1
            if not self.drops_left:
                sentence = tr(
                    "`describe` dropped all of {count:,} inputs that it made: {cause}",
                    count=MOST_DROPPED,
                    cause=self.refusal(error),
                )
                raise stop_at(0, sentence) from None
            return self.DROPPED
        self.drops_left = -1  # One input has been made, so the count never reaches zero.
        return given

    def largest_inputs(self) -> Iterator[Largest]:
        has_own = callable(self.names.get("largest"))
        if has_own:
            yield from super().largest_inputs()
        largest = self.description.largest()
        try:
            while found := self.guard("describe", next, largest, None, seconds_of="largest"):
                yield self._sendable(found)
        except Stop as stop:
            error = stop.__cause__
            if isinstance(error, OverflowError):
                sentence = tr("`describe` asks for too large an input: {cause}", cause=error)
                raise stop_at(self.line_of(error), sentence) from None
            if not isinstance(error, AssertionError):
                raise
            if not has_own:
                sentence = tr(
                    "`describe` dropped every large input that it made: {cause}; put that rule"
                    " into the bounds of the `x` calls, or add a `largest` of your own",
                    cause=self.refusal(error),
                )
                raise stop_at(0, sentence) from None

    def _sendable(self, case: WorstCase) -> Largest:
        given = self.encoded("describe", self.values.as_input, case.given)
        return given, case.title, (case.mix.settings, case.mix.title), case.is_cut

    def worst(
        self, request: tuple[tuple[tuple[str, ...], str], float, int]
    ) -> tuple[Largest, int, float] | None:
        """Make a mix, given its highest size and its most values, or return None if that fails.

        Return its count of values too, and the seconds that it has taken.
        """
        (mix, *limits), began = request, inside.call_clock()
        with contextlib.suppress(Stop):
            make = self.description.worst
            made = self.guard("describe", make, Mix(*mix), *limits, seconds_of="largest")
            return made and (self._sendable(made), made.values, inside.call_clock() - began)
        return None

    def outline(self, _: None) -> tuple[int, list[Any], list[list[str]]]:
        """Return the description's highest size, its named cases and each call's settings."""
        mixes = self.guard("describe", lambda: self.description.mixes)
        top = int(max(self.description.dry_run.sizes.values(), default=0))
        return top, list(map(tuple, self.description.named)), mixes.choices(self.is_hacked)


def main(descriptors: list[int], **options: Any) -> None:
    wire, checker = Wire(descriptors), Described(**options)
    more = {name: getattr(checker, name) for name in ("misfit", "test_cases", "worst", "outline")}
    wire.serve({**checker.verbs(), **more})
