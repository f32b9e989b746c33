"""기둥과 보 설치"""

from itertools import product
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 60
PILLAR, BEAM = 0, 1

Part = tuple[int, int, int]
Rows = list[list[int]]


def describe(x: X) -> None:
    n = x.size(5, 100)
    commands = []
    for _ in x.rows((1, 1000)):
        commands.append([x.int(0, n), x.int(0, n), x.int(PILLAR, BEAM), x.int(0, 1)])
    x.build(
        work_anywhere, work_near_the_ground, work_on_a_bridge, work_on_top_of_a_tower, always=True
    )
    parts = [(column, row, kind) for column, row, kind, _ in commands]
    assert all(fits(n, *part) for part in parts), (
        "nothing may go outside the wall, and no beam may lie on the floor"
    )
    assert commands == commands_for(parts), (
        "a part may be removed only if it is there, and built only if it is not"
    )


def work_anywhere(rng: Random, n: int, build_frame: Rows) -> tuple[int, Rows]:
    """A part that does not fit on the wall becomes a pillar on the ground."""
    parts = [
        (x, y, kind) if fits(n, x, y, kind) else (x, 0, PILLAR) for x, y, kind, _ in build_frame
    ]
    return n, commands_for(parts)


def work_near_the_ground(rng: Random, n: int, build_frame: Rows) -> tuple[int, Rows]:
    width = min(n, 3 + len(build_frame) // 25)
    left = rng.randint(0, n - width)
    places = product(range(left, left + width + 1), range(rng.randint(2, 3)), [PILLAR, BEAM])
    parts = [part for part in places if fits(n, *part)]
    return n, commands_for(rng.choices(parts, k=len(build_frame)))


def work_on_a_bridge(rng: Random, n: int, build_frame: Rows) -> tuple[int, Rows]:
    """As its pillars go, beams are left that only other beams hold."""
    width = min(n, 3 + len(build_frame) // 20)
    left = rng.randint(0, n - width)
    pillars = [(x, 0, PILLAR) for x in range(left, left + width + 1)]
    bridge = pillars + [(x, 1, BEAM) for x in range(left, left + width)]
    removals = rng.sample(pillars[1:-1], width - 1)
    return n, commands_for(bridge + removals + rng.choices(bridge, k=1 + len(build_frame) // 10))


def work_on_top_of_a_tower(rng: Random, n: int, build_frame: Rows) -> tuple[int, Rows]:
    n = max(5, min(n, len(build_frame) // 10))
    x = rng.randint(0, n)
    tower = [(x, y, PILLAR) for y in range(n)]
    places = product(range(x - 2, x + 2), [n - 1, n], [PILLAR, BEAM])
    parts = [part for part in places if fits(n, *part)]
    return n, commands_for(tower + rng.choices(parts, k=max(0, len(build_frame) - n)))


def fits(n: int, x: int, y: int, kind: int) -> bool:
    if kind == PILLAR:
        return 0 <= x <= n and 0 <= y < n
    return 0 <= x < n and 0 < y <= n


def commands_for(parts: list[Part]) -> Rows:
    """A part is only ever removed while it stands, and put up while it does not."""
    frame: set[Part] = set()
    commands = []
    for part in parts:
        commands.append([*part, int(part not in frame)])
        toggle(frame, part)
    return commands


def toggle(frame: set[Part], part: Part) -> None:
    """Put the part up or take it down, and undo that if anything near is left unsupported."""
    x, y, _ = part
    frame ^= {part}
    near = product([x - 1, x, x + 1], [y, y + 1], [PILLAR, BEAM])
    if not all(is_supported(frame, *other) for other in near if other in frame):
        frame ^= {part}


def is_supported(frame: set[Part], x: int, y: int, kind: int) -> bool:
    if kind == PILLAR:
        return y == 0 or bool(frame & {(x, y - 1, PILLAR), (x - 1, y, BEAM), (x, y, BEAM)})
    is_on_a_pillar = (x, y - 1, PILLAR) in frame or (x + 1, y - 1, PILLAR) in frame
    return is_on_a_pillar or {(x - 1, y, BEAM), (x + 1, y, BEAM)} <= frame


def solution(n: int, build_frame: Rows) -> Rows:
    frame: set[Part] = set()
    for x, y, kind, _ in build_frame:
        toggle(frame, (x, y, kind))
    return [list(part) for part in sorted(frame)]
