"""The judges that the kit knows: their addresses, their Python, their pages."""

import re

from submitkit.judges.atcoder import ATCODER
from submitkit.judges.boj import BOJ
from submitkit.judges.codeforces import CODEFORCES
from submitkit.judges.judge import Judge
from submitkit.judges.programmers import PROGRAMMERS

JUDGES = BOJ, PROGRAMMERS, ATCODER, CODEFORCES


def of_url(url: str) -> Judge | None:
    for judge in JUDGES:
        if re.match(rf"(?i)<?(https?://)?({judge.hosts})([/?#]|$)", url):
            return judge
    return None


def of_name(name: str) -> Judge | None:
    return next((j for j in JUDGES if name.lower().startswith(j.prefix.rstrip("_"))), None)


def named(name: str) -> Judge | None:
    return next((judge for judge in JUDGES if judge.name == name), None)
