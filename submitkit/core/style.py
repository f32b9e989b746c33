"""How a problem's input is given and its answer taken: standard input, a call, or a dialogue.

Whatever differs between them is asked of a Style.
"""

import json
import re
from itertools import chain
from typing import Any, NoReturn

from submitkit.core.results import ACCEPTED, Diagnosis, Verdict
from submitkit.core.rule import Rule
from submitkit.errors import KitError
from submitkit.translation import tr, translatable

JSON_NESTING = 200


class Style:
    """The style of standard input, where inputs and answers are plain text."""

    name = "stdin"
    is_called = False  # the judge imports the file, so its `__main__` block does not run
    has_answers = True  # an .out beside each .in
    needs: tuple[str, ...] = ()  # the checker's functions without which nothing can be judged
    takes: tuple[str, ...] = "describe", "generate", "slow", "accept", "largest", "legal"
    sample_files = translatable("sample-1.in and sample-1.out")

    def example(self, parameters: list[str]) -> list[str]:
        """Return the body of a `describe`, for a checker's template."""
        return ["n = x.size(1, 100_000)", "x.line()", "x.ints(n, 1, 10**9)"]

    def checker_parameters(self, parameters: list[str]) -> list[str]:
        """Return the parameters of the checker's `slow`, given those of the solution."""
        return ["text"]

    def read_input(self, text: str, name: str) -> bytes:
        """Return what a process is given, from the text of the file `name`."""
        return text.encode()

    def read_answer(self, text: str, name: str) -> bytes:
        return text.encode()

    def arguments(self, given: bytes) -> int:
        """Count the values that an input consists of.

        All inputs of a problem must agree in that.
        """
        return 1

    def meaning(self, text: str) -> str:
        """Return an input without the white space that does not count."""
        return "\n".join(line.rstrip() for line in text.rstrip().split("\n"))

    def compare(self, answer: bytes, expected: bytes, rule: Rule) -> Diagnosis:
        return rule.of_texts(answer, expected).diagnosis


class FunctionStyle(Style):
    """The style in which an input is one JSON argument a line, and an answer is a JSON result."""

    name = "function"
    is_called = True

    def example(self, parameters: list[str]) -> list[str]:
        return [f"x.ints((1, 100_000), 1, 10**9)  # {name}" for name in parameters or ["a"]]

    def checker_parameters(self, parameters: list[str]) -> list[str]:
        return parameters or ["*arguments"]

    def read_input(self, text: str, name: str) -> bytes:
        lines = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
        for number, line in lines.items():
            _read_json(
                line, name + tr(", line {line}", line=number), tr("Write one JSON argument a line")
            )
        return "".join(line + "\n" for line in lines.values()).encode()

    def read_answer(self, text: str, name: str) -> bytes:
        return (
            json.dumps(_read_json(text, name, tr("Write the result as one JSON value"))).encode()
            + b"\n"
        )

    def arguments(self, given: bytes) -> int:
        return given.count(b"\n")

    def meaning(self, text: str) -> str:
        return json.dumps([json.loads(line) for line in text.split("\n") if line.strip()])

    def compare(self, answer: bytes, expected: bytes, rule: Rule) -> Diagnosis:
        try:
            is_same = rule.same_value(json.loads(answer), json.loads(expected))
        except (ValueError, RecursionError):
            is_same = False
        return ACCEPTED if is_same else Diagnosis(Verdict.WA)


class InteractiveStyle(Style):
    """The style in which an input is the judge's hidden data, and every answer is empty."""

    name = "interactive"
    has_answers, needs = False, ("interact",)
    takes = "describe", "generate", "interact", "largest", "legal"
    sample_files = translatable("sample-1.in, with the judge's hidden data")


STDIN, FUNCTION, INTERACTIVE = Style(), FunctionStyle(), InteractiveStyle()
STYLES = {style.name: style for style in (STDIN, FUNCTION, INTERACTIVE)}


def _read_json(text: str, name: str, advice: str) -> Any:
    def refuse(constant: str) -> NoReturn:
        raise ValueError(tr("{constant} is no JSON number", constant=constant))

    try:
        value = json.loads(text, parse_constant=refuse)
        level = [value]
        for _ in range(JSON_NESTING + 1):
            nests = [v.values() if type(v) is dict else v for v in level if type(v) in (list, dict)]
            if not nests:
                return value
            level = list(chain.from_iterable(nests))
    except RecursionError:
        pass
    except ValueError as error:
        cause = re.sub(r"line 1 (column \d+).*", r"\1", str(error))
        raise KitError(
            tr(
                "{name}: not JSON ({cause}). {advice}. Strings take double quotes. Or, if the"
                " solution reads standard input, add `Style: stdin` to its header",
                name=name,
                cause=cause,
                advice=advice,
            )
        ) from None
    raise too_deep(name)


def too_deep(name: str) -> KitError:
    return KitError(
        tr("{name}: nested deeper than the limit of {most} levels", name=name, most=JSON_NESTING)
    )
