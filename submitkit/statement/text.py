"""Splitting a statement's text into sentences, with formulas in ⟦…⟧ and literal text in ‹…›."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from submitkit.draft.reading import NAME_UNDERSCORE
from submitkit.judges.prose import FENCE

LONGEST = 1500  # A sentence with more characters is cut, and so stays unread.
SIGNS = {
    "<=": r"\\le(?:qq?|qslant)?(?![a-z])|[≤≦⩽]|=<",
    ">=": r"\\ge(?:qq?|qslant)?(?![a-z])|[≥≧⩾]",
    "!=": r"\\neq?(?![a-z])|\\not ?=|≠",
    "<": r"\\lt(?![a-z])",
    ">": r"\\gt(?![a-z])",
    "…": r"\\[lcvd]?dots[bc]?|\.{3,}|[⋯⋮︙]|(?:\\cdot ?){3}|[・·]{3}",
    "*": r"\\times|\\cdot|[×·⋅∙]",
    "-": "−|–(?=[0-9])",
    "|": r"\\[lr]?vert|\\mid|∣",
    "∈": r"\\in(?![a-z])",
    "∑": r"\\sum(?:\\limits)?|\\Sigma|Σ",
}
TEX = [
    (r"(?<=\d)(?:\\[,; !]|\{,\}|~)(?=\d{3}(?!\d))", ""),
    (r"\\(?:hspace|vspace|color|textcolor) ?\{[^{}]*\}|\\[,;:! ]|\\q?quad|~|\\\\", " "),
    (r"\\(?:left|right|[bB]igg?[lr]?|displaystyle|rm|it|bf|[lr]floor)(?![a-z])", ""),
    (r"\\(?:texttt|mathtt) ?\{([^{}]*)\}", r"‹\1›"),
    (r"\\(?:math[a-z]+|text[a-z]*|operatorname|bm|boldsymbol) ?\{([^{}]*)\}", r"\1"),
    (r"\\[dt]?frac ?\{((?:[^{}]|\{[^{}]*\})*)\} ?(?:\{([^{}]*)\}|(\d))", r"((\1)/(\2\3))"),
    (r"\{([^{}]*)\\over ([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\lbrace", "{"),
    (r"\\rbrace", "}"),
    (r"\\(?=[{}#]|min|max|gcd)", ""),
    (r"\\ell", "l"),
    (r"\{([<>]=?)\}", r"\1"),
    (r"(?<![\w^}]) ?\{ ?([A-Za-z]+) ?\}(?= ?_)", r"\1"),
    (r" ?([_^]) ?", r"\1"),
    (r"(?<=\d) (?=\d{3}(?!\d))", ""),
]
RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉ᵢⱼ", "01234567890123456789ij")
ITALIC = "[\U0001d434-\U0001d467ℎ]"
SCRIPTS = r"(?:[_^]\{[^{}]*\}|[_^]-?[A-Za-z0-9]+|\[[^\[\]]{1,9}\])*"
NUMBER = rf"(?:(?<![\w⟧)])-)?(?<![A-Za-z0-9.])[0-9]+(?:\.[0-9]+)?(?:e[0-9]+)?{SCRIPTS}"
CALL = r"\b(?:min|max)\([^()⟦⟧]*\)"
ANY_NAME = rf"(?<![A-Za-z])[A-Za-z][A-Za-z0-9{NAME_UNDERSCORE}]*{SCRIPTS}"
# Among English words, a name is one letter that is not an article.
ENGLISH_NAME = (
    r"(?<![A-Za-z'’.])(?![aAI] (?!and |is |or )(?:[a-z0-9]|$))[A-Za-z][0-9]?(?![A-Za-z']"
    rf"|\.[a-z]){SCRIPTS}"
)
QUOTED = (
    r"""[“"‘'«]‹([^›]*)›[”"’'»]|[“"«]([^“”"«»⟦‹]{1,20})[”"»]"""
    r"|(?<![A-Za-z])[‘']([^‘’'⟦‹]{1,20})[’']"
)
# In Korean, a clause with a subject of its own is as good as a sentence.
CLAUSE = r"(?<=[고며])(?<![리려라]고),? (?!있|하는|싶|않)(?=[^,.⟦]{2,24}[은는] |\S+ ?줄에)"
AFTERWORD = re.compile(r"(?<=다\.) ?\$?\([^()\n]*\)\$? ")  # bounds that follow their sentence
MARKED = re.compile("(⟦[^⟧]*⟧|‹[^›]*›)")
OPERATOR = r"(?:[<>!=]=|[<>=+*/^-])"


def listings(text: str) -> list[list[str]]:
    """Return the lines of each listing, with their TeX turned into plain formulas."""
    found = _signs(text).split(FENCE)[1::2]
    return [
        [_plain_math(line.replace("$", "")) for line in one.strip().split("\n")] for one in found
    ]


def sentences(text: str, names: Sequence[str], is_korean: bool) -> Iterator[str]:
    """Yield a text's sentences, with their marks. `names` are a function's parameters."""
    text = "\n".join(text.split(FENCE)[::2])
    if re.search(ITALIC, text):  # Copying breaks the line after each formula.
        text = re.sub(r"(?<![.:\n])\n(?!\n)|\n(?= ?[^A-Z\n])", " ", text)
        text = re.sub(f"{ITALIC}(?:{ITALIC}|[0-9])*", r"$\g<0>$", text)
    for line in AFTERWORD.sub("\\g<0>\n", _signs(text)).split("\n"):
        line = line[: 10 * LONGEST]
        for name in names:
            word = rf"(?<![A-Za-z0-9_]){name}(?![A-Za-z0-9_])({SCRIPTS})"
            line = re.sub(f"`{word}`|{word}", name.replace("_", NAME_UNDERSCORE) + r"\1\2", line)
        line = re.sub("(?<=[a-z]{2})_(?=[a-z]{2})", NAME_UNDERSCORE, line) if names else line
        marked = _marked(line, ANY_NAME if is_korean else ENGLISH_NAME)
        ends = rf"(?<!\.[a-z]\.)(?<=[.。!?])(?![^‹]*›)(?![^⟦]*⟧) (?![a-z])|(?<=다\.)|{CLAUSE}"
        yield from (one.strip()[:LONGEST] for one in re.split(ends, marked) if one.strip())


def _signs(text: str) -> str:
    text = re.sub("[⁰¹²³⁴-⁹]+", lambda found: f"^{{{found[0].translate(RAISED)}}}", text)
    text = re.sub("[₀-₉ᵢⱼ]+", lambda found: f"_{{{found[0].translate(RAISED)}}}", text)
    text = re.sub("[⟦⟧‹›]", " ", unicodedata.normalize("NFKC", text))
    for sign, spellings in SIGNS.items():
        text = re.sub(spellings, sign, text)
    return re.sub(r"(?<=\d)(?:,|\\ )(?=\d{3}(?!\d))", "", text)


def _plain_math(tex: str) -> str:
    tex = tex[:LONGEST]
    for pattern, replacement in TEX:
        tex = re.sub(pattern, replacement, " ".join(tex.split()))
    return tex.strip()


def _marked(line: str, name: str) -> str:
    def mark(found: re.Match[str]) -> str:
        if found[1] is not None:
            return "‹{}›".format(re.sub(r"""^(["'])(.+)\1$""", r"\2", found[1]))
        math = _plain_math(found[2])
        body, end = (math[:-1], math[-1]) if math.endswith((".", ",")) else (math, "")
        return (body if re.fullmatch(r"‹[^›]*›|[^\w\\∑]*", body) else f"⟦{body}⟧") + end

    line = re.sub(r"`([^`]*)`|\$([^$]*)\$", mark, line)
    pieces = MARKED.split(re.sub(QUOTED + "(?![^⟦]*⟧)(?![^‹]*›)", r"‹\1\2\3›", line))
    loose = re.compile(f"{CALL}|{NUMBER}|{name}")
    pieces[::2] = [
        loose.sub(lambda found: f"⟦{_plain_math(found[0])}⟧", one) for one in pieces[::2]
    ]
    return " ".join("".join(pieces).split())


def joined(sentence: str) -> str:
    """Join the pieces of each formula: ⟦1⟧ <= ⟦n⟧ becomes ⟦1 <= n⟧."""
    sentence = re.sub(
        rf"⟧([ |)]*{OPERATOR}[ |(]*-?|[, ]*…[, ]*(?:(?:and|or) )?|)⟦", r"\1", sentence
    )
    sentence = re.sub(r"(⟦[^⟧]*(?:min|max)\([^()⟧]*)⟧, ?⟦", r"\1, ", sentence)
    sentence = re.sub(r"(?<=[<>=])⟧ +⟦|⟧ +⟦(?=[<>=]|!=)|(?<=\})⟧ ⟦(?=-1⟧)", " ", sentence)
    sentence = re.sub(r"(\|?\(*)⟦([^⟧]*)⟧(\)*\|?)", _balanced, sentence).replace("⟧⟦", " ")
    listed = r"(?:⟦[^⟧<>=]*[_\[][^⟧<>=]*⟧,? |⟦[a-z]\d⟧, ?)+⟦[^⟧]*…[^⟧]*⟧"
    chained = r"⟦[^⟧]*[<>][^⟧]*⟧(?:(?:, ?⟦[^⟧<>]*⟧)*, ?⟦[^⟧]*[<>][^⟧]*⟧)+"
    bracketed = r"(?<=\()(?:⟦[^⟧<>=]*⟧, ?)+⟦[^⟧<>=]*<=? ?\d[^⟧<>=]*⟧"  # (a, b <= 9)
    return re.sub(
        f"{listed}|{chained}|{bracketed}", lambda x: f"⟦{re.sub('[⟦⟧]', '', x[0])}⟧", sentence
    )


def _balanced(found: re.Match[str]) -> str:
    """Move into a formula the brackets and bars beside it that it lacks."""
    before, math, after = found.groups()
    while math.count(")") > math.count("(") and before.endswith("("):
        before, math = before[:-1], "(" + math
    while math.count("(") > math.count(")") and after.startswith(")"):
        after, math = after[1:], math + ")"
    if before == "|":
        before, math = "", "|" + math
    if after == "|":
        after, math = "", math + "|"
    return f"{before}⟦{math}⟧{after}"


def plain(sentence: str) -> str:
    """Return a sentence without its marks, as it is quoted to the user."""
    return sentence.translate({ord("⟦"): "", ord("⟧"): "", ord(NAME_UNDERSCORE): "_"}).translate(
        str.maketrans("‹›", "``")
    )
