"""신고 결과 받기"""

from collections import Counter
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 20

Texts = list[str]
Forum = tuple[Texts, Texts, int]


def describe(x: X) -> None:
    users = set(x.words((2, 1000), (1, 10), ascii_lowercase, distinct=True))
    report = x.texts((1, 200_000), "[a-z]+ [a-z]+")
    x.int(1, 200)
    x.build(reports_between_users, many_bans, always=True)
    for line in report:
        reporter, reported = line.split()
        assert reporter in users and reported in users and reporter != reported, (
            "each report must name two different users from id_list"
        )


def reports_between_users(rng: Random, id_list: Texts, report: Texts, k: int) -> Forum:
    return id_list, [" ".join(rng.sample(id_list, 2)) for _ in report], k


def many_bans(rng: Random, id_list: Texts, report: Texts, k: int) -> Forum:
    average = len(report) // len(id_list)
    k = rng.randint(1, min(average + 2, len(id_list) - 1, 200))
    return reports_between_users(rng, id_list, report, k)


def solution(id_list: Texts, report: Texts, k: int) -> list[int]:
    """A report that is repeated counts once."""
    pairs = [line.split() for line in set(report)]
    times_reported = Counter(reported for _, reported in pairs)
    mails = Counter(reporter for reporter, reported in pairs if times_reported[reported] >= k)
    return [mails[user] for user in id_list]
