"""An entry of the catalogue, as two sources: the checker that the user gets, and the answer."""

import ast
import re
from functools import cached_property
from pathlib import Path

from submitkit.judges import named, of_url
from submitkit.judges.boj import BOJ
from submitkit.judges.judge import Judge
from submitkit.judges.page import Page
from submitkit.judges.programmers import PROGRAMMERS
from submitkit.problem.problem import Problem

FOLDER = Path(__file__).parents[1] / "catalogue"
CHECKER_PARTS = {"describe", "accept", "MAX_SIZE", "ANSWER_MAX"}
# A line such as `BOJ = 1260` ties a checker to the answer, which stays in the kit.
JUDGES = {"LESSON": PROGRAMMERS, "BOJ": BOJ}
TIE = "{} = {}  # The kit has the answer to this problem, and compares yours with it."


class Entry:
    def __init__(self, path: Path) -> None:
        """The file has the problem's usual name, such as boj1260."""
        self.name, self._text = path.stem, path.read_text("utf-8")
        [(self._tie, self.judge)] = (
            (tie, judge) for tie, judge in JUDGES.items() if self.name.startswith(judge.prefix)
        )
        self.number = self.name.removeprefix(self.judge.prefix)

    @property
    def has_efficiency_test(self) -> bool:
        return "\nEFFICIENCY_TEST = True" in self._text

    @property
    def unnoticed(self) -> list[str]:
        """Return the verdicts that accepted solutions are known to get on legal inputs."""
        return "".join(re.findall(r'(?m)^UNNOTICED = "(.*)"', self._text)).split()

    @property
    def parameters(self) -> list[str]:
        functions = (one for one in ast.parse(self._text).body if isinstance(one, ast.FunctionDef))
        return [one.arg for f in functions if f.name == "solution" for one in f.args.args]

    @property
    def is_called(self) -> bool:
        """Check whether the judge calls a function. Otherwise the answer takes the input's text."""
        return self.parameters != ["stdin"]

    @cached_property
    def checker(self) -> str:
        return self._part(CHECKER_PARTS, TIE.format(self._tie, self.number))

    @cached_property
    def answer(self) -> str:
        """Return the answer, as a checker that has only a `slow`."""
        return self._part({"solution"}) + "\n\nslow = solution\n"

    def _part(self, wanted: set[str], line: str = "") -> str:
        """Return what those names need of the file, with that line after the imports."""
        body = ast.parse(self._text).body[1:]  # The docstring is only the title.
        needed = _needed(body, wanted)
        lines = self._text.split("\n")
        imports, constants, functions = list[str](), list[str](), list[str]()
        for node in body:
            if isinstance(node, ast.ImportFrom | ast.Import):
                node.names = [name for name in node.names if name.name in needed - {"X"}]
                imports += [ast.unparse(node)] if node.names else []
            elif _defined(node) & needed:
                decorators = getattr(node, "decorator_list", [])
                first = min(one.lineno for one in [node, *decorators]) - 1
                while lines[first - 1].startswith("#"):
                    first -= 1
                is_constant = isinstance(node, ast.Assign | ast.AnnAssign)
                text = "\n".join(lines[first : node.end_lineno])
                (constants if is_constant else functions).append(text)
        head = "\n\n".join(filter(None, ["\n".join(imports), line, "\n".join(constants)]))
        # A stored checker must not depend on where the kit keeps its `X`.
        return re.sub(r"\bx: X\b", "x", "\n\n\n".join(filter(None, [head, *functions]))) + "\n"


def _defined(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    names = (name for name in ast.walk(node) if isinstance(name, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _needed(body: list[ast.stmt], names: set[str]) -> set[str]:
    """Return those names, and all that their definitions use, at any remove."""
    parts = (part for node in body if _defined(node) & names for part in ast.walk(node))
    used = {part.id for part in parts if isinstance(part, ast.Name)}
    return names if used <= names else _needed(body, names | used)


def entry_numbered(judge: Judge, number: str) -> Entry | None:
    path = FOLDER / judge.name.lower() / f"{judge.prefix}{number}.py"
    return Entry(path) if re.fullmatch("[0-9]{1,9}", number) and path.is_file() else None


def entry_of_page(page: Page) -> Entry | None:
    judge = PROGRAMMERS if page.signature else named(page.judge) or of_url(page.url)
    return entry_numbered(judge, page.id) if judge else None


def entry_for(problem: Problem, page: Page | None = None) -> Entry | None:
    """Find an entry by the page's number, or else by that in the solution's address or name."""
    if page and page.id:
        return entry_of_page(page)
    judge = problem.judge
    number = judge.id_in_url(problem.header.url) or judge.id_in_name(problem.name)
    return entry_numbered(judge, number or "")


def entry_named_in(checker: str) -> Entry | None:
    """Return the entry that a checker's text is tied to."""
    tie = re.search(rf"(?m)^({'|'.join(JUDGES)}) = ([0-9]+)\b", checker)
    return entry_numbered(JUDGES[tie[1]], tie[2]) if tie else None


def all_entries() -> list[Entry]:
    return [Entry(path) for path in sorted(FOLDER.glob("*/*.py"))]
