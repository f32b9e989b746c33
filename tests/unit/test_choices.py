"""Recorded randomness: whatever is drawn replays, and any list replays to something legal."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from submitkit.search import trials
from submitkit.search.choices import Choices, Overrun, Sampler
from submitkit.search.stream import Enumeration
from submitkit.search.trials import Input, InputSet


def shuffled(rng):
    items = [*"abcde"]
    rng.shuffle(items)
    return items


DRAWS = [  # a draw, and what is true of every legal outcome
    (lambda rng: rng.randint(-3, 9), lambda x: -3 <= x <= 9),
    (lambda rng: rng.randint(-(10**30), -5), lambda x: -(10**30) <= x <= -5),
    (lambda rng: rng.randrange(20, -9, -4), lambda x: x in range(20, -9, -4)),
    (lambda rng: rng.choice("xyz"), lambda x: x in "xyz"),
    (lambda rng: rng.choices("abc", [1, 0, 5], k=3), lambda x: set(x) <= {"a", "c"}),
    (lambda rng: rng.sample(range(10**9), 4), lambda x: len(set(x)) == 4 and max(x) < 10**9),
    (lambda rng: rng.sample("ab", 3, counts=[1, 2]), lambda x: sorted(x) == [*"abb"]),
    (shuffled, lambda x: sorted(x) == [*"abcde"]),
    (lambda rng: rng.random(), lambda x: 0 <= x < 1),
    (lambda rng: rng.uniform(2, 3), lambda x: 2 <= x <= 3),
    (lambda rng: rng.gauss(0, 1), lambda x: abs(x) < 10),
    (lambda rng: rng.getrandbits(70), lambda x: 0 <= x < 1 << 70),
    (lambda rng: rng.randbytes(2), lambda x: len(x) == 2),
]
programs = st.lists(st.sampled_from(DRAWS), max_size=8)


def replay(choices, draw, cap=10**6):
    rng = Choices(0)
    rng.start(choices, False, cap)
    return draw(rng)


@given(programs, st.integers(0, 10**6))
def test_what_was_drawn_is_legal_and_replays(program, seed):
    rng = Choices(seed)
    values = [draw(rng) for draw, _ in program]
    assert all(is_legal(value) for (_, is_legal), value in zip(program, values))
    assert replay(rng.taken, lambda again: [draw(again) for draw, _ in program]) == values


@given(programs, st.lists(st.integers(0, 9) | st.integers(0, 10**40)))
def test_any_choices_replay_to_legal_values(program, choices):
    assert replay(choices, lambda rng: all(is_legal(draw(rng)) for draw, is_legal in program))


@given(st.integers(-20, 20), st.integers(0, 20))
def test_lower_choices_are_nearer_zero(low, width):
    values = [replay([c], lambda rng: rng.randint(low, low + width)) for c in range(width + 1)]
    assert sorted(values) == [*range(low, low + width + 1)]
    assert [*map(abs, values)] == sorted(map(abs, values))


def test_a_generator_that_retries_is_stopped():
    with pytest.raises(Overrun):
        replay([], lambda rng: next(x for x in iter(rng.random, None) if x > 0.5), cap=100)


def test_ends_zero_and_repeats_are_favoured():
    rng, seen = Choices(1), Counter()
    for _ in range(2000):
        rng.start((), True, 99)
        values = [rng.randint(-(10**6), 10**9) for _ in range(5)]
        seen.update({*values, len(set(values)) < 5 and "repeat"})
    assert min(seen[0], seen[-(10**6)], seen[10**9], seen["repeat"]) > 20


@given(st.integers(1, 9), st.integers(1, 4))
def test_enumeration_lists_every_input_once(values, length):
    def generate(rng):
        return bytes(rng.randrange(values) for _ in range(rng.randint(0, length)))

    enumeration, rng, listed = Enumeration(), Choices(0), []
    while enumeration.size == 1:
        requests, made = enumeration.take(50), []
        for request in requests:
            rng.start(request.sequence[1:], False, 99)
            made.append(Input(generate(rng), [1, *rng.taken], rng.bounds))
        enumeration.record(requests, made)
        listed += [one.text for one in made]
    total = sum(values**k for k in range(length + 1))
    assert len(listed) == len(set(listed)) == enumeration.coverage.inputs == total


def test_a_set_that_forgets_never_takes_a_new_input_for_an_old_one(monkeypatch):
    monkeypatch.setattr(trials, "MOST_REMEMBERED", 256)
    seen, rng = InputSet(), random.Random(1)
    inputs = [rng.randbytes(9) for _ in range(5000)]
    assert all(seen.add(given) and given in seen for given in inputs)


@settings(max_examples=30)
@given(st.integers(-(10**6), 10**6), st.integers(0, 10**6), st.integers(0, 10**6))
def test_a_number_of_the_source_comes_up_in_any_range_that_holds_it(number, below, above):
    rng, drawn = Choices(0), set()
    rng.sampler = Sampler(1, [abs(number)])
    for _ in range(3000):
        rng.start((), True, 9)
        drawn |= {rng.randint(number - below, number + above) for _ in range(3)}
    assert number in drawn
