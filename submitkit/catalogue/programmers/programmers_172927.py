"""광물 캐기"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 25
USES = 5
MINERALS = ["diamond", "iron", "stone"]
# There is one row for each kind of pick, and one column for each mineral.
FATIGUE = [[1, 1, 1], [5, 1, 1], [25, 5, 1]]

Input = tuple[list[int], list[str]]


def describe(x: X) -> None:
    x.ints(3, 0, 5, total=(1, 15))
    for _ in x.rows((5, 50)):
        x.pick(MINERALS)
    x.build(veins_and_few_picks)


def veins_and_few_picks(rng: Random, picks: list[int], minerals: list[str]) -> Input:
    """A lone diamond often competes with five irons for the best pick."""
    picks = [rng.randint(0, 2), rng.randint(0, 2), rng.randint(1, 2)]
    veins: list[str] = []
    for first in minerals[::USES]:
        veins += [first] + [rng.choice(["iron", "stone"])] * (USES - 1)
    return picks, veins[: len(minerals)]


def solution(picks: list[int], minerals: list[str]) -> int:
    """Of the batches within reach, those with the most diamonds, then irons, get the best picks."""
    minerals = minerals[: USES * sum(picks)]
    batches = [minerals[start : start + USES] for start in range(0, len(minerals), USES)]
    batches.sort(key=lambda batch: (batch.count("diamond"), batch.count("iron")), reverse=True)
    best_first = [costs for costs, count in zip(FATIGUE, picks) for _ in range(count)]
    return sum(
        costs[MINERALS.index(mineral)]
        for costs, batch in zip(best_first, batches)
        for mineral in batch
    )
