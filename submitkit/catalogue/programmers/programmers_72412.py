"""순위 검색"""

from bisect import bisect_left
from collections import defaultdict
from itertools import product
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
TRAITS = [
    ["cpp", "java", "python"],
    ["backend", "frontend"],
    ["junior", "senior"],
    ["chicken", "pizza"],
]
TRAITS_OR_ANY = [[*options, "-"] for options in TRAITS]

Lines = list[str]


def describe(x: X) -> None:
    x.texts((1, 50_000), pattern(TRAITS, " "))
    x.texts((1, 100_000), pattern(TRAITS_OR_ANY, " and "))
    x.build(any_queries, queries_that_fit_closely, always=True)


def pattern(traits: list[list[str]], joint: str) -> str:
    chosen = joint.join(f"({'|'.join(options)})" for options in traits)
    return chosen + " ([1-9][0-9]{0,4}|100000)"


def any_queries(rng: Random, info: Lines, query: Lines) -> tuple[Lines, Lines]:
    info = [any_line(rng, TRAITS, " ") for _ in info]
    return info, [any_line(rng, TRAITS_OR_ANY, " and ") for _ in query]


def any_line(rng: Random, traits: list[list[str]], joint: str) -> str:
    return f"{joint.join(map(rng.choice, traits))} {rng.randint(1, 100_000)}"


def queries_that_fit_closely(rng: Random, info: Lines, query: Lines) -> tuple[Lines, Lines]:
    """Each is made from an applicant, and asks for a score within one of theirs."""
    info = [any_line(rng, TRAITS, " ") for _ in info]
    made = []
    for applicant in rng.choices(info, k=len(query)):
        *traits, score = applicant.split()
        wanted = " and ".join(rng.choice([trait, "-"]) for trait in traits)
        least = min(100_000, max(1, int(score) + rng.randint(-1, 1)))
        made.append(f"{wanted} {least}")
    return info, made


def solution(info: Lines, query: Lines) -> list[int]:
    """File each score under all 16 conditions that it meets, and search the sorted lists."""
    scores_for = defaultdict(list)
    for applicant in info:
        *traits, score = applicant.split()
        for condition in product(*[(trait, "-") for trait in traits]):
            scores_for[condition].append(int(score))
    for scores in scores_for.values():
        scores.sort()
    counts = []
    for line in query:
        *wanted, least = line.replace(" and ", " ").split()
        scores = scores_for[tuple(wanted)]
        counts.append(len(scores) - bisect_left(scores, int(least)))
    return counts
