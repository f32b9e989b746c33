"""The law of a Spec: its samples obey it, and so does all that its checker makes."""

import json
import random

from submitkit.draft.check import obeys
from submitkit.draft.emit import emit
from submitkit.guest.choices import Choices, Overrun


def with_bounds(spec, **bounds):
    """As its user would change the constants."""
    changed = (
        one._replace(values=tuple(map(bounds.get, one.names, one.values))) for one in spec.constants
    )
    return spec._replace(constants=tuple(changed))


def raised(spec):
    tops = {
        name: 3 * abs(top) + 7
        for name, top in spec.bounds.items()
        if "_MAX" in name and type(top) is int
    }
    return with_bounds(spec, **tops | {"SUM_MAX": 60, "CELLS_MAX": 400})


def load(spec):
    parts = {}
    exec(emit(spec, is_hacked=True), parts)
    return parts


def worst(spec):
    """Its largest inputs, by title."""
    rng = random.Random(1)
    titled = [(rng.title.partition(" of ")[0], one) for one in load(spec)["largest"](rng)]
    return dict(titled)


def made(spec):
    """Draws as the search does; on all zeros, a generator that retries may be stopped."""
    generate, rng = load(spec)["generate"], Choices(1)
    for size in range(1, 11):
        rng.start((), size > 1, 10**6 if size > 1 else 1000)
        try:
            yield generate(rng, size)
        except Overrun:
            assert size == 1
    yield from worst(spec).values()


def assert_lawful(spec, samples=()):
    assert all(obeys(spec, text) for text in samples)
    for one in spec, raised(spec):
        for given in made(one):
            text = given if type(given) is str else "\n".join(map(json.dumps, given))
            assert obeys(one, text), (text, emit(one))
