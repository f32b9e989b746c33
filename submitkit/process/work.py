"""Clocks of work done, which a busy machine does not hurry on, and a share of time."""

import time

HEAD_START = 0.5  # seconds, for a TimeShare
WALL_SHARE = 0.25  # of the time on the wall counts in any case, since a solution may sleep
SIDE_BY_SIDE = 1.4  # seconds of work in each second, as one worker makes inputs for another
_others = 0.0


def add(seconds: float) -> None:
    """Add the time that a job or a worker has taken."""
    global _others
    _others += seconds


def seconds() -> float:
    """Return the processor time of the kit and of all that it has run."""
    return time.process_time() + _others


class TimeShare:
    """A share of the time, for care that is worth taking but must not take over."""

    def __init__(self, share: float) -> None:
        self._share, self._start, self._left = share, time.monotonic(), 0.0

    def left(self) -> float:
        return self._left + self._share * (time.monotonic() - self._start + HEAD_START)

    def has_room(self) -> bool:
        return self.left() > 0

    def spend(self, seconds: float) -> None:
        self._left -= seconds


class Stopwatch:
    """A clock that runs on processor time while the machine is busy with other work."""

    def __init__(self) -> None:
        self._wall, self._work = time.monotonic(), seconds()

    @property
    def seconds(self) -> float:
        wall = time.monotonic() - self._wall
        return max(WALL_SHARE * wall, min(wall, (seconds() - self._work) / SIDE_BY_SIDE))
