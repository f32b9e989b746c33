"""Find the examples among a Programmers lesson's hand-written tables, and read their cells."""

import ast
import json
import keyword
import re
import unicodedata
import warnings
from typing import NamedTuple

from submitkit.judges.page import Page, Signature
from submitkit.translation import tr

Table = list[list[str]]

RESULT_TITLE = re.compile(
    r"(result|return|answer|output)s?( ?값| ?value)?|(결과|리턴|반환) ?값?|출력|정답", re.I
)
IGNORED_TITLE = re.compile(
    r"(no|#|번호|예[제시]?( ?번호)?|입출력 ?예|case|(.* )?설명|비고|)\.?", re.I
)
CORNER_TITLE = re.compile("매개 ?변수|변수명?|이름|구분|parameters?|", re.I)

PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
GROUPED_NUMBER = re.compile(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
BARE_WORD = re.compile(r"[^\[\],\s](?:[^\[\],]*[^\[\],\s])?")
NOT_A_VALUE = re.compile(
    r"\.\.\.|…|[→⋯]|생략|참[고조]|^[0-9][0-9, ]*(\^|e[0-9]|[가-힣])|^(null|None|N/A|)$"
)
PLAIN_WORD = re.compile(r"[0-9]+|(?=.*[A-Za-z])[!-~]+")
CELL_NESTING = 50
LONGEST_CELL = 20_000  # Nobody wrote a longer one by hand.


class ExampleTable(NamedTuple):
    table: Table
    columns: list[int]  # the arguments' columns in order, then the result's
    is_named: bool  # The header itself says that these are examples.


def is_name(text: str) -> bool:
    is_plain = text.isidentifier() and unicodedata.normalize("NFKC", text) == text
    return is_plain and not keyword.iskeyword(text) and text != "__debug__"


def read_tables(
    page: Page, everywhere: list[Table], sections: list[list[Table]], signature: Signature | None
) -> bool:
    """Fill in the examples and the signature. `sections` are the tables under example headings."""
    parameters = signature.parameters if signature else None

    def examples_in(tables: list[Table]) -> list[ExampleTable]:
        return [layout for table in tables if (layout := _example_table(table, parameters))]

    found = [layout for section in sections for layout in examples_in(section)]
    found = [layout for layout in found if layout.is_named] or found[:1]
    if not found:  # The heading is missing or unusual.
        named = [layout for layout in examples_in(everywhere) if layout.is_named]
        found = sorted(named, key=lambda layout: len(layout.table))[-1:]
    if not found:
        if any(sections):
            page.warnings.append(
                tr("the examples' table does not fit the function's parameters, so it is left out")
            )
        return False
    header, columns = found[0].table[0], found[0].columns
    rows: Table = []
    for layout in found:  # A further table continues the first, or repeats a part of it.
        rows += [row for row in layout.table[1:] if layout.table[0] == header and row not in rows]
    answer = signature.answer if signature else "None"
    page.signature = signature or Signature(_names([header[i] for i in columns[:-1]]), answer)
    _read_rows(page, header, rows, columns, answer)
    return True


def _example_table(table: Table, parameters: list[str] | None) -> ExampleTable | None:
    table = [row for row in table if any(cell.strip() for cell in row)]
    if len(table) < 2:
        return None
    if RESULT_TITLE.fullmatch(table[-1][0].strip()) and not RESULT_TITLE.fullmatch(
        table[0][-1].strip()
    ):
        rows = table[1:] if CORNER_TITLE.fullmatch(table[0][0].strip()) else table
        if len(set(map(len, rows))) == 1:
            table = [[*column] for column in zip(*rows)]  # The table was transposed.
    header = [" ".join(cell.split()) for cell in table[0]]
    by_name = {name: i for name in parameters or () if (i := _column_of(name, header)) is not None}
    free = [
        i
        for i, title in enumerate(header)
        if i not in by_name.values() and not IGNORED_TITLE.fullmatch(title)
    ]
    results = [i for i in free if RESULT_TITLE.fullmatch(header[i])]
    if not free:
        return None
    result = (results or free)[-1]
    free = [i for i in free if i < result]
    if parameters is None:
        columns = free
    elif len(by_name) == len(parameters) or len(by_name) + len(free) == len(parameters):
        columns = [by_name[name] if name in by_name else free.pop(0) for name in parameters]
    else:
        return None
    is_named = bool(results) or (bool(parameters) and len(by_name) == len(columns) and not free)
    return ExampleTable([header, *table[1:]], [*columns, result], is_named) if columns else None


def _column_of(name: str, header: list[str]) -> int | None:
    """Find the column titled `name`, or else the only one titled so in another case or brackets."""
    if name in header:
        return header.index(name)
    alike = [i for i, title in enumerate(header) if _name_in_title(title).lower() == name.lower()]
    return alike[0] if len(alike) == 1 else None


def _name_in_title(title: str) -> str:
    bracketed = re.search(r"\((\w+)\)$", title, re.A)
    return bracketed[1] if bracketed else title.partition("(")[0].strip()


def _names(titles: list[str]) -> list[str]:
    names = [*map(_name_in_title, titles)]
    if all(map(is_name, names)) and len(set(names)) == len(names):
        return names
    return [f"argument{number}" for number in range(1, len(names) + 1)]


def _read_rows(page: Page, header: list[str], rows: Table, columns: list[int], answer: str) -> None:
    whole = {number: row for number, row in enumerate(rows, 1) if len(row) == len(header)}
    for number in sorted(set(range(1, len(rows) + 1)) - whole.keys()):
        page.warnings.append(
            tr(
                "example {number} is left out: its row does not match the table's columns",
                number=number,
            )
        )
    values = [
        _read_column([row[i] for row in whole.values()], answer if i == columns[-1] else "None")
        for i in columns
    ]
    for (number, row), example in zip(whole.items(), zip(*values)):
        ambiguous = [i for i, value in zip(columns, example) if value is Ambiguous]
        if ambiguous:
            cell, title = " ".join(row[ambiguous[0]].split()), header[ambiguous[0]]
            page.warnings.append(
                tr(
                    "example {number} is left out: its cell `{cell:.60}` under {title:.30}"
                    " cannot be read with certainty; add that sample by hand",
                    number=number,
                    cell=cell,
                    title=title,
                )
            )
        else:
            *arguments, result = (json.dumps(value, ensure_ascii=False) + "\n" for value in example)
            page.examples.append(("".join(arguments), result))


class Ambiguous:
    """A marker for a cell that could mean more than one thing, or nothing."""


class Unquoted(str):
    """The text of a cell that has no quotes."""


def _read_column(cells: list[str], answer: str) -> list[object]:
    """Return the values of a column's cells. `answer` is the starter's hint at their type.

    A column has one type, so its cells explain each other.
    """
    texts = [cell.strip().replace("\xa0", " ").strip("`") for cell in cells]
    values = [*map(_cell_value, texts)]
    kinds = set(map(type, values))
    words = [value for value in values if type(value) is Unquoted]
    # Beside other values, text that never looks like a plain word is more likely a remark.
    is_remark = len(kinds) > 1 and not any(map(PLAIN_WORD.fullmatch, words))
    is_remark |= bool(kinds & {list, dict, bool}) or answer not in ("''", "None")
    is_text = answer == "''" or str in kinds or (bool(words) and not is_remark)

    def resolve(text: str, value: object) -> object:
        if type(value) is Unquoted:
            return Ambiguous if is_remark else text
        return text if is_text and type(value) in (int, float) else value

    return [*map(resolve, texts, values)]


def _cell_value(text: str) -> object:
    if len(text) > LONGEST_CELL:
        return Ambiguous
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    if PLAIN_NUMBER.fullmatch(text) or GROUPED_NUMBER.fullmatch(text):
        return _literal(text.replace(",", ""))
    if not text.startswith(("[", "{", '"', "'", "“", "‘")):
        return (
            Ambiguous if NOT_A_VALUE.search(text) or "\n" in text or '"' in text else Unquoted(text)
        )
    outside = re.sub(r'"[^"]*"', "", text)
    is_mixed = re.search(r"[0-9], +[0-9]", outside) and re.search(r"[0-9],[0-9]", outside)
    if is_mixed and not re.search(r"[0-9]{4},[0-9]|[0-9],(?![0-9]{3}\b)[0-9]", outside):
        return Ambiguous  # [1,500, 2,500] holds two numbers or four.
    value = _literal(text)
    if value is Ambiguous:
        value = _literal(re.sub("[‘’]", "'", re.sub("[“”]", '"', text)))
    if value is Ambiguous and not re.search("[\"'“”‘’{}()]", text):
        # It may be a list of words without quotes.
        words = BARE_WORD.findall(text)
        if all(re.search(r"[^\W\d]", word) and not NOT_A_VALUE.search(word) for word in words):
            value = _literal(BARE_WORD.sub(lambda word: json.dumps(word[0]), text))
    return value


def _literal(text: str) -> object:
    """Parse text as JSON, or else as a Python literal. Nothing is run."""
    for read in json.loads, ast.literal_eval:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                value = read(text)
            encoded = json.dumps(value, allow_nan=False, ensure_ascii=False)
            encoded.encode()
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        # Python would silently join adjacent strings, and drop a comment.
        is_misread = read is not json.loads and re.search(r"""["']\s*["'][^\],]|#[^"']*$""", text)
        if not isinstance(value, tuple) and "[" * CELL_NESTING not in encoded and not is_misread:
            return json.loads(encoded)
    return Ambiguous
