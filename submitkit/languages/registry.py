"""The languages that the kit knows, and which of them a file is in."""

import os
from importlib import import_module
from pathlib import Path

from submitkit.errors import KitError
from submitkit.languages import FOLDERS
from submitkit.languages.language import Language, Role, Solution, Source, Task
from submitkit.languages.program import Program
from submitkit.process import kit
from submitkit.translation import tr

MODULES = [import_module(f"submitkit.languages.{folder}.language") for folder in FOLDERS]
LANGUAGES: list[Language] = [language for module in MODULES for language in module.LANGUAGES]
SOURCES = {ending: language.source for language in LANGUAGES for ending in language.endings}
SOLUTIONS = {ending: kind for ending, kind in SOURCES.items() if issubclass(kind, Solution)}
# The languages that a new solution may be in, by their names. The first is the usual one.
WRITABLE = {one.name: one for one in LANGUAGES if one.endings[0] in SOLUTIONS}
USUAL_ENDING = LANGUAGES[0].endings[0]


def read_solution(path: Path) -> Solution:
    return SOLUTIONS[path.suffix](path, Role.SOLUTION)


def read_source(path: Path, role: Role) -> Source:
    return SOURCES[path.suffix.lower()](path, role)


class Command(Source):
    """Any program, in the place of a source."""

    text, defines_solution = "", False

    def __init__(self, name: str, words: list[str]) -> None:
        self.name, self._words = name, words

    def build(self, task: Task) -> Program:
        return Program(task, self._words)

    def is_copy_of(self, solution: Solution) -> bool:
        return os.path.realpath(solution.path) in map(os.path.realpath, self._words)


def source_named(option: str, given: str, role: Role, is_called: bool) -> Source:
    """Return the source or the command that an option such as --against names."""
    path = Path(os.path.abspath(os.path.expanduser(given)))
    # `python3 other.py` ends like a source, and is a command.
    if path.suffix.lower() not in SOURCES or (" " in given and not os.path.exists(path)):
        return Command(f"{option} {given}", _words(option, given))
    source = read_source(path, role)
    names_its_interpreter = "/" in given and source.text.startswith("#!") and kit.can_execute(path)
    if (
        names_its_interpreter
        and role is Role.REFERENCE
        and not (is_called and source.defines_solution)
    ):
        return Command(source.name, [str(path)])
    return source


def _words(option: str, line: str) -> list[str]:
    if os.path.isfile(line):
        return [os.path.abspath(line)]
    try:
        words = kit.split_line(line)
    except ValueError:
        cause = tr("a quotation is not closed, or the command ends with a backslash")
        raise KitError(f"{option} {line}: {cause}") from None
    if not words:
        raise KitError(
            tr("{option} needs a source or a command, such as `{option} other.cpp`", option=option)
        )
    return words
