"""The statements of a solution that no generated input reached (see guest/probes.py)."""

import ast
from pathlib import Path

from submitkit.guest.probes import statements
from submitkit.prepaste.reach import Reach
from submitkit.problem.reading import identifiers
from submitkit.run.hosting import Tier
from submitkit.run.hosts import Hosts
from submitkit.run.library import foreign_imports
from submitkit.run.program import Program, write_temporary

MOST_NODES = 50_000  # in a source with a huge table, probing would take longer than running


def new_marks(program: Program) -> Path | None:
    """None if there is nothing to probe."""
    count = len(statements(program.source.tree))
    write_temporary(program.record / "marks", bytes(count))
    is_small = count > 0 and len(program.source.nodes) <= MOST_NODES
    # numba compiles a function from its bytecode, and knows no probe.
    return (
        program.record / "marks"
        if is_small and "numba" not in foreign_imports(program.source)
        else None
    )


def unreached(hosts: Hosts, marks: Path) -> list[ast.stmt]:
    """A fresh run has no probes, so that its failure is the solution's own."""
    if hosts.hosting.tier is Tier.FRESH or hosts.first is None:
        return []
    if _missed(hosts.program, marks):
        hosts.program.run(hosts.first, marks=marks)
    return _missed(hosts.program, marks)


def _missed(program: Program, marks: Path) -> list[ast.stmt]:
    """Only the first of each stretch; and none that is switched off or that nothing calls."""
    source = program.source
    missed = [node for node, mark in zip(statements(source.tree), marks.read_bytes()) if not mark]
    if not missed:
        return []
    used, skipped = identifiers([source.tree]), Reach(source, program.style.is_imported).skipped
    found, gone = list[ast.stmt](), set(missed)
    for node in missed:
        parents = [parent for _, parent in source.ancestry(node)]
        scopes = [one.name for one in parents if isinstance(one, ast.FunctionDef | ast.ClassDef)]
        is_idle = any(name not in {*used, "solution"} and name[:2] != "__" for name in scopes)
        blocks = [block for _, block in ast.iter_fields(parents[0]) if isinstance(block, list)]
        [block] = [block for block in blocks if node in block]
        first = next(one for one in block if one in gone)
        if first is node and parents[0] not in gone and not is_idle and node not in skipped:
            found.append(node)
    return found
