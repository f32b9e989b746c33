"""The comments by which a checker says where it came from, and what is unsure in it.

They are in English whatever the user's language, and are translated when they are read back.
"""

import ast
import contextlib
import re
from enum import Enum
from hashlib import sha256

from submitkit.translation import tr, translatable

UNREAD, GUESSED = "# Not understood: ", "# Guessed from the samples: "
RULES = "rules: "  # On the line of guesses, these follow the names whose bounds are guessed.
STAMP = "# Written from {}. Once you change this file, submitkit never replaces it. [{}]\n"

# These stand in the place of a sentence, for a doubt that no one sentence causes.
FLAT_POWER = translatable("{what} may be a power")
LONG_SECTION = translatable("all past {what} characters of a section")
UNSEEN_COMMAND = translatable("the command {what}")
FIXED_HEIGHT = translatable("the number of lines, taken to be {what}")
A_SAMPLE = translatable("a sample")
MORE = translatable("and more: read the whole statement")
DOUBTS = FLAT_POWER, LONG_SECTION, UNSEEN_COMMAND, FIXED_HEIGHT, A_SAMPLE, MORE

ANY_BRACKETS = "has brackets in any place"
RULE_MEANINGS = {  # by the words that follow the names on the line of guesses
    "distinct": translatable("{names} never repeats"),
    "rising": translatable("{names} is in ascending order"),
    "falling": translatable("{names} is in descending order"),
    "once": translatable("certain values appear exactly once in {names}"),
    "present": translatable("certain values always appear in {names}"),
    "border": translatable("the border of {names} is all one value"),
    "diagonal": translatable("the diagonal of {names} is all one value"),
    "symmetric": translatable("{names} is symmetric"),
    "simple": translatable("no edge ({names}) comes twice or joins a vertex to itself"),
    "connected": translatable("the edges ({names}) form a connected graph"),
    "rooted": translatable("each edge ({names}) goes from a parent to its child"),
    "ordered": translatable("each edge ({names}) has its smaller vertex first"),
    "loopless": translatable("no edge ({names}) joins a vertex to itself"),
    "directed": translatable("the edges ({names}) are directed"),
    "dag": translatable("the edges ({names}) are directed, and form no cycle"),
    ANY_BRACKETS: translatable("the brackets in {names} need not be balanced"),
}


class Basis(Enum):
    SAMPLES = "the samples"
    STATEMENT = "the statement"
    CATALOGUE = "the catalogue"


def stamped(source: str, basis: Basis) -> str:
    return f"{source}\n\n{STAMP.format(basis.value, sha256(source.encode()).hexdigest()[:12])}"


def basis_of(text: str) -> Basis | None:
    """Return what a checker was written from, or None if the user wrote or changed it."""
    source = text.rstrip().rpartition("\n\n#")[0]
    return next((one for one in Basis if stamped(source, one).rstrip() == text.rstrip()), None)


def unread_in(text: str) -> list[str]:
    """Return what a checker lists as not understood, for the user to read."""
    sentences = []
    for literal in re.findall(rf"(?m)^{UNREAD}(['\"].{{0,999}})$", text):
        with contextlib.suppress(SyntaxError, ValueError):
            sentences.append(translate_unread(str(ast.literal_eval(literal))))
    return sentences


def translate_unread(sentence: str) -> str:
    """Translate one of the DOUBTS. A statement's own sentence is returned as it is."""
    for doubt in DOUBTS:
        if found := re.fullmatch(doubt.format(what=r"(?P<what>\S+)"), sentence):
            return tr(doubt, **found.groupdict())
    return sentence


def guesses_in(text: str) -> str:
    """Return all that a checker lists as guessed, for the user to read."""
    names, rules = _guesses(text)
    bounds = [tr("the bounds of {names}", names=names)] if names else []
    return "; ".join([*bounds, *map(_meaning, rules)])


def guessed_bounds_in(text: str) -> str:
    """Return the names whose bounds a checker lists as guessed."""
    return _guesses(text)[0]


def _guesses(text: str) -> tuple[str, list[str]]:
    line = "".join(re.findall(rf"(?m)^{GUESSED}(.*)", text)[:1])
    names, _, rules = line.partition(RULES)
    return names.removesuffix("; "), rules.split("; ") if rules else []


def _meaning(rule: str) -> str:
    """Put a guessed rule in words, unless it is a formula."""
    found = re.fullmatch(r"(\w+(?:, \w+)*) (.+)", rule)
    if found and found[2] in RULE_MEANINGS:
        return tr(RULE_MEANINGS[found[2]], names=found[1])
    return rule
