"""A clock of work done. Unlike the one on the wall, a busy machine does not hurry it on."""

import time

_others = 0.0


def add(seconds: float) -> None:
    """What a job or a worker has taken."""
    global _others
    _others += seconds


def seconds() -> float:
    """The processor time of the kit and of all that it has run."""
    return time.process_time() + _others
