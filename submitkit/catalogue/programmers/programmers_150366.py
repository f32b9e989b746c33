"""표 병합"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 30
CELL = "([1-9]|[1-4][0-9]|50) ([1-9]|[1-4][0-9]|50)"
VALUE = "[a-z0-9]{1,10}"
FORMS = [
    f"UPDATE {CELL} {VALUE}",
    f"UPDATE {VALUE} {VALUE}",
    f"MERGE {CELL} {CELL}",
    f"UNMERGE {CELL}",
    f"PRINT {CELL}",
]


def describe(x: X) -> None:
    commands = [x.text("|".join(FORMS)) for _ in x.rows((1, 1000))]
    x.build(at_least_one_print, a_few_busy_cells, cells_at_the_edges, always=True)
    assert any(command.startswith("PRINT") for command in commands), (
        "there must be at least one PRINT command"
    )


def at_least_one_print(rng: Random, commands: list[str]) -> list[str]:
    if not any(command.startswith("PRINT") for command in commands):
        commands[-1] = f"PRINT {rng.randint(1, 50)} {rng.randint(1, 50)}"
    return commands


def a_few_busy_cells(rng: Random, commands: list[str]) -> list[str]:
    cells = [f"{rng.randint(1, 50)} {rng.randint(1, 50)}" for _ in range(2 + len(commands) // 8)]
    return commands_on(rng, cells, len(commands))


def cells_at_the_edges(rng: Random, commands: list[str]) -> list[str]:
    cells = ["1 1", "1 11", "11 1", "1 50", "2 1", "50 1", "50 50"]
    return commands_on(rng, rng.sample(cells, 4), len(commands))


def commands_on(rng: Random, cells: list[str], count: int) -> list[str]:
    """They end by printing the cells, so that a mistake shows."""
    last = [f"PRINT {cell}" for cell in cells[:count]]
    commands = []
    for _ in range(count - len(last)):
        cell, other = rng.choices(cells, k=2)
        old, new = rng.choices(["a", "b", "ab", "1"], k=2)
        common = [f"UPDATE {cell} {new}", f"MERGE {cell} {other}"]
        rare = [f"UPDATE {old} {new}", f"UNMERGE {cell}", f"PRINT {cell}"]
        commands.append(rng.choice(2 * common + rare))
    return commands + last


def solution(commands: list[str]) -> list[str]:
    """Each cell knows all the cells that it is merged with, and they all hold the value."""
    merged = {(str(r), str(c)): {(str(r), str(c))} for r in range(1, 51) for c in range(1, 51)}
    values = dict.fromkeys(merged, "")
    printed = []
    for command in commands:
        match command.split():
            case ["UPDATE", r, c, value]:
                values |= dict.fromkeys(merged[r, c], value)
            case ["UPDATE", old, new]:
                values |= {cell: new for cell, value in values.items() if value == old}
            case ["MERGE", r1, c1, r2, c2]:
                group = merged[r1, c1] | merged[r2, c2]
                merged |= dict.fromkeys(group, group)
                values |= dict.fromkeys(group, values[r1, c1] or values[r2, c2])
            case ["UNMERGE", r, c]:
                values |= dict.fromkeys(merged[r, c] - {(r, c)}, "")
                merged |= {cell: {cell} for cell in merged[r, c]}
            case ["PRINT", r, c]:
                printed.append(values[r, c] or "EMPTY")
    return printed
