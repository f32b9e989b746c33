"""The generator as it is being written: its names, its constants, and the sizes it draws first."""

import builtins
import keyword
from collections import defaultdict
from itertools import chain, count

from submitkit.draft.shape import Count, Form, Reading, Variable

RESERVED = """
    rng count size lines text make case cases generate largest unique graph tree word
    i j row mark edge cells
"""
LARGEST_SIZE = 10  # small inputs show most bugs, and any reference can answer them
# Over how many values a relation must hold to be kept: by a careful draft, and by a bold one.
EVIDENCE = {False: 5, True: 14}


def literal(value: object) -> str:
    """A sample's text reaches the source only through this."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    text = repr(value)
    return text.replace("'", '"') if text.count("'") == 2 and '"' not in text else text


class Sheet:
    def __init__(self, reading: Reading, is_bold: bool) -> None:
        self.reading, self.records, self.is_bold = reading, reading.records, is_bold
        self.evidence = EVIDENCE[is_bold]
        self.constants: list[str] = []
        self.helpers: list[str] = []
        self.rules: dict[str, list[str]] = defaultdict(list)  # the invariants kept, in words
        self._taken = {*RESERVED.split(), *keyword.kwlist, *dir(builtins)}
        self.arguments = {part: self.name(name) for part, name in (reading.arguments or {}).items()}
        self._names: dict[Variable, str] = {}
        self.variables = {  # those that are whole numbers, with their value in each record
            Variable(index, field): [int(value) for value in values]
            for index, part in enumerate(reading.shape.parts)
            if part.form is Form.FIELDS and part.rows is None
            for field, values in enumerate(zip(*(record[index][0] for record in self.records)))
            if all(type(value) is int for value in values)
        }
        # A size counts or bounds something, so it is drawn first and grows with `size`.
        self.sizes = sorted(reading.shape.counters())
        for variable in self.variables if reading.arguments is None else self.sizes:
            self.name_of(variable)
        self.least: dict[Variable, int] = defaultdict(int)
        self.most: dict[Variable, int] = defaultdict(lambda: 10**9)
        self.floors: dict[Variable, str] = {}  # expressions in other sizes
        self.caps: dict[Variable, list[str]] = defaultdict(list)
        self.capping: set[Variable] = set()  # those that such expressions use
        self.vertices: dict[Variable, int] = {}  # sizes that count vertices → the first's number
        self.sides: list[Variable] = []  # of a grid
        self.digit_strings: set[Variable] = set()  # variables that are text after all
        self.word_lists: dict[str, list[set[str]]] = {}  # by name, the words in each record
        self.lists = [  # every list of the samples, whether it runs across or down
            [value for line in record[index] for value in line]
            for index, part in enumerate(reading.shape.parts)
            if (part.form, part.rows) == (Form.ROW, None)
            or (part.rows and part.width == Count(plus=1))
            for record in self.records
        ]

    def name(self, *wishes: str) -> str:
        """The first that is free."""
        names = chain(wishes, (f"{wishes[0]}{number}" for number in count(2)))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name

    def name_of(self, variable: Variable) -> str:
        if variable not in self._names:
            is_word = variable not in self.variables
            wishes = (
                "stuw"
                if is_word
                else "nmkq"
                if variable in self.sizes or not variable.part
                else "xyzp"
            )
            self._names[variable] = self.arguments.get(variable.part) or self.name(*wishes)
        return self._names[variable]

    def size(self, variable: Variable, least: int = 0) -> str:
        """Its name, now that something depends on it."""
        if variable not in self.sizes:
            self.sizes.append(variable)
        self.least[variable] = max(self.least[variable], least)
        return self.name_of(variable)

    def spelled(self, number: Count) -> str:
        factors = [str(number.times)] if number.times > 1 else []
        factors += [self.size(variable, -number.plus) for variable in number.variables]
        if not factors:
            return str(number.plus)
        sign = f" {'+' if number.plus > 0 else '-'} {abs(number.plus)}" if number.plus else ""
        return " * ".join(factors) + sign

    def cap(self, number: Count, by: Variable, most: str) -> bool:
        """Keep a count at or under an expression in another size, if that can be done."""
        match number:
            case Count((variable,), 1, 0) if variable != by:
                if variable not in self.capping and by not in self.caps:
                    self.caps[variable].append(most)
                    self.capping.add(by)
                    return True
        return False

    def limit(self, number: Count, most: int) -> bool:
        """Keep a count at or under a number, if that can be done."""
        match number:
            case Count((), _, plus):
                return plus <= most
            case Count((variable,), 1, plus) if most - plus >= 3:
                self.most[variable] = min(self.most[variable], most - plus)
                return True
        return False

    def constant(self, name: str, value: object) -> str:
        name = self.name(name.upper())
        self.constants.append(f"{name} = {literal(value)}")
        return name

    def bounds(
        self, name: str, low: float, high: float, seen: list[int] | list[float]
    ) -> list[str]:
        stem = self.name(name.upper())
        first, last = f"{stem}_MIN", f"{stem}_MAX"
        self._taken |= {first, last}
        span = f"{min(seen)} to {max(seen)}" if min(seen) < max(seen) else min(seen)
        self.constants.append(f"{first}, {last} = {low}, {high}  # in the samples: {span}")
        return [first, last]

    def size_range(self, seen: list[int]) -> tuple[int, int]:
        """A careful draft stays near the samples: many problems forbid a size of 1 or 2."""
        least = min(seen)
        is_floor = seen.count(least) > 1 and least <= 5 < max(seen)  # several samples stop there
        low = min(least, 1 if self.is_bold else 5 if is_floor else 3)
        return low, min(LARGEST_SIZE, max(6, 2 * max(seen)))

    def length(self, name: str, seen: list[int], most: int | str | None = None) -> str:
        """An expression for a count that the input does not state beforehand."""
        low, high = self.size_range(seen)
        high = min(high, most) if isinstance(most, int) else high
        first, last = self.bounds(name, low, high, seen)
        return f"count({first}, {f'min({last}, {most})' if isinstance(most, str) else last})"

    def keep(self, name: str, rule: str, holds: bool = True) -> None:
        if holds:
            self.rules[name].append(rule)

    def use(self, helper: str) -> str:
        if helper not in self.helpers:
            self.helpers.append(helper)
        return helper
