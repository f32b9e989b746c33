"""The .in and .out pairs in a problem's folder."""

import contextlib
import itertools
import json
import os
import re
from pathlib import Path
from typing import Any, NoReturn

from submitkit.errors import KitError
from submitkit.files import create, decode, read_bytes, shown, with_last_newline
from submitkit.problem.verdict import Case

MEGABYTES = 64
NESTING = 200


def read_samples(folder: Path, is_function: bool) -> list[Case]:
    cases = []
    for path in _inputs(folder):
        answer = path.with_suffix(".OUT" if path.suffix == ".IN" else ".out")
        if not os.path.lexists(answer):
            raise KitError(f"{shown(path)} has no answer; write {shown(answer)} or remove it")
        given, expected = _read(path), _read(answer)
        if is_function:
            given, expected = _arguments(given, shown(path)), _result(expected, shown(answer))
        cases.append(Case(path.stem, given.encode(), expected.encode()))
    if is_function:
        _check_counts(cases, folder)
    return cases


def lone_answers(folder: Path) -> list[Path]:
    """Each .out without its .in: perhaps a sample that the user believes is being run."""
    answers = sorted(folder.glob("[!.]*.out"))
    return [path for path in answers if not path.with_suffix(".in").exists()]


def save(folder: Path, kind: str, given: bytes, expected: bytes) -> Path:
    """Write the pair as the next `kind`-N, and return its .in."""
    names = os.listdir(folder) if folder.is_dir() else []
    taken = (re.fullmatch(rf"{kind}-(\d+)\.(in|out)", name) for name in names)
    path = folder / f"{kind}-{max((int(match[1]) for match in taken if match), default=0) + 1}.in"
    create(path.with_suffix(".out"), expected)  # first, since an .in alone would stop `test`
    create(path, given)
    return path


def meaning(text: str, is_function: bool) -> str:
    """An input without the white space that does not count."""
    lines = [line.rstrip() for line in text.rstrip().split("\n")]
    return json.dumps([json.loads(line) for line in lines if line] if is_function else lines)


def by_input(folder: Path, is_function: bool) -> dict[str, Path]:
    """The .in files, by their `meaning`."""
    found = {}
    for path in _inputs(folder):
        with contextlib.suppress(KitError, ValueError, RecursionError):  # `test` says what is wrong
            found[meaning(_read(path), is_function)] = path
    return found


def _inputs(folder: Path) -> list[Path]:
    def natural(path: Path) -> list[str]:
        return [
            part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.stem)
        ]

    paths = folder.iterdir() if folder.is_dir() else ()
    inputs = (p for p in paths if p.suffix in (".in", ".IN") and not p.name.startswith("."))
    return sorted((path for path in inputs if not path.is_dir()), key=natural)


def _read(path: Path) -> str:
    return with_last_newline(decode(read_bytes(path, MEGABYTES), shown(path)))


def _arguments(text: str, name: str) -> str:
    lines = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    for number, line in lines.items():
        _json(line, f"{name}, line {number}", "one JSON argument a line")
    return "".join(line + "\n" for line in lines.values())


def _result(text: str, name: str) -> str:
    return json.dumps(_json(text, name, "the result as one JSON value")) + "\n"


def _json(text: str, name: str, wanted: str) -> Any:
    def refuse(constant: str) -> NoReturn:
        raise ValueError(f"{constant} is no JSON number")

    try:
        value = json.loads(text, parse_constant=refuse)
        level = [value]
        for _ in range(NESTING + 1):
            nests = [v.values() if type(v) is dict else v for v in level if type(v) in (list, dict)]
            if not nests:
                return value
            level = [*itertools.chain.from_iterable(nests)]
    except RecursionError:
        pass
    except ValueError as error:
        cause = re.sub(r"line 1 (column \d+).*", r"\1", str(error))
        raise KitError(
            f"{name}: not JSON ({cause}). Write {wanted}, with strings in double quotes;"
            " or, if the solution reads standard input, add `Style: stdin` to its docstring"
        ) from None
    raise KitError(f"{name}: nested deeper than the limit of {NESTING} levels")


def _check_counts(cases: list[Case], folder: Path) -> None:
    counts = {case.input.count(b"\n"): case.name for case in reversed(cases)}
    if len(counts) > 1:
        listed = ", ".join(f"{name}.in has {count}" for count, name in sorted(counts.items()))
        raise KitError(
            f"{shown(folder)}: the samples differ in their number of arguments ({listed});"
            " write one JSON argument a line"
        )
