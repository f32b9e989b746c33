"""표 편집"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 20


def describe(x: X) -> None:
    n = x.size(5, 1_000_000)
    above = x.int(0, n - 1)  # So many rows are left above the selected one.
    deleted: list[int] = []
    steps_left = 1_000_000
    for _ in x.rows((1, 200_000)):
        last = n - len(deleted) - 1
        up, down = min(above, steps_left), min(last - above, steps_left)
        room = {"C": last, "Z": len(deleted), "U": up, "D": down}
        with x.string(" "):
            command = x.pick([command for command in room if room[command]])
            if command == "C":
                deleted.append(above)
                above = min(above, last - 1)
            elif command == "Z":
                above += deleted.pop() <= above
            else:
                steps = x.int(1, min(room[command], 300_000))
                above += steps if command == "D" else -steps
                steps_left -= steps
    x.build(steps_across_a_wide_gap)


def steps_across_a_wide_gap(
    rng: Random, n: int, k: int, cmd: list[str]
) -> tuple[int, int, list[str]]:
    gap = min(len(cmd) // 2, n - 2)
    steps = ["D 1" if i % 2 else "U 1" for i in range(len(cmd) - gap)]
    return n, rng.randint(1, n - gap - 1), ["C"] * gap + steps


def solution(n: int, k: int, cmd: list[str]) -> str:
    """The rows form a linked list. A deleted row keeps its links, so it can be put back."""
    # Both ends link to the spare slot n, which is also the index -1.
    previous, following = list(range(-1, n)), list(range(1, n + 2))
    deleted = []
    for command in cmd:
        if command == "C":
            deleted.append(k)
            following[previous[k]], previous[following[k]] = following[k], previous[k]
            k = following[k] if following[k] < n else previous[k]
        elif command == "Z":
            row = deleted.pop()
            following[previous[row]] = previous[following[row]] = row
        else:
            direction, steps = command.split()
            links = previous if direction == "U" else following
            for _ in range(int(steps)):
                k = links[k]
    marks = ["O"] * n
    for row in deleted:
        marks[row] = "X"
    return "".join(marks)
