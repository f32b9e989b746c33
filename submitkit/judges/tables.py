"""Finding the examples among a Programmers lesson's hand-written tables."""

import json
import keyword
import re
import unicodedata
from typing import NamedTuple

from submitkit.judges.cells import Unsure, read_column
from submitkit.judges.page import Page, Signature

Table = list[list[str]]

RESULT = re.compile(
    r"(result|return|answer|output)s?( ?값| ?value)?|(결과|리턴|반환) ?값?|출력|정답", re.I
)
EXTRA = re.compile(r"(no|#|번호|예[제시]?( ?번호)?|입출력 ?예|case|(.* )?설명|비고|)\.?", re.I)
CORNER = re.compile("매개 ?변수|변수명?|이름|구분|parameters?|", re.I)


class ExampleTable(NamedTuple):
    table: Table
    columns: list[int]  # of the arguments in order, then of the result
    is_named: bool  # the header itself says that these are examples


def is_name(text: str) -> bool:
    is_plain = text.isidentifier() and unicodedata.normalize("NFKC", text) == text
    return is_plain and not keyword.iskeyword(text) and text != "__debug__"


def read_tables(
    page: Page, everywhere: list[Table], sections: list[list[Table]], signature: Signature | None
) -> bool:
    """Fill in the examples and the signature. `sections` are the tables under example headings."""
    parameters = signature.parameters if signature else None

    def examples_in(tables: list[Table]) -> list[ExampleTable]:
        return [layout for table in tables if (layout := _layout(table, parameters))]

    found = [layout for section in sections for layout in examples_in(section)]
    found = [layout for layout in found if layout.is_named] or found[:1]
    if not found:  # the heading is missing or unusual
        named = [layout for layout in examples_in(everywhere) if layout.is_named]
        found = sorted(named, key=lambda layout: len(layout.table))[-1:]
    if not found:
        if any(sections):
            page.warnings.append(
                "the examples' table does not fit the signature, so it is left out"
            )
        return False
    header, columns = found[0].table[0], found[0].columns
    rows: Table = []
    for layout in found:  # a further table continues the first, or repeats a part of it
        rows += [row for row in layout.table[1:] if layout.table[0] == header and row not in rows]
    answer = signature.answer if signature else "None"
    page.signature = signature or Signature(_names([header[i] for i in columns[:-1]]), answer)
    _read_rows(page, header, rows, columns, answer)
    return True


def _layout(table: Table, parameters: list[str] | None) -> ExampleTable | None:
    table = [row for row in table if any(cell.strip() for cell in row)]
    if len(table) < 2:
        return None
    if RESULT.fullmatch(table[-1][0].strip()) and not RESULT.fullmatch(table[0][-1].strip()):
        rows = table[1:] if CORNER.fullmatch(table[0][0].strip()) else table
        if len(set(map(len, rows))) == 1:
            table = [[*column] for column in zip(*rows)]  # it lay on its side
    header = [" ".join(cell.split()) for cell in table[0]]
    by_name = {name: i for name in parameters or () if (i := _column_of(name, header)) is not None}
    free = [
        i
        for i, title in enumerate(header)
        if i not in by_name.values() and not EXTRA.fullmatch(title)
    ]
    results = [i for i in free if RESULT.fullmatch(header[i])]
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
    """The column titled `name`; else the only one titled so in another case, or in brackets."""
    if name in header:
        return header.index(name)
    alike = [i for i, title in enumerate(header) if _bare(title).lower() == name.lower()]
    return alike[0] if len(alike) == 1 else None


def _bare(title: str) -> str:
    bracketed = re.search(r"\((\w+)\)$", title, re.A)
    return bracketed[1] if bracketed else title.partition("(")[0].strip()


def _names(titles: list[str]) -> list[str]:
    names = [*map(_bare, titles)]
    if all(map(is_name, names)) and len(set(names)) == len(names):
        return names
    return [f"argument{number}" for number in range(1, len(names) + 1)]


def _read_rows(page: Page, header: list[str], rows: Table, columns: list[int], answer: str) -> None:
    whole = {number: row for number, row in enumerate(rows, 1) if len(row) == len(header)}
    for number in sorted(set(range(1, len(rows) + 1)) - whole.keys()):
        page.warnings.append(f"example {number} is left out: its cells do not match the header's")
    values = [
        read_column([row[i] for row in whole.values()], answer if i == columns[-1] else "None")
        for i in columns
    ]
    for (number, row), example in zip(whole.items(), zip(*values)):
        unsure = [i for i, value in zip(columns, example) if value is Unsure]
        if unsure:
            cell = " ".join(row[unsure[0]].split())
            page.warnings.append(
                f"example {number} is left out: its cell `{cell:.60}` under {header[unsure[0]]:.30}"
                " cannot be read with certainty; add that sample by hand"
            )
        else:
            *arguments, result = (json.dumps(value, ensure_ascii=False) + "\n" for value in example)
            page.examples.append(("".join(arguments), result))
