"""The kit's one error type."""


class KitError(Exception):
    """The kit cannot tell. The message names the file, the cause and the fix."""
