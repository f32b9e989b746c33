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
    "problem",
    "search prepaste draft",
    "run statement",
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
            elif own == "guest" and isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", node.names[0].name)
                assert module.split(".")[0] in sys.stdlib_module_names, (path, module)


def test_commands_leave_the_wording_to_the_report():
    for path in PROJECT.glob("submitkit/commands/*.py"):
        assert not re.search(r"\bout\.(line|warning|note|block)\(|\bprint\(", path.read_text()), (
            path
        )
