"""How readily the guesser guesses."""

from typing import NamedTuple


class GuessOptions(NamedTuple):
    """A careful guess stays close to the samples, so that its inputs are most likely legal. A bold
    one has smaller sizes, larger values and fewer rules, and finds what the careful one hides.

    With a statement, it looks only for the rules that an unread sentence may be stating. Those of
    a "shape" are a grid's. "Striking" ones, a border and a permutation, are seldom chance.
    """

    is_bold: bool = False
    rules: frozenset[str] = frozenset({"distinct", "sorted", "shape"})  # that it looks for
    may_have_graph: bool = True  # False if a statement speaks of none
    numbers: frozenset[int] = frozenset()  # the small ones that a statement has
    compared_fields: tuple[
        tuple[str, ...], ...
    ] = ()  # values that an unread sentence names together
    index_fields: frozenset[str] = frozenset()  # values that a statement seems to call an index

    @property
    def min_support(self) -> int:
        """Over how many values a rule must hold to be kept."""
        return 14 if self.is_bold else 5


CAREFUL, BOLD = GuessOptions(), GuessOptions(is_bold=True)
