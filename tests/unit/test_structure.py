"""The shape of the package."""

import ast
import dataclasses
import re
import sys

import pytest
from workspace import PROJECT

from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.core.notes import Reason
from submitkit.core.results import Result, Run
from submitkit.languages import FOLDERS
from submitkit.report.wording import CAUSES, REMARKS

PACKAGE = PROJECT / "submitkit"
LAYERS = [  # A module imports only from its own folder and from those before it.
    "__init__ errors translation",
    "files",
    "cache judges process",
    "core",
    "languages search",
    "describe problem",
    "catalogue draft",
    "referee statement",
    "checks",
    "report",
    "cli",
]


class Module:
    def __init__(self, path):
        self.name = path.relative_to(PACKAGE).as_posix()
        self.folder, self.text = self.name.split("/")[0].removesuffix(".py"), path.read_text()
        self.nodes = list(ast.walk(ast.parse(self.text)))
        self.imports = set()  # It has "a.b.c" for `from a.b import c`.
        for node in self.nodes:
            if isinstance(node, ast.ImportFrom):
                self.imports |= {f"{node.module}.{alias.name}" for alias in node.names}
            elif isinstance(node, ast.Import):
                self.imports |= {alias.name for alias in node.names}
        self.words = {getattr(node, "id", "") or getattr(node, "attr", "") for node in self.nodes}

    def imports_any(self, pattern):
        return [name for name in self.imports if re.match(pattern, name)]


@pytest.fixture(scope="module")
def modules():
    return [Module(path) for path in PACKAGE.glob("**/*.py")]


def within(modules, *folders):
    return [module for module in modules if module.folder in folders]


def outside(modules, *folders):
    return [module for module in modules if module.folder not in folders]


def test_imports_point_one_way(modules):
    level = {name: i for i, names in enumerate(LAYERS) for name in names.split()}
    for module in modules:
        for name in module.imports_any(r"submitkit\.(?!__version__)"):
            other = name.split(".")[1]
            assert other == module.folder or level[other] < level[module.folder], (
                module.name,
                name,
            )


def test_what_runs_in_other_processes_needs_only_the_standard_library(modules):
    for module in within(modules, "describe", "process", "core", "search", "languages"):
        packages = {name.split(".")[0] for name in module.imports} - {"submitkit"}
        allowed = {"vermin"} if module.name == "languages/python/versions.py" else set()
        assert packages - sys.stdlib_module_names <= allowed, module.name


def test_only_the_report_prints(modules):
    for module in within(modules, "cli", "checks", "referee", "search"):
        if module.name == "cli/__init__.py":  # It reports Ctrl-C before anything is imported.
            continue
        assert not re.search(r"\bout\.(line|warning|note|block)\(|\bprint\(", module.text), (
            module.name
        )


def test_the_report_cannot_change_a_finding(modules):
    """Findings are frozen, so it would have to make a new one, or get at the list that counts."""
    finding = Finding(Check.SAMPLES, Outcome.FAILED)
    with pytest.raises(dataclasses.FrozenInstanceError):
        finding.outcome = Outcome.PASSED
    assert Result.__dataclass_params__.frozen and Run.__dataclass_params__.frozen
    for module in within(modules, "report"):
        assert not module.imports_any(r"dataclasses|submitkit\.checks\.(context|commands)"), (
            module.name
        )
        assert not module.words & {"decide", "status_of", "_replace", "setattr", "__setattr__"}
        for node in module.nodes:
            if isinstance(node, ast.Call):
                assert ast.unparse(node.func) not in ("Finding", "Result", "Decision", "skipped")
            if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
                assert ast.unparse(node.value) in ("self", "task"), (module.name, node.lineno)


def test_every_note_has_the_facts_that_its_sentence_needs(modules):
    calls = (node for module in modules for node in module.nodes if isinstance(node, ast.Call))
    notes = [call for call in calls if ast.unparse(call.func) in ("note", "skipped")]
    assert notes
    for call in notes:
        name = ast.unparse(call.args[-1]).removeprefix("Reason.")
        given = {keyword.arg for keyword in call.keywords}
        if name in Reason.__members__ and None not in given:  # None stands for `**facts`.
            sentence = str(CAUSES.get(Reason[name]) or REMARKS[Reason[name]])
            assert set(re.findall(r"{(\w+)", sentence)) <= given, name


def test_only_the_languages_know_which_one_a_solution_is_in(modules):
    """A checker is always Python, so describe/ may borrow that language's parser and loader."""
    borrowed = r"submitkit\.languages\.python\.(source|guest\.loading)\."
    for module in outside(modules, "languages", "judges", "catalogue"):
        for name in module.imports_any(rf"submitkit\.languages\.({'|'.join(FOLDERS)})\b"):
            assert module.folder == "describe" and re.match(borrowed, name), (module.name, name)
        assert not module.imports_any(r".*\.registry\.(MODULES|LANGUAGES)"), module.name
        assert not module.words & {"cpython", "pypy", "submission"}, module.name
        assert not re.search(r"""["']\.(py|cpp|c|java|js)["']""", module.text), module.name


def test_only_the_process_folder_asks_which_system_it_is_on(modules):
    asks = re.compile(r"(?<![\w.])(sys\.platform|os\.name|platform\.system|IS_UNIX)\b")
    for module in outside(modules, "process"):
        assert not asks.search(module.text), module.name
        # The judge of an interactive problem is not ported, and starts only on Unix.
        is_unix_only = module.name == "describe/interactor.py"
        assert is_unix_only or not module.imports_any(r"submitkit\.process\.(posix|windows)")


def test_windows_has_all_that_is_asked_of_the_system(modules):
    """Only Unix forks, so what a fork alone needs may be missing."""
    for part in "kit", "inside", "supervisor":
        users = [one.text for one in modules if f"submitkit.process.{part}" in one.imports]
        names = set(re.findall(rf"\b{part}\.(?!py\b)(\w+)", "".join(users)))
        text = (PACKAGE / f"process/windows/{part}.py").read_text()
        defined = set(re.findall(r"^(?:def |class )?(\w+)", text, re.M))
        assert names and names - defined <= {"RSS_UNIT"}, part
