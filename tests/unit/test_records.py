"""Taking records out of an input's text."""

import pytest

from submitkit.search.records import without_records


@pytest.mark.parametrize(
    ("given", "smaller"),
    [
        ("3/5 6 7", "2/5 7"),
        ("3 9/5 6 7/1 2 3", "2 9/5 7/1 3"),
        ("4 3/1 2/2 3/3 4", "4 2/1 2/3 4"),
        ("2/1/5/2/6 7", "1/2/6 7"),
        ("2 3/abc/def", "2 2/ac/df"),
        ("1 1/2 2/0 0", "2 2/0 0"),
    ],
)
def test_lines_words_and_letters_go_with_their_count(given, smaller):
    given, smaller = ((text.replace("/", "\n") + "\n").encode() for text in (given, smaller))
    made = list(without_records(given, is_called=False))
    assert smaller in made and all(len(one) < len(given) for one in made)


@pytest.mark.parametrize(
    ("given", "smaller"),
    [
        ('["A 1", "B 2"]/["x", "y"]', '["B 2"]/["x", "y"]'),
        ("3/[5, 6, 7]/[1, 2, 3]", "2/[5, 7]/[1, 3]"),
        ("[[1, 2, 3], [4, 5, 6]]", "[[1, 3], [4, 6]]"),
        ("2/[[1, 2], [3, 4]]", "1/[[4]]"),
    ],
)
def test_items_go_from_a_functions_lists_and_no_argument_goes(given, smaller):
    given, smaller = ((text.replace("/", "\n") + "\n").encode() for text in (given, smaller))
    made = list(without_records(given, is_called=True))
    assert smaller in made and {one.count(b"\n") for one in made} == {given.count(b"\n")}
