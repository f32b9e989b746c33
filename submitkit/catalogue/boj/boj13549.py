"""숨바꼭질 3"""

from collections import deque
from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 100


def describe(x: X) -> None:
    start = x.size(0, 100_000)
    goal = x.size(0, 100_000)
    x.build(a_long_way_ahead, a_long_way_back, from_zero, one_step_back_from_a_jump)


def a_long_way_ahead(rng: Random, text: str) -> list[object]:
    """Many jumps are needed, with steps between them."""
    far = max(map(int, text.split()))
    return [(rng.randint(0, isqrt(far)), rng.randint(far * 2 // 3, far))]


def a_long_way_back(rng: Random, text: str) -> list[object]:
    """No jump helps, so the answer is as large as it can be."""
    return [(max(map(int, text.split())), 0)]


def from_zero(rng: Random, text: str) -> list[object]:
    """A jump from the start goes nowhere, and the next one ties with a step."""
    return [(0, max(map(int, text.split())))]


def one_step_back_from_a_jump(rng: Random, text: str) -> list[object]:
    """The best way passes the goal, at full size by landing on the highest point."""
    half = max(1, max(map(int, text.split())) // 2)
    return [(half, 2 * half - 1)]


def solution(stdin: str) -> str:
    """Breadth-first search with a deque, where a free jump goes to the front."""
    start, goal = map(int, stdin.split())
    farthest = max(start, 2 * goal)
    queue, seconds_to = deque([(start, 0)]), dict[int, int]()
    while goal not in seconds_to:
        place, seconds = queue.popleft()
        if 0 <= place <= farthest and place not in seconds_to:
            seconds_to[place] = seconds
            queue.appendleft((2 * place, seconds))
            queue += (place - 1, seconds + 1), (place + 1, seconds + 1)
    return str(seconds_to[goal])
