"""Whatever a `describe` makes, it also reads: small inputs, and large ones made in either way."""

import contextlib

import pytest
from descriptions import description
from law import described, refusal, small, worst

from submitkit.describe import walk
from submitkit.describe.description import Description


@pytest.mark.parametrize("seed", range(100))
def test_a_random_description_reads_all_that_it_makes(seed, monkeypatch):
    source = description(seed)
    # The search for a legal input soon gives up, since some of these have none.
    monkeypatch.setattr("submitkit.describe.description.MOST_EFFORT", 5000)
    monkeypatch.setattr("submitkit.describe.biased.MOST_WASTED", 1000)
    subject = described(source, is_called=seed % 3 == 0)
    made = small(subject, 6)
    for fewest_vectorised in 2, 10**9:
        monkeypatch.setattr(walk, "FEWEST_VECTORISED", fewest_vectorised)
        with contextlib.suppress(AssertionError):
            made += [case.given for case in subject.largest(most=14)]
    for given in made:
        assert refusal(subject, given) == "", (source, given)


def test_words_keep_to_their_total_and_one_may_have_it_all():
    source = """def describe(x):
    x.words((1, 1000), (1, 5000, 5000), "abc")
"""
    lists = [words for (words,) in worst(described(source, is_called=True)).values()]
    assert max(sum(map(len, words)) for words in lists) == 5000
    assert {len(words) for words in lists} == {1, 1000}
    assert "5001 letters in all" in refusal(source, "a" * 5000 + "\nb")


@pytest.mark.parametrize(
    ("bounds", "ends"),
    [
        ("1e-9, 1, 6", ("0.000001", "1.000000")),
        ("-0.125, 0.999, 2", ("-0.12", "0.99")),
        ("0.1, 0.3, 1", ("0.1", "0.3")),
        ("0, 10**9 + 0.5, 9", ("0.000000000", "1000000000.500000000")),
    ],
)
def test_a_decimal_reaches_its_bounds_and_stays_within_them(bounds, ends):
    cases = worst(f"def describe(x):\n    for _ in x.rows(2):\n        x.decimal({bounds})\n")
    assert (cases["all lowest"].split()[0], cases["all highest"].split()[0]) == ends


@pytest.mark.parametrize(
    ("body", "most"),
    [
        (["for _ in x.rows(n):", "    x.size(3, 2000, total=2000)"], 666),
        (["for _ in x.rows(n - 1):", "    x.int(4, 2000, total=2000)"], 501),
        (["for _ in x.rows(n):", "    x.int(1, 10**6, distinct=True, total=10**5)"], 446),
        (["x.ints(n, 1, 10**6, distinct=True, total=10**5)"], 446),
        (["x.size(1, 1000)", "x.ints(n, 5, 9, total=2000)"], 400),
        (["x.ints(n, 1, 99, where=lambda v: v % 5 == 0, total=4000)"], 800),
        (["x.words(n, (3, 9, 2000), 'ab')"], 666),
        (["x.words(n, (1, 20, 2000), 'ab', distinct=True)"], 250),
    ],
)
def test_a_total_cuts_the_count_at_once_and_no_further_than_it_must(body, most, monkeypatch):
    subject = described("\n    ".join(["def describe(x):", "n = x.size(1, 1000)", *body]))
    attempts, make = [], Description.make
    monkeypatch.setattr(Description, "make", lambda *args: attempts.append(1) or make(*args))
    cases = worst(subject).values()
    assert max(int(given.split()[0]) for given in cases) == most
    assert [refusal(subject, given) for given in cases] == [""] * len(cases)
    assert len(attempts) < 40
