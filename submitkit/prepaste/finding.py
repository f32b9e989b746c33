"""What a language has to say about a source or a run, in its own words."""

from typing import NamedTuple


class Advice(NamedTuple):
    what: str
    fix: str = ""
    lines: tuple[int, ...] = ()  # of the source
    is_warning: bool = False  # It holds no copy back.
    unchecked: str = ""  # the name of what a pass does not vouch for


def at_line(line: int, what: str, fix: str, is_warning: bool = False) -> Advice:
    return Advice(what, fix, (line,), is_warning)
