"""What can be read from a C++ source without a compiler."""

import keyword
import re

COMMENT = r"//(?:\\\n|[^\n])*|/\*[\s\S]*?(?:\*/|\Z)"
# The quote in 1'000 follows a digit, and starts nothing.
LITERAL = r"""R"(\w{0,16})\([\s\S]*?(?:\)\1"|\Z)|"(?:\\.|[^"\\\n])*"?|(?<!\w)'(?:\\.|[^'\\\n])*'?"""
HEADER = r"\s*(/\*[\s\S]*?\*/|(?://.*\n?[ \t]*)+)"
DEFINITION = r"\bsolution\s*\(([^(){};]*)\)\s*(?:noexcept\s*)?(?:->[^{};]*)?\{"


def without_comments(text: str) -> str:
    """Replace each comment by a space. Every line keeps its number."""
    return re.sub(f"{LITERAL}|{COMMENT}", lambda found: _blank(found[0], "/"), text)


def bare_code(text: str) -> str:
    """Replace each comment, string and character by a space. Every line keeps its number."""
    return re.sub(f"{LITERAL}|{COMMENT}", lambda found: _blank(found[0], ""), text)


def _blank(piece: str, start: str) -> str:
    return " " + "\n" * piece.count("\n") if piece.startswith(start) else piece


def comments(text: str) -> str:
    pieces = (found[0] for found in re.finditer(f"{LITERAL}|{COMMENT}", text))
    return "\n".join(_prose(piece) for piece in pieces if piece.startswith("/"))


def split_header(text: str) -> tuple[str, str]:
    """Return the text of the comment that a source starts with, and all that follows it."""
    found = re.match(HEADER, text)
    return (_prose(found[1]), text[found.end() :].lstrip("\n")) if found else ("", text)


def _prose(comment: str) -> str:
    return re.sub(r"(?m)^[ \t]*(//+|/?\*+)[ \t]?", "", comment.removesuffix("*/")).rstrip(" \t*")


def parameters(code: str) -> list[str]:
    """Return the parameters of `solution` by names that a checker can use too."""
    found = re.search(DEFINITION, code)
    if found is None:
        return []
    inside, count = found[1], 1
    while count:  # A comma between angle brackets parts no parameters.
        inside, count = re.subn(r"<[^<>]*>|\[[^\]]*\]|=[^,]*", " ", inside)
    names = []
    for number, part in enumerate([] if inside.strip() in ("", "void") else inside.split(","), 1):
        words = re.findall(r"[^\W\d]\w*", part)
        name = words[-1] if len(words) > 1 else f"argument{number}"
        names.append(f"{name}_" if keyword.iskeyword(name) else name)
    return names


def lines_with(pattern: str, text: str) -> tuple[int, ...]:
    return tuple(at for at, line in enumerate(text.split("\n"), 1) if re.search(pattern, line))
