"""The judges that the kit knows: their addresses, their Python, their pages."""

import re

from submitkit.judges.atcoder import ATCODER
from submitkit.judges.boj import BOJ
from submitkit.judges.codeforces import CODEFORCES
from submitkit.judges.judge import Judge
from submitkit.judges.programmers import PROGRAMMERS

JUDGES = BOJ, PROGRAMMERS, ATCODER, CODEFORCES
PLAIN_PARTS = {"www", "contest", "contests", "problem", "problems", "problemset", "tasks"}


def of_url(url: str) -> Judge | None:
    return next(
        (j for j in JUDGES if re.match(rf"(?i)<?(https?://)?({j.hosts})([/?#]|$)", url)), None
    )


def of_name(name: str) -> Judge | None:
    return next((j for j in JUDGES if name.lower().startswith(j.prefix.rstrip("_"))), None)


def name_for(url: str) -> str:
    """boj<id> or programmers_<id>; for another site its name and the words of the path."""
    for judge in JUDGES:
        if number := judge.id_in_url(url):
            return judge.prefix + number
    if of_url(url):  # whose query only picks a language
        url = url.partition("?")[0]
    host, _, path = url.split("://")[-1].partition("#")[0].partition("/")
    site = re.findall("[a-z0-9]+", host.lower())[-2:][:1]
    parts = [part for part in re.findall(r"\w+", path, re.A) if part not in PLAIN_PARTS]
    parts = [
        part for part, after in zip(parts, [*parts[1:], ""]) if not after.startswith(part + "_")
    ]
    return "_".join(site + parts)[:80] or "problem"
