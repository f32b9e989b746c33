"""A share of the time, for care that is worth taking but must not take over."""

import time

HEAD_START = 0.5  # seconds


class TimeShare:
    def __init__(self, share: float) -> None:
        self._share, self._start, self._left = share, time.monotonic(), 0.0

    def has_room(self) -> bool:
        return self._left + self._share * (time.monotonic() - self._start + HEAD_START) > 0

    def spend(self, seconds: float) -> None:
        self._left -= seconds
