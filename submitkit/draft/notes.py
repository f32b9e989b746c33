"""The comments by which a checker says where it came from, and what is unsure in it."""

import ast
import contextlib
import re
from enum import Enum
from hashlib import sha256

UNREAD, GUESSED = "# Not understood: ", "# Guessed from the samples: "
RULES = "rules: "  # On the line of guesses, these follow the names whose bounds are guessed.
STAMP = "# Written from {}. Once you change this file, submitkit never replaces it. [{}]\n"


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
    sentences = []
    for literal in re.findall(rf"(?m)^{UNREAD}(['\"].{{0,999}})$", text):
        with contextlib.suppress(SyntaxError, ValueError):
            sentences.append(str(ast.literal_eval(literal)))
    return sentences


def guesses_in(text: str) -> str:
    return "".join(re.findall(rf"(?m)^{GUESSED}(.*)", text)[:1])


def guessed_bounds_in(text: str) -> str:
    return guesses_in(text).partition(RULES)[0].removesuffix("; ")
