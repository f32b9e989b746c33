"""A checker's `generate`, as the search wants it."""

import math
import re
from collections.abc import Iterable

from submitkit.guest.checker import CALL_SECONDS
from submitkit.process.worker import Stopped
from submitkit.run.checker import Checker, blame
from submitkit.search.inputs import Input, Request

MOST_NUMBERS = 200
# As Python and C++ write them: 1_000, 1'000, 1e9, 2 * 10**5, 1 << 30, 10**9 + 7.
NUMBER = re.compile(
    r"(?<![\w.])(?:(\d{1,9}) *\* *(?=10 *\*\*))?(\d{1,30})(?: *(e|\*\*|<<) *(\d\d?))?"
    r"\)?(?: *([-+] *\d{1,3})\b)?",
    re.I,
)


class CheckerGenerator:
    """`rules` is the user's own checker, whose `legal` holds for a draft too."""

    def __init__(self, checker: Checker, rules: Checker, seed: int, numbers: list[int]) -> None:
        self._checker, self._rules, self._worker = checker, rules, checker.spawn(seed, numbers)
        self.close, self.ceiling = self._worker.close, math.inf

    def send(self, requests: list[Request], deadline: float) -> None:
        self._worker.send("generate", [(*one, self.ceiling) for one in requests], deadline)

    def receive(self) -> list[Input]:
        replies = self._worker.receive(CALL_SECONDS + 1)
        if replies and isinstance(replies[-1], Stopped):
            raise self._checker.fault(str(blame(self._checker.name, "generate", replies[-1])))
        texts = [text for text, _, _ in replies if text is not None]
        for given in texts[:1]:
            self._checker.check_arguments("generate", given)
        refused = self._rules.refused(texts)
        return [
            Input(None, recipe, bounds, is_illegal=True)
            if text in refused
            else Input(text, recipe, bounds)
            for text, recipe, bounds in replies
        ]


def numbers_in(sources: Iterable[str]) -> list[int]:
    found: dict[int, None] = {}
    for source in sources:
        plain = re.sub(r"(?<=\d)[_'](?=\d)|(?<=\d)(LL|ULL|L|U)\b", "", source, flags=re.I)
        for times, digits, symbol, power, plus in NUMBER.findall(plain):
            base, power = int(digits), int(power or 0)
            powers = {"": base, "e": base * 10**power, "**": base**power, "<<": base << power}
            number = int(times or 1) * powers[symbol.lower()]
            found |= dict.fromkeys([number, number + int(plus.replace(" ", "") or 0)])
    return [number for number in found if 2 < number < 10**40][:MOST_NUMBERS]
