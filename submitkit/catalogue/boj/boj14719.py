"""빗물"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    height = x.size(1, 500)
    width = x.size(1, 500)
    x.line()
    columns = x.ints(width, 0, height)
    x.build(one_deep_basin, pools_on_a_hill)


def one_deep_basin(rng: Random, text: str) -> list[object]:
    """The world holds as much water as it can."""
    height, width = map(int, text.split()[:2])
    return [(height, width), [height if i in (0, width - 1) else 0 for i in range(width)]]


def pools_on_a_hill(rng: Random, text: str) -> list[object]:
    """The pools stand at many levels on both sides of the top."""
    height, width = map(int, text.split()[:2])
    limits = [height * min(2 * i + 2, 2 * (width - i), width) // width for i in range(width)]
    return [(height, width), [rng.randint(0, limit) for limit in limits]]


def solution(stdin: str) -> str:
    """Water stands as high as the lower of the highest columns on its two sides."""
    _, _, *columns = map(int, stdin.split())
    from_left = accumulate(columns, max)
    from_right = list(accumulate(reversed(columns), max))[::-1]
    return str(sum(map(min, from_left, from_right)) - sum(columns))
