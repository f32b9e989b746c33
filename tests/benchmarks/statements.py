"""usage: statements.py FOLDER

What `new` makes of each saved page in the folder, counted by judge.
"""

import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from submitkit.draft.refusal import Unread
from submitkit.judges.read import read_page
from submitkit.problem.problem import Problem
from submitkit.problem.starting import start
from submitkit.statement.checkers import read_checker


def outcome(path):
    judge, page = read_page(path.read_bytes(), path.name)
    with tempfile.TemporaryDirectory() as root:
        try:
            read = read_checker(Problem(start(Path(root), f"{judge.prefix}1", page).path), page)
        except Unread:
            return judge.name, "no checker"
    return judge.name, "sure" if read.spec.is_sure else "a draft"


def main(folder):
    counts = defaultdict(Counter)
    with ProcessPoolExecutor() as pool:
        for judge, kind in pool.map(outcome, Path(folder).glob("*.html"), chunksize=8):
            counts[judge][kind] += 1
    for judge, kinds in sorted(counts.items()):
        shares = (f"{kind} {count / kinds.total():.0%}" for kind, count in sorted(kinds.items()))
        print(f"{judge}, {kinds.total():,} pages: {', '.join(shares)}")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else sys.exit(__doc__))
