"""What a checker's text says before it is run. A checker is always Python."""

import ast
import re

from submitkit.describe.worker import FUNCTIONS
from submitkit.languages.python.source import ParsedSource, identifiers

CALLS = "int|size|ints|decimal|clock|word|words|text|texts|pick|rows|items|tree|edges|grid|string"
# With these modules alone, and without these names, a checker can learn nothing from outside.
PURE_MODULES = """
    __future__ array bisect collections copy dataclasses decimal fractions functools heapq
    itertools json math operator random re string typing
"""
WAYS_OUT = {"open", "input", "eval", "exec", "getattr", "globals", "vars", "SystemRandom"}


class CheckerSource(ParsedSource):
    @property
    def definitions(self) -> dict[str, bool]:
        """Return each name that the file defines, and whether it is a function's."""
        names = {}
        for node in self.tree.body:
            match node:
                case ast.FunctionDef(name) | ast.Assign([ast.Name(name)], ast.Lambda()):
                    names[name] = True
                case ast.Assign([ast.Name(name)]):
                    names[name] = False
        return names

    @property
    def has_describe(self) -> bool:
        """Tell a `describe` from a helper of that name, which is called or describes nothing."""
        if "describe" in self.loaded or len(parameters := self.parameters_of("describe")) != 1:
            return False
        makes_a_call = re.search(rf"\b{parameters[0]}\.({CALLS})\([^)]", self.text)
        return bool(makes_a_call) or self.definitions.keys().isdisjoint(FUNCTIONS)

    def means_legal(self, parameters: list[str]) -> bool:
        """Tell a `legal` from a brute force's helper of that name, such as legal(row, column)."""
        return "legal" not in self.loaded or self.parameters_of("legal") == parameters

    @property
    def is_self_contained(self) -> bool:
        """Check whether its text and the kit's own code alone decide what it makes."""
        names = identifiers([self.tree])
        is_pure = {name.partition(".")[0] for name in self.imports} <= set(PURE_MODULES.split())
        return is_pure and not names & WAYS_OUT and not any(name.startswith("__") for name in names)
