"""How a stage says that it cannot do something, and why."""


class Unread(Exception):
    """What was said is not understood, does not fit the samples, or cannot be written down."""


def require(is_so: object, reason: str) -> None:
    if not is_so:
        raise Unread(reason)
