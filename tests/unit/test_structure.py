"""The shape of the package."""

import ast
import re
import sys

from workspace import PROJECT

LAYERS = [  # a module imports only from its own package and from those before it
    "__init__ errors system",
    "guest",
    "files catalogue",
    "judges process",
    "core",
    "problem",
    "search prepaste draft",
    "run statement",
    "checks",
    "report",
    "commands",
    "cli",
]


def test_imports_point_one_way():
    level = {name: i for i, names in enumerate(LAYERS) for name in names.split()}
    for path in PROJECT.glob("submitkit/**/*.py"):
        own = path.relative_to(PROJECT).parts[1].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("submitkit"):
                other = f"{node.module}.{node.names[0].name}".split(".")[1]
                assert other in (own, "__version__") or level[other] < level[own], (path, other)
            elif own in ("guest", "system") and isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", node.names[0].name)
                assert module.split(".")[0] in sys.stdlib_module_names, (path, module)


def test_commands_leave_the_wording_to_the_report():
    for path in PROJECT.glob("submitkit/commands/*.py"):
        assert not re.search(r"\bout\.(line|warning|note|block)\(|\bprint\(", path.read_text()), (
            path
        )


def test_only_the_system_package_asks_which_system_it_is():
    asks = re.compile(r"(?<![\w.])(sys\.platform|os\.name|platform\.system)\b")
    for path in PROJECT.glob("submitkit/**/*.py"):
        is_system = path.is_relative_to(PROJECT / "submitkit/system")
        assert is_system or not asks.search(path.read_text()), path


def test_windows_has_all_that_is_asked_of_the_system():
    """Only Unix forks, so what a fork alone needs may be missing."""
    sources = [path.read_text() for path in PROJECT.glob("submitkit/**/*.py")]
    users = "".join(text for text in sources if "from submitkit.system import" in text)
    for part in "kit", "inside", "supervisor":
        names = set(re.findall(rf"\b{part}\.(?!py\b)(\w+)", users))
        text = (PROJECT / f"submitkit/system/windows/{part}.py").read_text()
        defined = set(re.findall(r"^(?:def |class )?(\w+)", text, re.M))
        assert names and names - defined <= {"RSS_UNIT"}, part
