"""The values that hand-written table cells stand for."""

import ast
import json
import re
import warnings

PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
GROUPED = re.compile(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
BARE_WORD = re.compile(r"[^\[\],\s](?:[^\[\],]*[^\[\],\s])?")
NOT_A_VALUE = re.compile(
    r"\.\.\.|…|[→⋯]|생략|참[고조]|^[0-9][0-9, ]*(\^|e[0-9]|[가-힣])|^(null|None|N/A|)$"
)
PLAIN = re.compile(r"[0-9]+|(?=.*[A-Za-z])[!-~]+")
CELL_NESTING = 50
LENGTH = 20_000  # of a cell; nobody wrote a longer one by hand


class Unsure:
    """Stands for a cell that could mean more than one thing, or nothing."""


class Bare(str):
    """Text without quotes."""


def read_column(cells: list[str], answer: str) -> list[object]:
    """A column has one type, so its cells explain each other; `answer` is the starter's hint."""
    texts = [cell.strip().replace("\xa0", " ").strip("`") for cell in cells]
    values = [*map(_value, texts)]
    kinds = set(map(type, values))
    words = [value for value in values if type(value) is Bare]
    # Beside other values, text that never looks like a plain word is more likely a remark.
    is_remark = len(kinds) > 1 and not any(map(PLAIN.fullmatch, words))
    is_remark |= bool(kinds & {list, dict, bool}) or answer not in ("''", "None")
    is_text = answer == "''" or str in kinds or (bool(words) and not is_remark)

    def settle(text: str, value: object) -> object:
        if type(value) is Bare:
            return Unsure if is_remark else text
        return text if is_text and type(value) in (int, float) else value

    return [*map(settle, texts, values)]


def _value(text: str) -> object:
    if len(text) > LENGTH:
        return Unsure
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    if PLAIN_NUMBER.fullmatch(text) or GROUPED.fullmatch(text):
        return _literal(text.replace(",", ""))
    if not text.startswith(("[", "{", '"', "'", "“", "‘")):
        return Unsure if NOT_A_VALUE.search(text) or "\n" in text or '"' in text else Bare(text)
    outside = re.sub(r'"[^"]*"', "", text)
    is_mixed = re.search(r"[0-9], +[0-9]", outside) and re.search(r"[0-9],[0-9]", outside)
    if is_mixed and not re.search(r"[0-9]{4},[0-9]|[0-9],(?![0-9]{3}\b)[0-9]", outside):
        return Unsure  # [1,500, 2,500] holds two numbers or four
    value = _literal(text)
    if value is Unsure:
        value = _literal(re.sub("[‘’]", "'", re.sub("[“”]", '"', text)))
    if value is Unsure and not re.search("[\"'“”‘’{}()]", text):  # a list of words without quotes
        words = BARE_WORD.findall(text)
        if all(re.search(r"[^\W\d]", word) and not NOT_A_VALUE.search(word) for word in words):
            value = _literal(BARE_WORD.sub(lambda word: json.dumps(word[0]), text))
    return value


def _literal(text: str) -> object:
    """As JSON, else as Python writes it. Nothing is run."""
    for read in json.loads, ast.literal_eval:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                value = read(text)
            encoded = json.dumps(value, allow_nan=False, ensure_ascii=False)
            encoded.encode()
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        is_pasted = read is not json.loads and re.search(r"""["']\s*["'][^\],]|#[^"']*$""", text)
        if not isinstance(value, tuple) and "[" * CELL_NESTING not in encoded and not is_pasted:
            return json.loads(encoded)
    return Unsure
