"""The options that say how readily bounds and rules are guessed."""

from typing import NamedTuple


class GuessOptions(NamedTuple):
    """Options for guessing.

    A careful guess stays close to the samples, so that its inputs are most likely legal. A bold one
    has smaller sizes, larger values and fewer rules, and finds what the careful one hides.

    With a statement, only the rules that an unread sentence may be stating are looked for. In
    `rules`, "shape" stands for those of a grid, and "striking" for a border and a permutation,
    which are seldom chance.
    """

    is_bold: bool = False
    rules: frozenset[str] = frozenset({"distinct", "sorted", "shape"})  # the rules to look for
    may_have_graph: bool = True  # False if a statement speaks of none
    numbers: frozenset[int] = frozenset()  # the small numbers in the statement's text
    compared_fields: tuple[tuple[str, ...], ...] = ()  # those named together in an unread sentence
    index_fields: frozenset[str] = frozenset()  # those that a statement seems to call an index

    @property
    def min_support(self) -> int:
        """The number of values over which a rule must hold to be kept."""
        return 14 if self.is_bold else 5


CAREFUL, BOLD = GuessOptions(), GuessOptions(is_bold=True)
