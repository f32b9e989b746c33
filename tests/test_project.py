"""The Makefile, and the shape of the package."""

import ast
import shutil
import sys

import pytest
from workspace import PROJECT

LAYERS = [  # a module imports only from its own layer's package and from those before it
    "__init__ errors guest",
    "files verdict clipboard",
    "judges header samples",
    "problem templates",
    "run prepaste",
    "search",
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


@pytest.fixture
def make(work):
    """Runs the project's Makefile in a scratch workspace, with the project's .venv."""
    if not (PROJECT / ".venv/ready").exists():
        pytest.skip("needs `make venv`")
    shutil.copy(PROJECT / "Makefile", work.root)
    (work.root / ".venv").symlink_to(PROJECT / ".venv")
    return lambda *arguments: work.run("-o", ".venv/ready", *arguments, program=["make"])


def test_make_runs_the_kit_and_plain_oj(work, make):
    work.problem("print(input())", ("1\n", "1\n"))
    assert "passed 1 sample" in make("test", "P=boj1").out
    assert "test success: 1 cases" in make("samples", "P=boj1").out
    assert make("copy", "P=boj1").out == "print(input())"
    assert "P=boj1640" in make("stress").err
    work.problem("print(2)")
    assert make("test", "P=boj1").status and make("samples", "P=boj1").status


@pytest.mark.parametrize("target", ["test", "samples", "new", "download"])
def test_a_value_stays_text(work, make, target):
    text = "$(shell touch a)`touch b`'\"; touch c; \"'"
    assert make(target, f"P={text}", f"URL={text}").status
    assert not work.files("[abc]")
