"""The kit's one error type."""


class KitError(Exception):
    """The set-up, a sample or the checker is at fault. The message names the file and the fix."""
