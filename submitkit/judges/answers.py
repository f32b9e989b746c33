"""Read from a statement how its answers are judged: tolerance, letter case, several answers."""

import re
from decimal import Decimal

from submitkit.judges.page import LONGEST_PART, Page

ANY_CASE = re.compile(
    r"(?<!^in )\b(any|arbitrary|either) (letter )?(case|register)\b(?! of| where|, (?!upper|lower))"
    r"|case[- ]insensitive|not case[- ]sensitive|case (of .{0,30})?(does not|doesn't) matter"
    r"|\b((can|may|allowed to) (print|output|use|write|be (printed|output|either|in))|accept)"
    r"\b[^.]*(upper ?(case)? or lower ?case|lower ?(case)? or upper ?case)",
    re.I,
)
ANY_ANSWER = re.compile(
    r"\b(print|output|find|choose|give)(ing)? (out )?(any|either|whichever|an arbitrary)\b"
    r"(?! (extra|leading|\w+ in|other|spaces?|trailing)\b)"
    r"|\bany (one )?of (them|these|those|the \w+)( \w+)? (will|is|are|can|may|would)\b"
    r"|\bin (any|arbitrary|an arbitrary) order\b"
    r"|\b(multiple|several|many|more than one) (\w+ ){0,2}(solutions?|answers?|outputs?)\b.*\bany\b"
    r"|\bany (such|valid|(\w+ ){0,3}(solution|answer|output|one)s?)\b[^.]*"
    r"\b(accept|considered|judged)"
    r"|\b(print|output|find|construct|show) one (such|of (them|such|the possible))\b"
    r"|\border\b[^.]*\b(does not|doesn't) matter"
    r"|(not|n't) (have|need|required|necessary) to (minimi|maximi)|どれを出力しても"
    r"|いずれを出力しても",
    re.I,
)
# The task is to build something, and any that meets the conditions will do.
CONSTRUCTIVE = re.compile(
    r"(^|[.,] |\b(task is|need) to |\b(and|should|please) )"
    r"((construct|find|present|restore|show) (any|one(?! (of|for)\b)|such an?)\b"
    r"|construct an?\b|print one way"
    r"|((create|find) an?|print a (way|sequence)) [^.]{0,80}?"
    r"\b(that satisf\w+|satisfying|to satisfy) (all )?(of )?the (following )?(condition|propert))",
    re.I | re.M,
)
# The output is anything with some property, unless one of these words picks out a single thing.
WITH_A_PROPERTY = re.compile(
    r"\b(?:print|output|should contain)\b(.{1,150}?)\b(?:(?:for|at|after) which|such that|so that"
    r"|satisfying|(?:that|which) (?:satisf|meet|sum|add up|form|differ)|whose)",
    re.I,
)
PICKS_ONE = re.compile(
    r"\b((number|amount|count|quantity|sum|total|length|size)s?\b[^—–]{0,20}\bof|how many"
    r"|(min|max)im\w+|\w{2,}est|least|first(?! line)|last|all|if|whether|yes|modulo|probability"
    r"|expected)\b|-th\b",
    re.I,
)
UNIQUE_ANSWER = re.compile(r"lexicographic|\bunique", re.I)
SINGLE_NUMBER = re.compile(r"[^.]*\b(minimum|maximum|modulo)\b[^.]*\.?\s*")
INTERACTIVE = re.compile(
    r"\b(is an?|this) interactive (problem|task)|(problem|task) is interactive"
    r"|インタラクティブ(な)?問題|интерактивная задача",
    re.I,
)
ERROR = re.compile(r"오차|\berrors?\b", re.I)
NO_ERROR_ALLOWED = re.compile(
    r"오차[가를는도]? ?(없|(허용|인정)[하되]지 ?않)|\b(no|without( any)?) (\w+ ){0,3}error"
    r"|error (is not|will not be) (allowed|accepted|tolerated)",
    re.I,
)
# This matches 10^-9, 10^{-9}, 10^(-9), 1e-9, and 10-9, which copying makes of a superscript.
POWER = re.compile(r"(?<![\d.])(?:10 ?(?:\^|\*\*)? ?[{(]? ?|1(?:\.0)?[eE])- ?(\d\d?)(?!\d)")
FACTOR = re.compile(r"(\d(?:\.\d+)?) ?(?:[×*·x]|\\times|\\cdot) ?$")
FRACTION = re.compile(r"(?<![\d.])0\.0*[1-9](?!\d| ?\\?%)")


def read_answers(page: Page) -> None:
    """Fill in how a page's answers are judged, from its statement in English or Japanese."""
    story, output = page.statement.story[:LONGEST_PART], page.statement.output[:LONGEST_PART]
    page.tolerance = stated_tolerance(f"{output}\n{story}".replace("誤差", " error "))
    sentences = [one[:1000] for one in re.split(r"\n|(?<=\.) ", output)]
    page.any_case = any(map(ANY_CASE.search, sentences))
    others = [one for one in sentences if not ANY_CASE.search(one)]
    # A story also says "in any order" of moves, so only its lines about the output count.
    others += [
        one[:1000]
        for one in story.split("\n")
        if re.search("(?i)print|output|multiple|imize|imise", one)
    ]
    whole = f"{story}\n{output}"
    is_unique = UNIQUE_ANSWER.search(whole)
    is_settled = is_unique or SINGLE_NUMBER.fullmatch(output[:1000])
    is_constructive = bool(CONSTRUCTIVE.search(whole)) and not is_settled
    things = (found[1] for found in map(WITH_A_PROPERTY.search, sentences) if found)
    is_constructive |= not (is_unique or all(map(PICKS_ONE.search, things)))
    page.may_differ = page.tolerance is None and (
        is_constructive or any(map(ANY_ANSWER.search, others))
    )
    page.is_interactive = INTERACTIVE.search("\n".join(page.statement)) is not None


def stated_tolerance(statement: str) -> Decimal | None:
    """Return the error allowed in decimal answers, from the first sentence that gives its size."""
    plain = statement.translate(str.maketrans("−–⁻⁰¹²³⁴⁵⁶⁷⁸⁹\xa0", "---0123456789 "))
    for sentence in re.split(r"\n|(?<=[.。])\s", plain):
        error = ERROR.search(sentence)
        if not error or NO_ERROR_ALLOWED.search(sentence):
            continue
        amounts = [*POWER.finditer(sentence), *FRACTION.finditer(sentence)]
        if amounts:
            amount = min(amounts, key=lambda found: abs(found.start() - error.start()))
            factor = FACTOR.search(sentence[max(0, amount.start() - 20) : amount.start()])
            text = f"{factor[1] if factor else 1}e-{amount[1]}" if amount.re is POWER else amount[0]
            if Decimal(text) < 1:
                return Decimal(text)
    return None
