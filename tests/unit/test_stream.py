"""The order in which inputs are tried."""

from itertools import takewhile

import pytest
from in_process import search

from submitkit.search.stream import FIRST_FEW


def number(rng, size):
    return f"{size} {rng.randrange(10**9)}"


@pytest.mark.parametrize("top", [3, 10, 1000, 10**18])
def test_after_the_edges_the_first_inputs_spread_over_all_sizes(top):
    _, tried = search(number, lambda text: False, top, cases=15)
    sizes = {one.size for one in tried}
    assert {1, top} <= sizes and len(sizes) >= min(top, 8)


@pytest.mark.parametrize("top", [3, 10, 1000])
def test_the_first_few_inputs_go_from_the_least_length_to_the_greatest(top):
    def generate(rng, size):
        return " ".join(str(rng.randint(0, 9)) for _ in range(rng.randint(1, size)))

    _, tried = search(generate, lambda text: False, top, cases=FIRST_FEW)
    assert {1, top} <= {len(one.text.split()) for one in tried}


@pytest.mark.parametrize(("low", "high"), [(0, 1000), (-9, 9), (-5, 100), (-100, 5)])
@pytest.mark.parametrize("seed", [1, 2])
def test_tiny_lists_with_all_values_at_an_end_come_right_after_the_first_few(low, high, seed):
    def generate(rng, size):
        return str([rng.randint(low, high) for _ in range(rng.randint(1, size))])

    _, tried = search(generate, lambda text: False, 10, cases=30, seed=seed)
    early = [*tried[:FIRST_FEW], *takewhile(lambda one: one.size <= 3, tried[FIRST_FEW:])]
    tiny = {one.text.decode() for one in early}
    assert {str([end] * count) for end in (low, 0, high) for count in (1, 2)} <= tiny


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
