"""A vectorised loop is as legal and as varied as one that is made turn by turn."""

import random

import pytest
from law import described, named, refusal, source_of

from submitkit.describe.biased import BiasedChooser
from submitkit.draft.tree import split

VECTORISED = [
    "x.int(-5, 10**18)",
    "a = x.int(1, n)/  b = x.int(a, n)",
    "a = x.int(1, n - 1)/  x.int(a + 1, min(n, a + 5))",
    "x.int(0, i)",
    "x.int(1, 10**9, distinct=True, order='rising')/  x.pick('a', 'b')",
    "c = x.pick('put', 'get', 'end')/  if c in ('put', 'get'):/    x.int(1, 9)"
    "/  if c == 'put':/    x.word((1, 4), 'xy')",
    "x.ints(3, 0, 9)",
    "x.int(1, 9) if i < 7 else x.word(2, 'ab')",
]
TURN_BY_TURN = [
    "last = x.int(last, last + 3)",
    "kept.append(x.int(len(kept), 10**6))",
    "kept[0] = x.int(kept[0], kept[0] + 3)",
    "assert x.int(1, 9) != 4",
    "a = x.int(1, 9)/  x.int(a + 1, 9)",
    "x.int(1, 10**6, where=lambda value: value % 3 == 0)",
    "x.unique(x.int(1, 60))",
    "x.ints(x.size(1, 3), 1, 9)",
    "if x.pick('a', 'b') == 'a':/    x.int(1, 70, distinct=True)/  else:/    x.int(1, 9)",
]


def looped(body, loop="rows", until=""):
    return source_of(f"n = x.size(9, 50)/last, kept = 0, [0]/for i in x.{loop}(n{until}):/  {body}")


@pytest.fixture
def turns(monkeypatch):
    """Record each turn that a large input makes one by one."""
    made, turn = [], BiasedChooser.turn
    monkeypatch.setattr(
        BiasedChooser, "turn", lambda self, loop: (made.append(loop), turn(self, loop))
    )
    return made


@pytest.mark.parametrize("body", VECTORISED + TURN_BY_TURN)
@pytest.mark.parametrize("loop", ["rows", "items"])
@pytest.mark.parametrize("is_called", [False, True])
def test_every_worst_case_is_legal(body, loop, is_called, turns):
    description = described(looped(body, loop), is_called)
    for case in description.largest():
        assert refusal(description, case.given) == "", case
    assert bool(turns) == (body in TURN_BY_TURN)


def test_a_loop_over_edges_need_not_name_their_ends(turns):
    description = described(source_of("for _ in x.edges(x.size(9, 50), 60):/  x.int(1, 9)"))
    assert all(refusal(description, case.given) == "" for case in description.largest())
    assert not turns


def test_no_turn_is_the_line_that_ends_the_loop():
    description = described(source_of("for _ in x.rows((1, 50), until='0'):/  x.int(0, 3)"))
    for case in description.largest():
        assert case.given.split().index("0") == 50


def test_a_value_of_the_last_turn_is_there_after_the_loop():
    body = "a = 0/for _ in x.rows(x.size(9, 50)):/  a = x.int(1, 99)/x.int(a, a)"
    for case in described(source_of(body)).largest():
        assert split(case.given)[-1] == split(case.given)[-2]


def test_commands_keep_their_order_and_their_own_values():
    body = "if x.pick('a', 'b') == 'a':/    x.int(1, 10**9)/  else:/    x.int(-10**9, -1)"
    rows = split(named(described(looped(body)), "random", 50))[1:]
    commands = [command for command, _ in rows]
    assert commands not in (sorted(commands), sorted(commands, reverse=True))
    assert len(set(rows)) == 50


@pytest.mark.parametrize("seed", range(40))
def test_random_bodies_make_legal_inputs(seed):
    rng, lines = random.Random(seed), ["v0 = x.int(1, n)"]
    for number in range(1, rng.randint(2, 5)):
        earlier, sign = f"v{rng.randrange(number)}", rng.choice(["<", "==", ">=", "!="])
        ends = rng.choice(
            [f"{earlier}, n + 9", f"0, {earlier} + 1", "1, 3", f"i - 2, i + {earlier}"]
        )
        lines.append(f"v{number} = x.int({ends})")
        if rng.random() < 0.4:
            lines.append(f"if v{number} {sign} {earlier}:/    x.pick('p', 'q')")
    description = described(looped("/  ".join(lines)))
    for case in description.largest():
        assert refusal(description, case.given) == "", lines
