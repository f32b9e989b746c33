"""The exception by which a stage says that it cannot do something, and why."""


class Unread(Exception):
    """An input is not understood, does not fit the samples, or cannot be written as a checker."""


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Unread(reason)
