"""What an English statement says of how its answers are judged."""

import re

from submitkit.judges.page import LONGEST_PART, Page
from submitkit.judges.tolerance import stated_tolerance

ANY_CASE = re.compile(
    r"\b(any|arbitrary|either) (letter )?(case|register)\b(?! of| where|, (?!upper|lower))"
    r"|case[- ]insensitive|not case[- ]sensitive|case (of .{0,30})?(does not|doesn't) matter"
    r"|upper ?(case)? or lower ?case|lower ?(case)? or upper ?case",
    re.I,
)
ANY_ANSWER = re.compile(
    r"\b(print|output|find|choose|give)(ing)? (out )?(any|either|whichever|an arbitrary)\b"
    r"(?! (extra|leading|\w+ in|other|spaces?|trailing)\b)"
    r"|\bany (one )?of (them|these|those|the \w+)( \w+)? (will|is|are|can|may|would)\b"
    r"|\bin (any|arbitrary|an arbitrary) order\b"
    r"|\b(multiple|several|many|more than one) (\w+ ){0,2}(solutions?|answers?|outputs?)\b.*\bany\b"
    r"|\bany (\w+ ){0,3}(solution|answer|output|one)s?\b[^.]*\b(accept|considered|judged)"
    r"|\b(print|output|find|construct|show) one (such|of (them|such|the possible))\b"
    r"|\border\b[^.]*\b(does not|doesn't) matter"
    r"|(not|n't) (have|need|required|necessary) to (minimi|maximi)|どれを出力しても"
    r"|いずれを出力しても",
    re.I,
)
INTERACTIVE = re.compile(
    r"\b(is an?|this) interactive (problem|task)|(problem|task) is interactive"
    r"|インタラクティブ(な)?問題|интерактивная задача",
    re.I,
)


def read_answers(page: Page) -> None:
    story, _, _, output = (part[:LONGEST_PART] for part in page.statement)
    page.tolerance = stated_tolerance(f"{output}\n{story}".replace("誤差", " error "))
    sentences = [one[:1000] for one in re.split(r"\n|(?<=\.) ", output)]
    page.any_case = any(map(ANY_CASE.search, sentences))
    others = [one for one in sentences if not ANY_CASE.search(one)]
    # A story says "in any order" of the moves, too.
    others += [
        one[:1000]
        for one in story.split("\n")
        if re.search("(?i)print|output|multiple|imize|imise", one)
    ]
    page.may_differ = page.tolerance is None and any(map(ANY_ANSWER.search, others))
    page.is_interactive = INTERACTIVE.search("\n".join(page.statement)) is not None
