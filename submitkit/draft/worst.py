"""Which inputs are likely to be the worst that a Spec allows. toolbox.py acts on these titles."""

from submitkit.draft.spec import (
    CASES,
    INDEX,
    Chain,
    Choice,
    Commands,
    Domain,
    Edges,
    Grid,
    List,
    Pattern,
    Real,
    Row,
    Rule,
    Size,
    Spec,
    Whole,
    Word,
    names_in,
    uses,
    walk,
)

MANY_CASES = "many test cases"
FEW = 6  # kinds of a cell or a command, each of which gets an input to itself


def worst_cases(spec: Spec, is_hacked: bool) -> list[str]:
    """The likeliest to fail come first."""
    domains, bounds = [one.domain for one in spec.values], spec.bounds
    items = [item for domain in domains for item in walk(_leaning(domain))]
    kinds = [[verb for verb, _ in one.rows] for one in items if isinstance(one, Commands)]
    kinds += [bounds.get(one.options, ()) for one in items if isinstance(one, Choice)]
    rules = {rule for one in walk(spec.values) for rule in getattr(one, "rules", ())}
    has_graph = Rule.PARENTS in rules or any(isinstance(one, Edges) for one in domains)
    has_numbers = any(isinstance(one, Whole | Real) for one in items) or any(
        len(one) > FEW for one in kinds
    )
    has_scalars = any(isinstance(one, Whole | Choice) for one in domains)
    has_order = has_numbers or kinds or Rule.DISTINCT in rules
    # The test cases share a sum, so one alone can be larger than each of many.
    is_shared = CASES in uses(spec.values) or any(
        getattr(x, "total", "") for x in walk(spec.values)
    )
    titles = {
        "random": True,
        "a path": has_graph,
        "a star": has_graph,
        "random, with the highest numbers": has_scalars,
        "the widest ranges": range_starts(spec),
        "all highest": has_numbers,
        "all lowest": has_numbers,
        **{f"only {kind}": True for some in kinds if len(some) <= FEW for kind in some},
        "rising": has_order,
        "falling": has_order,
        "both ends": items or (has_scalars and not has_graph),
        "keys that collide": is_hacked and any(map(can_collide, domains)),
        MANY_CASES: spec.cases and is_shared,
    }
    return [title for title, applies in titles.items() if applies]


def _leaning(domain: Domain) -> object:
    """What is drawn again and again in it, and is free to be the same each time."""
    match domain:
        case List(item, _, rules):
            is_bound = Rule.PARENTS in rules or (
                Rule.DISTINCT in rules and not isinstance(item, Whole)
            )
            return () if is_bound else item
        case Edges():
            return domain.more.fields
        case Grid() | Word() | Chain() | Row() | Pattern():
            return domain
    return ()


def range_starts(spec: Spec) -> set[str]:
    """The numbers from which another one starts, as r does from l."""
    wholes = (one for one in walk(spec.values) if isinstance(one, Whole))
    sizes = {name for name, domain in spec.values if isinstance(domain, Size)}
    names = {name for one in wholes for name in names_in(one.low)}
    return names - sizes - spec.bounds.keys() - {INDEX}


def can_collide(domain: Domain) -> bool:
    match domain:
        case List(Whole(conditions=()) as item, _, (), total_in=None):
            return INDEX not in uses(item)
    return False
