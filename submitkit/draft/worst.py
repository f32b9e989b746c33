"""Which inputs are likely to be the worst that a Spec allows. toolbox.py acts on these titles."""

from submitkit.draft.spec import (
    Chain,
    Choice,
    Commands,
    Domain,
    Edges,
    Grid,
    List,
    Rule,
    Size,
    Spec,
    Whole,
    Word,
    names_in,
    walk,
)

MANY_CASES = "many test cases"
FEW = 6  # kinds of a cell or a command, each of which gets an input to itself


def worst_cases(spec: Spec, is_hacked: bool) -> list[str]:
    """The likeliest to fail come first."""
    domains, bounds = list(walk(spec.values)), spec.bounds
    lists = [one for one in domains if isinstance(one, List | Edges | Grid | Word | Chain)]
    graphs = [
        one for one in lists if isinstance(one, Edges) or Rule.PARENTS in getattr(one, "rules", ())
    ]
    items = [item for one in lists for item in walk(_varying(one))]
    kinds = [[verb for verb, _ in one.rows] for one in items if isinstance(one, Commands)]
    kinds += [
        bounds[one.options] for one in items if isinstance(one, Choice) and one.options in bounds
    ]
    has_numbers = any(isinstance(one, Whole) for one in items) or any(len(k) > FEW for k in kinds)
    has_scalars = any(isinstance(value.domain, Whole | Choice) for value in spec.values)
    titles = {
        "random": True,
        "a path": graphs,
        "a star": graphs,
        "random, with the highest numbers": has_scalars and (lists or not spec.cases),
        "the widest ranges": range_starts(spec),
        "all highest": has_numbers,
        "all lowest": has_numbers,
        **{f"only {kind}": True for some in kinds if len(some) <= FEW for kind in some},
        "rising": has_numbers or kinds,
        "falling": has_numbers or kinds,
        "both ends": items or has_scalars,
        "keys that collide": is_hacked and any(can_collide(one.domain) for one in spec.values),
        MANY_CASES: spec.cases and any(isinstance(one, Size) for one in domains),
    }
    return [title for title, applies in titles.items() if applies]


def _varying(domain: List | Edges | Grid | Word | Chain) -> object:
    """What is drawn again and again in it, but for the ends of edges."""
    if isinstance(domain, Edges):
        return domain.more.fields
    return () if Rule.PARENTS in getattr(domain, "rules", ()) else next(iter(vars(domain).values()))


def range_starts(spec: Spec) -> set[str]:
    """The numbers from which another one starts, as r does from l."""
    wholes = (one for one in walk(spec.values) if isinstance(one, Whole))
    sizes = {name for name, domain in spec.values if isinstance(domain, Size)}
    return {name for one in wholes for name in names_in(one.low)} - sizes - spec.bounds.keys()


def can_collide(domain: Domain) -> bool:
    return isinstance(domain, List) and isinstance(domain.item, Whole) and not domain.rules
