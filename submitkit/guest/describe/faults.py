"""The two ways in which a call can fail. Both count as a failed `assert`."""


class Refused(AssertionError):
    """The input that is being read is not as described."""


class NoRoom(AssertionError):
    """What has been drawn so far leaves no legal way to go on."""


def refuse_if(fault: str) -> None:
    if fault:
        raise Refused(fault)


def shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:39]}…"
