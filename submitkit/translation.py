"""The kit's messages in the user's language, by gettext.

A message is a whole sentence with named blanks, so that a translation can order its words freely.
The language is in the variable LANGUAGE, which the kit's workers inherit.
"""

import gettext
import os
from collections.abc import Callable
from functools import cache

DOMAIN, FOLDER = "submitkit", os.path.join(os.path.dirname(__file__), "locale")
LANGUAGES = "en", "ko"
VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"  # The first that is set decides.


def choose_language(of_the_system: Callable[[], str]) -> None:
    """Settle the language of this process and its workers, and of argparse's own messages."""
    wanted = next(filter(None, map(os.environ.get, VARIABLES)), "") or of_the_system()
    # English has no file, so gettext alone would pass over it in a list such as "en_US:ko".
    known = (one[:2] for one in wanted.split(":") if one[:2] in LANGUAGES)
    os.environ["LANGUAGE"] = next(known, "en")
    gettext.bindtextdomain(DOMAIN, FOLDER)
    gettext.textdomain(DOMAIN)


def language() -> str:
    return os.environ.get("LANGUAGE", "en")


@cache
def _messages(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, FOLDER, [language], fallback=True)


def tr(message: str, /, **facts: object) -> str:
    """Translate a message, and fill its blanks as `str.format` does, if there are any facts."""
    # The translation of an empty message is the file's own header.
    translated = message and _messages(language()).gettext(message)
    return translated.format_map(facts) if facts else translated


def tr_count(one: str, many: str, count: int, /, **facts: object) -> str:
    """Translate the form of a message that suits a count, which fills the blank `{count}`."""
    translated = _messages(language()).ngettext(one, many, count)
    return translated.format(count=count, **facts)


def translatable(message: str) -> str:
    """Mark a message in a table or a constant. It goes through `tr` when it is used."""
    return message
