"""The kit's errors."""


class KitError(Exception):
    """The kit cannot tell. The message names the file, the cause and the fix."""


class CannotGenerate(KitError):
    """A checker that the kit wrote cannot make its inputs, which is not the user's to mend."""


class Contradiction(KitError):
    """A reference and a sample disagree, and either may be the wrong one."""


class UnsoundReference(KitError):
    """A reference's answer rests on undefined behaviour, so it can blame no solution."""


class CompileError(Exception):
    """The judge would not compile the solution."""

    def __init__(self, said: list[str], hints: list[str]) -> None:
        self.said, self.hints = said, hints
