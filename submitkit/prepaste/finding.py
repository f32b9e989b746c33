"""Something in a solution that works only on this machine."""

from typing import NamedTuple


class Finding(NamedTuple):
    line: int
    what: str
    fix: str
    is_warning: bool = False  # it does not hold the copy back
