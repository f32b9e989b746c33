"""Finding a statement's promise that the answer is small, which rules out some inputs.

Every input whose answer is larger is then not legal.
"""

import re

from submitkit.draft.expr import Expr, op
from submitkit.statement.claims import IT, ParsedSentence
from submitkit.statement.parsing import ParsedStatement
from submitkit.statement.phrases import SentenceParser
from submitkit.statement.text import plain, sentences

ANSWER = re.compile(
    r"정답|(?<![가-힣])답|결과|출력 ?(?:값|되는|하는|할)"
    r"|(?:경우|방법)의 (?:가짓|개|가지 )?수|가짓수"
    r"|(?:return|리턴|반환)[ ⟧]*(?:값|하는|할|해야)"
    r"|\b(?:answers?|results?|number of ways)\b(?! to (?:a|each) )",
    re.I,
)
# With one of these, a sentence warns of large answers, or says what follows from the other bounds.
NO_BOUND = re.compile(
    r"수(?:도)? 있|나머지|오차|[하되으다크]면[ ,]|경우에?는|\b(?:may|might|can|could) (?!assume)"
    r"|\b(?:proved?|proven|shown?|modulo|error|if|otherwise|constraints|digits|considered)\b",
    re.I,
)
RETURN = re.compile("⟦?return⟧?|리턴|반환")  # The phrases take no claim from a sentence with these.
BITS = re.compile(
    r"(?:\bfits?\b|\bwithin\b|represent).*?(32|64)\W{0,2}bit"
    r"|(32|64) ?(?:bit|비트).*(?:가능|범위 ?[안내]|않)"
)
PRINT_ORDER = re.compile(r"출력(?:한다|하시오|하라|하세요|합니다)|^(?:print|output)\b", re.I)
# A smaller bound than this is about something else, unless its sentence is about the answer alone.
LEAST_UNNAMED = 10**8


def answer_bound(parsed: ParsedStatement, answers: list[str]) -> int | None:
    """Return the promised bound on the answer, if the samples' `answers` stay within it."""
    language = parsed.language
    on_output = {*sentences(parsed.output, [], language.is_korean)}
    seen = [int(digits) for text in answers for digits in re.findall(r"(?<![\d.])\d{1,200}", text)]
    for sentence in parsed.all_sentences:
        is_named = ANSWER.search(sentence.text) is not None
        if not (is_named or sentence.text in on_output) or NO_BOUND.search(plain(sentence.text)):
            continue
        most = _maximum(SentenceParser(language).parse(RETURN.sub("답", sentence.text)))
        least = 1 if is_named and not PRINT_ORDER.search(sentence.text) else LEAST_UNNAMED
        if most and most >= max([least, *seen]):
            return most
    return None


def _maximum(sentence: ParsedSentence) -> int | None:
    if bits := BITS.search(plain(sentence.text)):
        is_unsigned = re.search("unsigned|부호 ?없", sentence.text) is not None
        width = int(bits[1] or bits[2])
        return (1 << (width if is_unsigned else width - 1)) - 1
    subjects: tuple[Expr, ...] = IT, op("abs", IT)
    for claim in sentence.claims:
        if claim.kind in ("<", "<=") and claim.terms[0] in subjects:
            bound = claim.terms[1]
            if not isinstance(bound, int):
                return None
            return bound - 1 if claim.kind == "<" else bound
    return None
