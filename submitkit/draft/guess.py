"""Guessing whatever a Spec leaves open, which with no statement is all of it.

A guess agrees with the samples and the stated claims, and never narrows a stated bound.
"""

from submitkit.draft.edges import with_graphs
from submitkit.draft.kinds import with_kinds, with_texts
from submitkit.draft.limits import with_limits
from submitkit.draft.options import CAREFUL, GuessOptions
from submitkit.draft.pieces import with_commands, with_pieces
from submitkit.draft.positions import with_orders, with_positions
from submitkit.draft.rules import with_rules
from submitkit.draft.spec import Spec
from submitkit.draft.stated_bounds import within_stated_bounds

# These stages settle what each value is.
KIND_STAGES = with_commands, with_texts, with_pieces, with_kinds
RULE_STAGES = with_graphs, with_positions, with_rules, with_limits, with_orders


def guess(spec: Spec, options: GuessOptions = CAREFUL) -> Spec:
    for stage in KIND_STAGES:
        spec = stage(spec, options)
    for stage in RULE_STAGES:
        spec = within_stated_bounds(spec, stage(spec, options))
    return spec
