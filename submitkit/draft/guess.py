"""The one guesser. It fills in whatever a Spec leaves open, which is all of it with no statement.

A guess keeps to what the samples and the stated claims bear out, and never narrows a stated
bound.
"""

from submitkit.draft.edges import with_graphs
from submitkit.draft.kinds import with_kinds, with_texts
from submitkit.draft.limits import with_limits
from submitkit.draft.pieces import with_commands, with_pieces
from submitkit.draft.positions import with_orders, with_positions
from submitkit.draft.rules import with_rules
from submitkit.draft.spec import Spec
from submitkit.draft.stated import within_stated_bounds
from submitkit.draft.temper import CAREFUL, Temper

KINDS = with_commands, with_texts, with_pieces, with_kinds  # These settle what each value is.
RULES = with_graphs, with_positions, with_rules, with_limits, with_orders


def guess(spec: Spec, temper: Temper = CAREFUL) -> Spec:
    for stage in KINDS:
        spec = stage(spec, temper)
    for stage in RULES:
        spec = within_stated_bounds(spec, stage(spec, temper))
    return spec
