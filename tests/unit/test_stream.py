"""The order in which inputs are tried."""

import pytest
from in_process import search


def number(rng, size):
    return f"{size} {rng.randrange(10**9)}"


@pytest.mark.parametrize("top", [3, 10, 1000, 10**18])
def test_the_first_inputs_spread_over_all_sizes(top):
    _, tried = search(number, lambda text: False, top, cases=10)
    sizes = {one.size for one in tried}
    assert {1, top} <= sizes and len(sizes) >= min(top, 8)


def test_later_inputs_fill_the_upper_half():
    _, tried = search(number, lambda text: False, 100_000, cases=300)
    assert sum(50_000 < one.size < 100_000 for one in tried) > 20


def test_a_generator_that_starts_over_reaches_its_largest_size():
    def distinct(rng, size):
        while len(set(a := [rng.randint(0, 99) for _ in range(size)])) < size:
            pass
        return " ".join(map(str, a))

    summary, _ = search(distinct, lambda text: len(text.split()) > 6, 10, cases=30)
    assert len(summary.failure.case.input.split()) == 7
