"""What a source says about how it takes its input."""

import re

from submitkit.problem.reach import Reach
from submitkit.problem.source import Source

READERS = {"input", "stdin", "open", "read", "readline", "readlines", "StringIO", "BytesIO"}
# These reach standard input without moving its offset, which is how the kit sees it being read.
UNSEEN_READERS = re.compile(r"/dev/stdin|/fd/0|\bmmap\b")


def means_to_read(reach: Reach) -> bool:
    """Whether something is amiss if a run leaves its input unread. Some answers need none of it."""
    return bool(reach.names & READERS) and not UNSEEN_READERS.search(reach.source.text)


def is_lone_function(source: Source, has_input: bool) -> bool:
    """Whether it can only be meant for a judge that calls `solution`."""
    if not source.defines_solution:
        return False
    names = Reach(source, is_imported=False).names
    if "solution" not in names:
        return not names & READERS
    # It calls the function itself, perhaps to try an example; yet it reads nothing.
    return has_input and bool(source.parameters) and not names & READERS
