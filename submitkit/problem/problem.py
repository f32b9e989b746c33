"""A problem: the solution, the samples and the checker that share one name in a workspace."""

import difflib
from dataclasses import dataclass
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path

from submitkit import judges
from submitkit.errors import KitError
from submitkit.files import decode, read_bytes, shown
from submitkit.problem.header import Header, defines_solution, parse, read_header
from submitkit.problem.samples import read_samples
from submitkit.problem.verdict import Case, Rule

SOURCE_MEGABYTES = 4
PARTS = "solutions", "samples", "tests"


@dataclass(frozen=True)
class Problem:
    root: Path
    path: Path
    source: str
    needs_decoding: bool  # Python itself could not read the file: CP949, UTF-16
    header: Header
    style: str  # "stdin" or "function"
    python: tuple[int, int] | None  # the judge's version, where it is known

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def is_function(self) -> bool:
        return self.style == "function"

    @property
    def folder(self) -> Path:
        return self.root / "samples" / self.name

    @property
    def checker(self) -> Path:
        return self.root / "tests" / "checkers" / f"{self.name}.py"

    @cached_property
    def rule(self) -> Rule:
        return Rule(self.is_function, self.header.tolerance)

    @cached_property
    def samples(self) -> list[Case]:
        return read_samples(self.folder, self.is_function)


def workspace(start: Path | None = None) -> Path:
    """The folder with solutions/ that `start` is, or is a part of; else the current one."""
    start = start or Path.cwd()
    above = (part.parent for part in (start, *start.parents) if part.name in PARTS)
    return next((root for root in (start, *above) if (root / "solutions").is_dir()), Path.cwd())


def all_solutions() -> list[Path]:
    paths = sorted((workspace() / "solutions").glob("*.py"))
    paths = [path for path in paths if not path.name.startswith((".", "__"))]
    if not paths:
        raise KitError("no solutions/NAME.py here; start one with `submitkit new URL`")
    return paths


def find_solution(name: str) -> Path:
    """The file that a name, or a path to a solution, its samples or its checker, stands for."""
    given = Path(name).absolute()
    is_file = given.suffix == ".py" and given.parent.name != "checkers"
    if is_file and given.is_file():
        return given.parent.resolve() / given.name
    stem = given.name.removesuffix(".py")
    root = workspace(given.parent.resolve())
    path = root / "solutions" / f"{stem}.py"
    if path.exists() and not (is_file and "/" in name):
        return path
    names = [path.stem for path in all_solutions()]
    nearest = difflib.get_close_matches(stem.lower(), names, 1, 0.5)
    hint = f"did you mean {nearest[0]}?" if nearest else f"there are {', '.join(names[:10])}"
    raise KitError(f"{name if '/' in name else shown(path)}: no such file; {hint}")


def read_source(data: bytes, name: str) -> tuple[str, bool]:
    """A Python file's text, and whether it took more than Python's own rules to decode."""
    try:
        if b"\0" not in data:
            return decode_source(data), False
    except (SyntaxError, UnicodeError, LookupError):
        pass
    return decode(data, name), True


def read_problem(path: Path) -> Problem:
    saved = read_bytes(path, SOURCE_MEGABYTES)
    source, needs_decoding = read_source(saved, shown(path))
    tree = parse(source)
    header = read_header(source, tree, shown(path))
    judge = judges.of_url(header.url) or judges.of_name(path.stem)
    calls = judge is not None and judge.calls_solution and defines_solution(source, tree)
    return Problem(
        root=workspace(path.parent),
        path=path,
        source=source,
        needs_decoding=needs_decoding,
        header=header,
        style=header.style or ("function" if calls else "stdin"),
        python=header.python or (judge.python if judge else None),
    )
