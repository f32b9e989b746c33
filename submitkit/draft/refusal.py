"""How a stage says that it cannot do something, and why."""


class Unread(Exception):
    """What was said is not understood, does not fit the samples, or cannot be written down."""


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Unread(reason)
