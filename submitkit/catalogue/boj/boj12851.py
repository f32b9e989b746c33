"""숨바꼭질 2"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 60


def describe(x: X) -> None:
    start = x.size(0, 100_000)
    target = x.size(0, 100_000)
    x.build(forward_from_zero, far_forward, back_to_zero, past_the_target, the_most_ways)


def farthest(text: str) -> int:
    return max(2, *map(int, text.split()))


def forward_from_zero(rng: Random, text: str) -> list[object]:
    """The way passes 1, where a step and a jump both lead to 2."""
    return [(0, farthest(text))]


def far_forward(rng: Random, text: str) -> list[object]:
    end = farthest(text)
    return [(rng.randint(1, end // 8 + 1), rng.randint(end // 2, end))]


def back_to_zero(rng: Random, text: str) -> list[object]:
    """Only single steps help, so the way is as long as it can be."""
    return [(farthest(text), 0)]


def past_the_target(rng: Random, text: str) -> list[object]:
    """A quickest way steps back, jumps one too far and steps back again."""
    half = farthest(text) // 2
    return [(half + 1, 2 * half - 1)]


def the_most_ways(rng: Random, text: str) -> list[object]:
    end = farthest(text)
    start = rng.randint(0, min(9, end))
    _, ways = times_and_ways(start, end + 1)
    return [(start, max(range(end + 1), key=ways.__getitem__))]


def times_and_ways(start: int, end: int) -> tuple[list[int], list[int]]:
    """Return the least time to each point up to `end`, and how many ways take that time."""
    times, ways = [-1] * (end + 1), [0] * (end + 1)
    times[start], ways[start] = 0, 1
    queue = [start]
    for at in queue:
        for near in at - 1, at + 1, 2 * at:
            if 0 <= near <= end:
                if times[near] < 0:
                    times[near] = times[at] + 1
                    queue.append(near)
                if times[near] == times[at] + 1:
                    ways[near] += ways[at]
    return times, ways


def solution(stdin: str) -> str:
    """Breadth-first search that counts ways. No quickest way jumps two past the target."""
    start, target = map(int, stdin.split())
    times, ways = times_and_ways(start, max(start, target) + 1)
    return f"{times[target]}\n{ways[target]}"
