"""Finding the workspace, and the solutions in it."""

import difflib
import math
import os
import re
from pathlib import Path

from submitkit.errors import KitError
from submitkit.files import has_folder, shown
from submitkit.languages.language import Language
from submitkit.languages.registry import SOLUTIONS, SOURCES, USUAL_ENDING, WRITABLE
from submitkit.problem.failed import failed_files
from submitkit.problem.page_file import PAGE_FILE
from submitkit.problem.samples import pairs
from submitkit.problem.templates import is_starter
from submitkit.translation import tr, translatable

OWN_FOLDERS = "solutions", "samples", "tests"
LISTED = 6  # problems, after a name that fits none
SITTING_SECONDS = 3 * 3600  # a solution that was saved longer ago belongs to another contest


class Layout:
    """Where the files that share a solution's name are, whether or not they exist."""

    def __init__(self, solution: Path) -> None:
        self.solution, self.name, self.root = solution, solution.stem, workspace(solution.parent)
        self.folder = self.root / "samples" / self.name
        self.checker = self.root / "tests" / "checkers" / f"{self.name}.py"
        self.references = [self.root / f"tests/references/{self.name}{end}" for end in SOURCES]

    @property
    def handle(self) -> str:
        """Return the shortest name by which a command is sure to take this very solution."""
        has_twins = set(solutions_named(self.root, self.name)) - {self.solution}
        return self.solution.name if has_twins else self.name

    def files(self) -> list[Path]:
        samples = [path for pair in pairs(self.folder).values() for path in pair]
        samples += [self.folder / PAGE_FILE, *failed_files(self.folder)]
        return [self.solution, self.checker, *self.references, *samples]

    def folders(self) -> set[Path]:
        """Return the folders in which any of the files, or a folder for them, could appear."""
        inner = {self.folder, self.folder / "in", self.folder / "out"}
        inner |= {self.checker.parent, self.references[0].parent}
        every = {self.solution.parent, self.root, *inner, *(folder.parent for folder in inner)}
        return {folder for folder in every if folder.is_dir()}


def workspace(start: Path | None = None) -> Path:
    """Return the nearest folder with solutions/ at or above `start`; else the current one."""
    start, home = start or Path.cwd(), Path(os.path.expanduser("~"))
    for folder in start, *start.parents:
        # Everything lies in the home folder, so only a workspace's own parts count there.
        is_too_wide = (
            folder == home != start and start.relative_to(home).parts[0] not in OWN_FOLDERS
        )
        is_tests = folder.name == "tests" and (folder.parent / "solutions").is_dir()
        if (folder / "solutions").is_dir() and not (is_too_wide or is_tests):
            return folder
        if (folder / ".git").exists():
            break
    return Path.cwd()


def solution_path(root: Path, name: str, ending: str = USUAL_ENDING) -> Path:
    return root / "solutions" / f"{name}{ending}"


def solutions_named(root: Path, name: str) -> list[Path]:
    """Return a problem's solutions, in whichever languages it has any."""
    return [path for ending in SOLUTIONS if (path := solution_path(root, name, ending)).exists()]


def language_for(root: Path, named: str | None, tab: str = "") -> Language:
    """Return the language of a new solution: the one named, the page's, or the one saved last."""
    paths, languages = solutions_in(root), list(WRITABLE.values())
    ending = saved_last(paths).suffix if paths and not (named or tab) else ""
    fitting = [one for one in languages if one.name == named]
    fitting += [one for one in languages if one.tab == tab or ending in one.endings]
    return [*fitting, *languages][0]


def solutions_in(root: Path) -> list[Path]:
    paths = sorted(path for end in SOLUTIONS for path in (root / "solutions").glob(f"*{end}"))
    return [path for path in paths if not path.name.startswith((".", "__"))]


def all_solutions() -> list[Path]:
    if not (paths := solutions_in(workspace())):
        raise KitError(tr("no solution in solutions/ here; start one with `submitkit new URL`"))
    return paths


def latest_first(paths: list[Path]) -> list[Path]:
    return sorted(paths, key=_saved_at, reverse=True)


def _saved_at(path: Path) -> float:
    return path.stat().st_mtime_ns / 1e9 if path.exists() else 0


def saved_last(paths: list[Path], within: float = math.inf) -> Path:
    """Return the latest file. An untouched starter gives way to one that is only so much older."""
    if len(paths) == 1:
        return paths[0]
    paths, root = latest_first(paths), workspace(paths[0].parent)
    recent = (path for path in paths if _saved_at(paths[0]) - _saved_at(path) <= within)
    return next((path for path in recent if not is_starter(path, root)), paths[0])


def find_solution(name: str | None) -> Path:
    """Return the solution that a name, or a path to it, its samples or its checker, stands for.

    The end of a name will do, or none at all; of several, it is the one saved last.
    """
    if not name:
        return saved_last(all_solutions())
    given = Path(name).absolute()
    is_file = given.suffix in SOLUTIONS and given.parent.name != "checkers"
    if is_file and given.is_file():
        return given.parent.resolve() / given.name
    stem = given.stem if given.suffix in SOLUTIONS else given.name
    root, ending = workspace(given.parent.resolve()), given.suffix if is_file else ""
    own = [path for path in solutions_named(root, stem) if path.name.endswith(ending)]
    if own and not (is_file and has_folder(name)):
        return saved_last(own)
    paths, wanted = latest_first(all_solutions()), stem.lower()
    in_language = [one for one in paths if one.name.endswith(ending)]
    fitting = [one for one in in_language if one.stem.lower() == wanted]
    fitting = fitting or [one for one in in_language if wanted in _endings(one.stem.lower())]
    if fitting and not has_folder(name):
        latest = saved_last(fitting, SITTING_SECONDS)
        return saved_last([one for one in fitting if one.stem == latest.stem])
    path = solution_path(root, stem, ending or paths[0].suffix)
    names = list(dict.fromkeys(path.name if ending else path.stem for path in paths))
    nearest = difflib.get_close_matches(wanted, names, 1, 0.5)
    file, listed = name if has_folder(name) else shown(path), ", ".join(names[:LISTED])
    if nearest:
        message = translatable("{file}: no such file; did you mean {name}? The latest are {latest}")
        raise KitError(tr(message, file=file, name=nearest[0], latest=listed))
    raise KitError(tr("{file}: no such file; the latest are {latest}", file=file, latest=listed))


def _endings(name: str) -> set[str]:
    """Return a name from each _ on, and from its first digit on.

    A letter fits its parts, D1 and D2.
    """
    starts = [at + step for at, letter in enumerate(name) if letter == "_" for step in (0, 1)]
    starts += [at for at, letter in enumerate(name) if letter.isdigit()][:1]
    wholes = name, re.sub(r"(?<=_[a-z])[0-9]$", "", name)
    return {whole[at:] for at in starts for whole in wholes}
