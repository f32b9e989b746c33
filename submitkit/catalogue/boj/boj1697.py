"""숨바꼭질"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 150


def describe(x: X) -> None:
    start = x.size(0, 100_000)
    goal = x.size(0, 100_000)
    x.build(from_zero, back_to_zero, far_ahead, a_long_walk_before_a_jump, a_jump_past_the_goal)


def farthest(text: str) -> int:
    return max(map(int, text.split()))


def from_zero(rng: Random, text: str) -> list[object]:
    return [(0, farthest(text))]


def back_to_zero(rng: Random, text: str) -> list[object]:
    return [(farthest(text), 0)]


def far_ahead(rng: Random, text: str) -> list[object]:
    top = farthest(text)
    return [(rng.randint(0, top // 20), rng.randint(top // 2, top))]


def a_long_walk_before_a_jump(rng: Random, text: str) -> list[object]:
    goal = farthest(text)
    return [(goal * 2 // 3, goal)]


def a_jump_past_the_goal(rng: Random, text: str) -> list[object]:
    start = max(1, farthest(text) // 2)
    return [(start, 2 * start - 1)]


def solution(stdin: str) -> str:
    """Breadth-first search. It never pays to jump more than one place past the goal."""
    start, goal = map(int, stdin.split())
    last = max(start, goal + 1)
    seconds = {start: 0}
    queue = [start]
    for place in queue:
        for near in place - 1, place + 1, 2 * place:
            if 0 <= near <= last and near not in seconds:
                seconds[near] = seconds[place] + 1
                queue.append(near)
    return str(seconds[goal])
