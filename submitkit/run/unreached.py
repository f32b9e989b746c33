"""The statements of a solution that no generated input reached (see guest/probes.py)."""

import ast
from pathlib import Path

from submitkit.guest.probes import statements
from submitkit.problem.reach import Reach
from submitkit.run.host_pool import HostPool
from submitkit.run.program import Program, write_temporary
from submitkit.run.tiers import Tier

MOST_NODES = 50_000  # in a source with a huge table, probing would take longer than running


def new_marks(program: Program) -> Path | None:
    """None if it is not to be probed. numba compiles from bytecode, and knows no probe."""
    source, count = program.source, len(statements(program.source.tree))
    if not count or len(source.nodes) > MOST_NODES or "numba" in source.packages:
        return None
    write_temporary(program.record / "marks", bytes(count))
    return program.record / "marks"


def unreached(hosts: HostPool, reach: Reach) -> list[ast.stmt]:
    """A fresh run has no probes, so the first input may have to be run again with them."""
    if hosts.marks is None or hosts.first is None or hosts.hosting.tier is Tier.FRESH:
        return []
    if _missed(reach, hosts.marks):
        hosts.program.run(hosts.first, marks=hosts.marks)
    return _missed(reach, hosts.marks)


def _missed(reach: Reach, marks: Path) -> list[ast.stmt]:
    """Only the first of each stretch; and none that is switched off or that nothing calls."""
    source, found = reach.source, []
    missed = {node for node, mark in zip(statements(source.tree), marks.read_bytes()) if not mark}
    for node in missed - reach.idle - reach.skipped:
        parent = source.parents[node]
        blocks = [block for _, block in ast.iter_fields(parent) if isinstance(block, list)]
        [block] = [block for block in blocks if node in block]
        if parent not in missed and node is next(one for one in block if one in missed):
            found.append(node)
    return found
