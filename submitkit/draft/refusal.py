"""The exception by which a stage says that it cannot do something, and the commonest reasons."""

from submitkit.translation import tr, translatable

NO_SAMPLES = translatable("the samples are empty, or too large")
NO_FORMAT = translatable("no input format was found that fits all the samples")
NO_INPUTS = translatable("no way was found to make inputs that keep all the rules")
INEXPRESSIBLE = translatable("the input has a rule that the kit cannot write into a checker")
MALFORMED = translatable("a formula could not be read")


class Unread(Exception):
    """An input is not understood, does not fit the samples, or cannot be written as a checker.

    Its `reason` may go into a checker, so that stays in English. Its message is translated.
    """

    def __init__(self, reason: str) -> None:
        self.reason = reason

    def __str__(self) -> str:
        return tr(self.reason)


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Unread(reason)
