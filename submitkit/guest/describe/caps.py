"""How far the sizes of a large input must be cut."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from submitkit.guest.describe import titles

if TYPE_CHECKING:
    from submitkit.guest.describe.sizing import Sizing

BY_THE_RULES, BY_THE_LIMIT = "its rules", "the kit's limit"


class TooLarge(BaseException):
    def __init__(self, ratio: float, site: int | None, turns: int) -> None:
        """If the sizes of a loop's turns add up to too much: what counts them, and how many fit."""
        self.ratio, self.site, self.turns = ratio, site, turns


class Overfull(BaseException):
    """A size counts more values than their total has room for."""

    def __init__(self, site: int, highest: int) -> None:
        self.site, self.highest = site, highest


class Caps:
    """The most for the sizes that count a loop with sizes in it, and for all the others."""

    def __init__(self, most: float, free: int = 0) -> None:
        """`free` is a size that stays at its highest."""
        self.turns = self.size = most
        self.fitting: dict[int, int] = {}  # the turns of one such loop, by the size that counts it
        self.highest: dict[int, int] = {}  # what a total leaves room for, by the size that counts
        self.free = free
        self.why = ""

    def fit(self, sizing: Sizing, excess: TooLarge) -> bool:
        """Lowers one of them towards the kit's limit. Returns False if none can be lowered."""
        is_many, site = sizing.title == titles.MANY, excess.site
        if (
            site is not None
            and not is_many
            and excess.turns < sizing.sizes[site] <= self.fitting.get(site, math.inf)
        ):
            self.fitting[site] = excess.turns
            return True
        share = 0.98 / math.sqrt(excess.ratio)  # two sizes may multiply, so it takes a few steps
        return self.cut(sizing, share, "their number" if is_many else BY_THE_LIMIT)

    def cut(self, sizing: Sizing, share: float, why: str = BY_THE_RULES) -> bool:
        if sizing.largest > 1:
            self.size, self.why = int(sizing.largest * share), why
        elif 1 < sizing.most_turns <= self.turns:
            self.turns = int(sizing.most_turns * share)
        else:
            return False
        return True
