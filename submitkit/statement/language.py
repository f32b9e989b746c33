"""The form of a language's tables, and the marks that they are written with.

In a pattern, # is a formula (a number, mostly), and @ is one or several. In a meaning, {0} is what
the first group of the pattern took, and IT is whatever the phrase is said of.
"""

import re
from typing import NamedTuple

ONE = r"⟦[^⟧<>=]*⟧"
SEVERAL = rf"{ONE}(?:(?:,| and|, and| 및| ?[와과],?) ?{ONE})*"
# A row for both languages: a number of hundreds of digits is made as a word.
HUGE = (
    r"⟦(?:1 ?<= ?|0 ?< ?)?([A-Za-z]\w*) ?<=? ?10\^\{?(\d{4,7}|[2-9]\d\d)\}?⟧",
    "len({0}) <= {1}; unpadded IT",
)
NOTHING = re.compile("(?!)")
LOWER = "abcdefghijklmnopqrstuvwxyz"


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("#", f"({ONE})").replace("@", f"({SEVERAL})"), re.I)


def table(*rows: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(pattern(text), meaning) for text, meaning in rows]


def patterns(*texts: str) -> list[re.Pattern[str]]:
    return [*map(pattern, texts)]


class Language(NamedTuple):
    shapes: list[tuple[re.Pattern[str], str]]  # see outline.py; what they take is read no further
    nouns: list[tuple[re.Pattern[str], str]]  # words for a value, and the text that replaces them
    # Tried in order. A meaning is a formula; or a property, then what has it or the words that
    # it takes; or "count", for how many values follow; or nothing, where nothing is claimed.
    # A semicolon parts several meanings.
    phrases: list[tuple[re.Pattern[str], str]]
    introduces: re.Pattern[str]  # the sentence says what comes next in the input
    next_line: re.Pattern[str]  # it goes on to another line of the input
    before_name: re.Pattern[str]  # all that may part a phrase from a name that it goes before
    rule_words: re.Pattern[str]  # this may be a rule, even among harmless words
    guarantee: re.Pattern[str]  # with this in it, a sentence is a rule wherever it stands
    distinct_things: re.Pattern[
        str
    ]  # a story's way to say that so many things differ; it takes their count
    rule_hints: dict[str, re.Pattern[str]]  # an unread sentence with these may state such a rule
    all_values: re.Pattern[str]  # it speaks of several values at once
    graph: re.Pattern[str]
    index_words: re.Pattern[str]  # a number in this sentence may name a place in a list
    foreign: re.Pattern[str]  # a word of another language, which may say anything
    filler: re.Pattern[str]  # the words that say nothing; any other that is left over may be a rule
    harmless: list[re.Pattern[str]]  # how a value is brought in, or told what it means
    # Korean brings values in as glossary.py describes, and its lists of constraints explain things
    # too. An English list has rules alone, so nothing there is harmless.
    is_korean: bool
    # Each of these serves one of the two languages.
    value: re.Pattern[str] = NOTHING  # it speaks of a value, even if it gives it no name
    remark: re.Pattern[str] = NOTHING  # from here on, it only says what those values mean
    explanation: re.Pattern[str] = (
        NOTHING  # ends where it starts to say what its single numbers mean
    )
    topic: re.Pattern[str] = NOTHING  # the words for what it is about, if it starts with them
    explains: re.Pattern[str] = NOTHING  # beside its claims, it only says what values mean
