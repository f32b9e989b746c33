"""탑"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    towers = x.size(1, 500_000)
    x.line()
    heights = x.ints(towers, 1, 100_000_000, distinct=True)
    x.build(a_valley, rising_after_the_tallest)


def a_valley(rng: Random, text: str) -> list[object]:
    """The stack grows deep, and the later signals travel ever further."""
    towers, *heights = map(int, text.split())
    heights.sort()
    return [towers, heights[::2][::-1] + heights[1::2]]


def rising_after_the_tallest(rng: Random, text: str) -> list[object]:
    """Every signal goes all the way back to the first tower."""
    towers, *heights = map(int, text.split())
    heights.sort()
    return [towers, heights[-1:] + heights[:-1]]


def solution(stdin: str) -> str:
    """A stack of the towers that no taller one has hidden yet."""
    _, *heights = map(int, stdin.split())
    visible: list[int] = []
    receivers = []
    for number, height in enumerate(heights, 1):
        while visible and heights[visible[-1] - 1] < height:
            visible.pop()
        receivers.append(visible[-1] if visible else 0)
        visible.append(number)
    return " ".join(map(str, receivers))
