"""Naming the values of a Korean statement.

Such a statement refers to a value by the words that introduced it, and often gives it no name.
The glossary writes the names in, so that the later stages see a statement that has them:

    둘째 줄에 각 막대의 길이가 주어진다.   →   둘째 줄에 각 막대의 길이 ⟦unnamed1⟧가 주어진다.
    막대의 길이는 100 이하이다.            →   막대의 길이 ⟦unnamed1⟧는 100 이하이다.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from submitkit.draft.reading import UNNAMED
from submitkit.statement.korean import EDGE, KOREAN, NUMERAL, NUMERALS

HANGUL = re.compile("[가-힣]")
REMARK = re.compile(r"(?<=[가-힣⟧›]) ?\([가-힣][가-힣 ,]*\)|(?:다음|아래|위)[와과] 같은 (?=.*주어)")

# Where a sentence introduces values, they stand between the words on the line and a particle.
LINE_WORDS = re.compile(
    r".*(?:(?:줄|행|케이스)(?:에는?|엔|은|는|부터는?|까지는?|마다)|걸쳐서?"
    r"|줄로 (?:이루어져|구성되어) ?있(?:고|으며)),? "
)
PARTICLE = re.compile(
    r"(?<=[가-힣⟧)›])(?:(?<![없같사길높넓깊]) ?이| ?가)(?=[ ,])|[을를](?= 입력)"
    r"|(?<=[정연]수)(?=로 (?:이루|구성|주어))|(?<=[⟧)])(?=으?로 (?:이루|구성))"
)
LOOSE_END = re.compile(r", $|(?:[을를]|(?<!줄)부터)(?= [^⟦]*주어)")  # where there is no particle
# The letters that a word "is made of" are no list of values.
AND = re.compile(
    r"(?!(?<=[숫문]자|공백).[가-힣 ,]*로만? (?:이루어진|구성된))"
    r"(?:(?<![결효사학통초 ])과|(?<! )와|(?<=⟧) [와과]|,),? (?:그리고 )?(?![^(]*\))(?![^⟦]*⟧)"
)
NAME = re.compile(r"[⟦ ,(]([A-Za-z][^\s,()<>=⟦⟧\\…]*)")
NO_NAME = re.compile(
    r"\([^()]*[<>=][^()]*\)|(?<=,)[^⟧]*…[^⟧]*|⟦[^⟧]*⟧ ?(?=개|명|번|줄|마리|인 문자열)"
)
AFTER_NAME = re.compile(r"(?<=⟧)(?:의|에 들어 ?있는)? ?(?:좌표|값|원소|수|쌍)들?(?: ?개)?$")
WIDTH = re.compile(rf"(?:^| )(?:({NUMERAL})(?: |개)(?!번|째|자리|줄)|⟦([1-9])⟧ ?개)")
# A name may also be defined as in "a road whose length is c", or "c is the length".
WHOSE = re.compile(
    r"(?<![가-힣])([가-힣]+)[이가] ⟦([A-Za-z]\w*)⟧(?:인 ([가-힣]+?)[이가]?\b|이?라는)"
)
DEFINED = re.compile(r"⟦([A-Za-z]\w*)⟧[은는] ([가-힣 ]+?)(?:이다|이고|이며|입니|[을를] [나의뜻]|,)")

# A later sentence refers to a value by a noun, perhaps its measure, and a particle or comparison.
REFERENCE = re.compile(
    r"(?<![가-힣])(?P<phrase>(?:[가-힣]+ ){0,4}?[가-힣]+?)들?"
    r"(?:(?P<measure>의 (?:총 ?)?(?:길이|크기|개수|수|합|절[댓대]값))|의 (?:범위|값))?"
    r"(?=(?P<compared>보다| 이[상하]| 미만|[을를] (?:넘|초과)| ?[<>=])"
    r"|[은는도] |[이가] (?:같|겹|중복|모두|서로)|(?:[와과]|,) [가-힣 ]+[은는이가] )"
)
WRAPPING = re.compile(
    r"[을를] (?:나타내|의미하|뜻하|표현하)는 .*|[이가] (?:담긴|들어 ?있는) 배열.*"
)
STOP_WORDS = re.compile(r"각+|모든|[이그두세네한총개명]|하나|전체|입력(?:으로|되는)?|주어지는")
# These words alone tell nothing.
GENERAL = {"수", "값", "정수", "자연수", "숫자", "길이", "크기", "정보"}


class Entry(NamedTuple):
    name: str
    words: list[str]  # The last is the noun, and the others describe it.


def words_of(phrase: str) -> list[str]:
    """Return the words of a phrase, without their particles and in one spelling."""
    phrase = WRAPPING.sub("", phrase).replace("노드", "정점")
    phrase = re.sub("(?=번호|길이|크기|좌표|[개갯]수)(?:[개갯])?", " ", phrase)
    words = (re.sub("(?<=.)들?[의에을를]?$", "", x) for x in re.findall("[가-힣]+", phrase))
    return [word for word in words if not STOP_WORDS.fullmatch(word)]


class Glossary:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.widths: dict[str, int] = {}  # how many values each made-up name seems to stand for

    def with_names(self, sentence: str, may_introduce: bool) -> str:
        """Return the sentence with names written in, and learn the names that it introduces."""
        text = REMARK.sub("", sentence)
        for noun, name, owner in WHOSE.findall(text):
            self._enter(name, f"{owner} {noun}")
        for name, phrase in DEFINED.findall(text):
            self._enter(name, phrase)
        starts = [one.start() for one in KOREAN.next_line.finditer(text)]
        referring = REFERENCE.sub(self._name_reference, text)
        may_be_new = referring == text and not re.search("경우|않", text)
        is_about_known = not (may_be_new or starts or NAME.search(text))
        if is_about_known or not (may_introduce and KOREAN.introduces.search(text)):
            return referring
        starts += [one.end() for one in re.finditer("주어지(?:고|며|는데),? ", text)]
        parts = pairwise(sorted([0, *starts, len(text)]))
        return "".join(self._name_new_values(text[start:end]) for start, end in parts)

    def learn_from(self, sentence: str) -> None:
        """Learn from a list of values that have their names, as a function's parameters do."""
        self._learn(AND.split(re.sub(r"(?<=⟧) ?[이가] [^⟦]*$", "", REMARK.sub("", sentence))))

    def _enter(self, name: str, phrase: str) -> None:
        if words := words_of(phrase):
            self.entries.append(Entry(name, words))

    def _name_new_values(self, part: str) -> str:
        """Put a name after each value that lacks one, in the words about one line of input."""
        ends = [*PARTICLE.finditer(part)] or [*LOOSE_END.finditer(part)][:1]
        if not (ends and (KOREAN.introduces.search(part) or KOREAN.next_line.search(part))):
            return part
        end = ends[-1].start()
        line_words = LINE_WORDS.match(part, 0, end)
        start = line_words.end() if line_words else 0
        cuts = [start, *(at for one in AND.finditer(part, start, end) for at in one.span()), end]
        spans = [*zip(cuts[::2], cuts[1::2])]
        later_names = [f"⟦{name}⟧" for name in NAME.findall(NO_NAME.sub("", part[end:]))]
        nameless = self._learn([part[a:b] for a, b in spans] + later_names)
        # In "the red and the blue cost", the last noun serves both.
        shared = re.match(r"[가-힣]+(?:의|으?로)( .*)", part[spans[-1][0] : end])
        for a, b in reversed(spans[len(spans) - nameless :]):
            words = words_of(part[a:b])
            if words or not spans[1:]:
                noun = shared[1] if shared and len(words) == 1 and b < end else ""
                part = f"{part[:b]} ⟦{self._new_name(part[a:b] + noun)}⟧{part[b:]}"
        return part

    def _learn(self, items: list[str]) -> int:
        """Pair names with the nouns before them. Return how many items at the end have none."""
        nouns: list[str] = []
        names: list[str] = []
        nameless = 0
        for item in items:
            if HANGUL.search(item):
                if names:
                    self._pair(names, nouns)
                    nouns, names = [], []
                nouns.append(item)
            tail = HANGUL.split(AFTER_NAME.sub("", NO_NAME.sub("", item)))[-1]
            names += dict.fromkeys(NAME.findall(tail))
            nameless = 0 if names else nameless + 1
        self._pair(names, nouns)
        return nameless

    def _pair(self, names: list[str], nouns: list[str]) -> None:
        """Pair names and nouns in order if there are as many; else the last noun serves all."""
        for name, noun in zip(
            names, nouns if len(nouns) == len(names) else nouns[-1:] * len(names)
        ):
            self._enter(name, noun)

    def _new_name(self, phrase: str) -> str:
        name = f"{UNNAMED}{len(self.widths) + 1}"
        is_pair = re.search("(?<!⟧)(?<!⟧ )(?:좌표|쌍)$", phrase)
        self.widths[name] = 2 if is_pair else 1
        for numeral, digit in WIDTH.findall(phrase)[-1:]:
            self.widths[name] *= NUMERALS.get(numeral) or int(digit)
        self._enter(name, phrase)
        return name

    def _name_reference(self, found: re.Match[str]) -> str:
        """Write the names into a phrase that refers to known values.

        A "road's length" may be a value itself, while a "word's length" is a value's measure.
        """
        phrase, measure = found["phrase"], found["measure"] or ""
        if re.search("첫|번째|마지막", phrase):  # It speaks of one item only.
            return found[0]
        # What is said of edges is said of a graph.
        if re.search(f"{EDGE}$", phrase) and not measure:
            return found[0]
        for reference, rest in (phrase + measure, ""), (phrase, measure):
            if names := self._names_for(words_of(reference)):
                formulas = ", ".join(f"⟦{name}⟧" for name in names)
                return formulas + rest if found["compared"] else f"{reference} {formulas}{rest}"
        return found[0]

    def _names_for(self, words: list[str]) -> list[str]:
        """Return the names that came with the same noun, and with most of the other words."""
        alike = [entry for entry in self.entries if entry.words[-1:] == words[-1:]]
        scores = [(len({*words} & {*entry.words}), entry.name) for entry in alike]
        least = 2 if {*words[-1:]} & GENERAL else 1
        best = max([least, *(score for score, _ in scores)])
        return [*dict.fromkeys(name for score, name in scores if score == best)]
