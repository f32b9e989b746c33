"""The form of a language's tables, and the notation that they are written in.

In a pattern, # is a formula (a number, mostly), and @ is one or several. In a meaning, {0} is what
the first group of the pattern took, and IT is whatever the phrase is said of.
"""

import re
from typing import NamedTuple

ONE = r"⟦[^⟧<>=]*⟧"
SEVERAL = rf"{ONE}(?:(?:,| and|, and| 및| ?[와과],?) ?{ONE})*"
# This row serves both languages: a number of hundreds of digits is made as a word.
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
    shapes: list[tuple[re.Pattern[str], str]]  # See outline.py. What they match is read no further.
    nouns: list[tuple[re.Pattern[str], str]]  # words for a value, and the text that replaces them
    # Phrases are tried in order. A meaning is a formula; or a property, then what has it or the
    # words that it takes; or "count", for how many values follow; or nothing, where nothing is
    # claimed. A semicolon separates several meanings.
    phrases: list[tuple[re.Pattern[str], str]]
    introduces: re.Pattern[str]  # The sentence says what comes next in the input.
    next_line: re.Pattern[str]  # The sentence goes on to another line of the input.
    before_name: re.Pattern[str]  # all that may stand between a phrase and the name after it
    rule_words: re.Pattern[str]  # These may state a rule, even among harmless words.
    guarantee: re.Pattern[str]  # With this in it, a sentence is a rule wherever it stands.
    distinct_things: re.Pattern[str]  # A story says that N things differ; a group captures N.
    rule_hints: dict[str, re.Pattern[str]]  # An unread sentence with these may state such a rule.
    all_values: re.Pattern[str]  # The sentence speaks of several values at once.
    graph: re.Pattern[str]
    index_words: re.Pattern[str]  # A number in this sentence may be an index into a list.
    foreign: re.Pattern[str]  # a word of another language, which may say anything
    filler: re.Pattern[str]  # These words say nothing; any other that is left over may be a rule.
    harmless: list[re.Pattern[str]]  # words that introduce a value, or say what it means
    # Korean introduces values as glossary.py describes, and its lists of constraints explain things
    # too. An English list has rules alone, so nothing there is harmless.
    is_korean: bool
    # Each of these serves one of the two languages.
    value: re.Pattern[str] = NOTHING  # The sentence speaks of a value, even if it names none.
    remark: re.Pattern[str] = NOTHING  # From here on, the sentence only says what its values mean.
    explanation: re.Pattern[str] = NOTHING  # The match ends where the meaning of scalars starts.
    topic: re.Pattern[str] = NOTHING  # the opening words that say what a sentence is about
    explains: re.Pattern[str] = NOTHING  # Beside its claims, the sentence only explains values.
