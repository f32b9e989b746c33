"""Fitting lines to a terminal."""

from hypothesis import given
from hypothesis import strategies as st

from submitkit.report.wrapping import COMMAND, width_of, wrapped


def rows(pieces, columns):
    return ["".join(text for text, _ in row) for row in wrapped(pieces, columns)]


@given(st.lists(st.text("ab/.가나", min_size=1, max_size=8), min_size=1), st.integers(30, 80))
def test_every_row_fits_and_no_word_is_broken(words, columns):
    found = rows([("  " + " ".join(words), "")], columns)
    assert " ".join(found).split() == words
    assert all(width_of(row) <= columns for row in found)


def test_a_command_stays_on_one_row():
    pieces = [("  write `Time limit: 2 s` there, and run: ", ""), ("submitkit run a b c", COMMAND)]
    assert rows(pieces, 20) == [
        "  write",
        "      `Time limit: 2 s`",
        "      there, and",
        "      run:",
        "      submitkit run a b c",
    ]
