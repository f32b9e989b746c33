"""The law of a description: it reads its samples, and it reads all that it makes."""

import ast
import contextlib
import json
import math
import re
from itertools import zip_longest

from submitkit.describe.description import Description
from submitkit.describe.drawing import Drawing
from submitkit.describe.mixes import Mix
from submitkit.describe.rewriting import rewritten
from submitkit.draft.spec import Spec
from submitkit.draft.write import write
from submitkit.search.choices import Choices


def source_of(body):
    """In the body, / ends a line and ÷ divides."""
    return "\n    ".join(["def describe(x):", *body.split("/")]).replace("÷", "//")


def load(source, **bounds):
    """The names in a checker, or in a Spec's, with the constants as its user would change them."""
    parts = {}
    text = write(source) if isinstance(source, Spec) else source
    exec(compile(rewritten(ast.parse(text)), "checker", "exec"), parts)
    parts.update(bounds)
    return parts


def described(source, is_called=False, **bounds):
    if isinstance(source, Description):
        return source
    is_called = source.reading.arguments is not None if isinstance(source, Spec) else is_called
    return Description(load(source, **bounds)["describe"], is_called, is_hacked=True)


def refusal(source, given):
    """Why an input is not read, or nothing. A function's may be the text of an .in."""
    description = described(source)
    if description.is_called and isinstance(given, str):
        given = [json.loads(line) for line in given.split("\n") if line]
    try:
        description.read(given)
    except AssertionError as error:
        return f"line {description.place}: {error}"
    return ""


def small(source, count=40):
    """Inputs of every size, drawn as the search does: the first is from all zeros."""
    description, rng, found = described(source), Choices(1), []
    for number in range(50 * count):
        rng.start((), number > 0, 10**6)
        with contextlib.suppress(AssertionError):
            found.append(description.make(Drawing(rng, 1 + number % 10, lambda: rng.is_random)))
        if len(found) == count:
            break
    return found


def worst(source, **bounds):
    """Its largest inputs, by title."""
    cases = described(source, **bounds).largest()
    return {re.sub(" of [0-9,]+ vertices", "", case.title): case.given for case in cases}


def named(description, title, size):
    """One of its named cases, with no size above that, or None if the rules leave it no room."""
    [mix] = [mix for mix in description.named if mix.title == title]
    return (case := description.worst(mix, size)) and case.given


def mixed(source, *settings, size=math.inf, **bounds):
    """The input whose calls have these settings, in their order. None is a call's usual one."""
    description = described(source, **bounds)
    choices = description.mixes.choices(is_hacked=True)
    chosen = [setting or offered[0] for setting, offered in zip_longest(settings, choices)]
    assert all(setting in offered for setting, offered in zip(chosen, choices)), choices
    return description.worst(Mix(tuple(chosen)), size)


def builders_of(description):
    titles = (title for some in description.dry_run.builders.values() for title in some[1:])
    return list(titles)


def made(source):
    return [*small(source, 20), *worst(source).values()]


def assert_lawful(spec, samples=()):
    assert [refusal(spec, text) for text in samples] == [""] * len(samples), write(spec)
    tops = {name: top for name, top in load(spec).items() if "_MAX" in name and type(top) is int}
    raised = {name: 3 * abs(top) + 7 for name, top in tops.items()} | {"SUM_MAX": 600}
    for description in described(spec), described(spec, **raised):
        for given in made(description):
            assert not refusal(description, given), (given, write(spec))
