"""마인크래프트"""

from collections import Counter
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 6
MOST_BLOCKS = 64_000_000


def describe(x: X) -> None:
    n = x.size(1, 500)
    m = x.size(1, 500)
    blocks = x.int(0, MOST_BLOCKS)
    ground = x.grid(n, m, range(257))
    x.build(just_enough_or_one_short, equally_quick_heights, nearly_level, pits_and_towers)


def laid_out(rng: Random, m: int, blocks: int, heights: list[int]) -> list[object]:
    rng.shuffle(heights)
    rows = [heights[start : start + m] for start in range(0, len(heights), m)]
    return [(len(rows), m, blocks), *rows]


def just_enough_or_one_short(rng: Random, text: str) -> list[object]:
    """The stock of blocks decides the height."""
    n, m, _, *heights = map(int, text.split())
    level = min(256, sum(heights) // (n * m) + rng.randint(1, 3))
    return laid_out(rng, m, max(0, level * n * m - sum(heights) - rng.randint(0, 1)), heights)


def equally_quick_heights(rng: Random, text: str) -> list[object]:
    """A third of the ground is high, so every level in between takes the same time."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    m = max(3, m - m % 3)
    low, high = sorted(rng.sample(range(257), 2))
    blocks = rng.choice([MOST_BLOCKS, rng.randint(0, n * m * (high - low))])
    return laid_out(rng, m, blocks, [low, low, high] * (n * m // 3))


def nearly_level(rng: Random, text: str) -> list[object]:
    n, m = map(int, text.split(maxsplit=2)[:2])
    low = rng.choice([0, 254, rng.randint(0, 254)])
    return laid_out(rng, m, rng.randint(0, n), rng.choices(range(low, low + 3), k=n * m))


def pits_and_towers(rng: Random, text: str) -> list[object]:
    """Only the extreme heights occur and there is no stock, so the work takes longest."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    return laid_out(rng, m, 0, rng.choices([0, 256], k=n * m))


def solution(stdin: str) -> str:
    """Count the cells of each height, and try every level that there are blocks for."""
    n, m, blocks, *heights = map(int, stdin.split())
    counts = Counter(heights)

    def seconds(level: int) -> int:
        return sum(
            count * (2 * (height - level) if height > level else level - height)
            for height, count in counts.items()
        )

    highest = min(max(counts), (sum(heights) + blocks) // (n * m))
    level = min(range(highest, -1, -1), key=seconds)
    return f"{seconds(level)} {level}"
