"""A case as people have it: typed, cut from their code, or copied from the judge's site.

Nothing in it is run.
"""

import ast
import contextlib
import json
import re
import warnings
from typing import Any, NamedTuple

from submitkit.core.style import JSON_NESTING, Style, too_deep
from submitkit.errors import KitError
from submitkit.translation import tr, tr_count

# Programmers prints these before the input, the expected answer and the outcome of a run.
LABEL = re.compile(
    r"^[ \t]*(?:(?P<input>입력값|parameters)|(?P<answer>기[댓대]값|return)|실행 결과|출력)"
    r"\s*[〉>:]",
    re.M | re.I,
)
CALL = re.compile(r"[\w\s.(=)]*?\bsolution\s*\(")
TOKEN = re.compile(
    r"""(?P<text>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|“[^”\n]*”|‘[^’\n]*’)
    |(?P<number>-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:e[-+]?[0-9]{1,2})?)(?:ll?|f)?(?![\w.])
    |(?P<word>true|false|null|none)\b
    |(?P<open>(?:new\s+\w+\s*(?:\[\s*\]\s*)+)?[\[{(])
    |(?P<close>[\]})])
    |[\s,;]+|테스트\ [0-9]+|\w+\s*=(?!=)|(?:\#|//).*
    |(?P<other>\w+|.)""",
    re.X | re.I,
)
WORDS = {"true": True, "false": False}


class Unfinished(KitError):
    """More text could still make a case of it."""


class Pasted(NamedTuple):
    input: bytes
    expected: bytes | None = None


def read_case(text: str, name: str, style: Style, arguments: int | None) -> Pasted:
    """Read a case from the text of the file `name`, for a function of so many arguments."""
    given, answer = _labelled(text, name)
    if not style.is_called:
        if given is text or not given.lstrip().startswith('"'):
            return Pasted(text.encode())
        return Pasted(_quoted(given, name), _quoted(answer, name) if answer else None)
    expected = read_answer(answer, name, style) if answer else None
    with contextlib.suppress(KitError):  # A stored input may be large, and JSON is quick to read.
        stored = style.read_input(given, name)
        if arguments in (None, style.arguments(stored)):
            return Pasted(stored, expected)
    call = CALL.match(given)
    values = _values(given[call.end() :] if call else given, name, is_in_call=bool(call))
    if arguments is not None:
        # A row of the site's table has tabs between its cells, and the answer in the last.
        if len(values) == arguments + 1 and given.strip().count("\t") == arguments and not answer:
            expected = _line(values.pop())
        _require_count(values, arguments, name)
    return Pasted(b"".join(map(_line, values)), expected)


def read_answer(text: str, name: str, style: Style) -> bytes:
    with contextlib.suppress(KitError):
        return style.read_answer(text, name)
    if len(values := _values(text, name)) != 1:
        raise KitError(tr("{name}: the answer must be one value, such as [1, 2]", name=name))
    return _line(values[0])


def awaits_answer(text: str) -> bool:
    """Check whether a text has the site's line for the input, and not yet that for the answer."""
    return [label.lastgroup for label in LABEL.finditer(text)] == ["input"]


def _labelled(text: str, name: str) -> tuple[str, str]:
    """Return the input and the answer that the site's labels mark, or else the whole text."""
    labels, parts = list(LABEL.finditer(text[:1_000_000])), dict[str | None, str]()
    for label, end in zip(labels, [*(one.start() for one in labels[1:]), len(text)]):
        if label.lastgroup == "input" and "input" in parts:
            raise KitError(tr("{name}: it has several cases; give one at a time", name=name))
        parts.setdefault(label.lastgroup, text[label.end() : end])
    return (parts["input"], parts.get("answer", "")) if "input" in parts else (text, "")


def _quoted(text: str, name: str) -> bytes:
    """Read standard input or output, which the site shows as one string."""
    return "".join(map(str, _values(text, name))).rstrip("\n").encode() + b"\n"


def _values(text: str, name: str, is_in_call: bool = False) -> list[Any]:
    """Read values as Python, Java, C++ or JavaScript writes them. Any brackets make a list."""
    lists: list[list[Any]] = [[]]  # that are open, after that of the values themselves
    for token in TOKEN.finditer(text):
        kind = token.lastgroup
        if kind == "open":
            if len(lists) > JSON_NESTING:
                raise too_deep(name)
            lists[-1].append([])
            lists.append(lists[-1][-1])
        elif kind == "close" and len(lists) > 1:
            lists.pop()
        elif kind == "close" and is_in_call:
            return lists[0]
        elif kind:
            lists[-1].append(_scalar(token, name))
    if len(lists) > 1 or is_in_call:
        raise Unfinished(tr("{name}: a bracket is never closed", name=name))
    return lists[0]


def _scalar(token: re.Match[str], name: str) -> Any:
    if token["word"]:
        return WORDS.get(token["word"].lower())
    with contextlib.suppress(ValueError, SyntaxError), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of an escape that Python does not know
        if token["number"]:
            return json.loads(token["number"])
        if text := token["text"]:
            return text[1:-1] if text[0] in "“‘" else ast.literal_eval(text)
    raise KitError(
        tr(
            "{name}, line {line}: `{text:.30}` is not a value. Write numbers, strings in quotes and"
            ' lists in brackets, as in `3, "ab", [1, 2]`',
            name=name,
            line=token.string.count("\n", 0, token.start()) + 1,
            text=token[0],
        )
    )


def _require_count(values: list[Any], arguments: int, name: str) -> None:
    if len(values) != arguments:
        message = tr_count(
            "{name}: {count:,} argument, but `solution` takes {wanted}",
            "{name}: {count:,} arguments, but `solution` takes {wanted}",
            len(values),
            name=name,
            wanted=arguments,
        )
        raise Unfinished(message) if len(values) < arguments else KitError(message)


def _line(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
