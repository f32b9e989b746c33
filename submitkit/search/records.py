"""Shrinking an input by its text: whole records, list items, rows and columns go.

Choices cannot do that where a builder draws anew, or where later records refer to earlier ones.
Nothing here knows the format. It guesses which number counts what is taken out, so most of its
inputs are not legal, and only a `describe` can pick out those that are.
"""

import json
from collections.abc import Iterator
from typing import Any

from submitkit.search.passes import halves

Path = tuple[int, ...]  # the indexes that lead to a part of an input
SHORT_RUN = 3  # So many items, or fewer, may be one record, and are taken out at every place.
MOST_COUNTS = 6  # numbers that are tried as the count of one list


def without_records(given: bytes, is_called: bool) -> Iterator[bytes]:
    """Yield the input with some items of one list taken out, the most first."""
    lines = given.decode().removesuffix("\n").split("\n")
    whole = [json.loads(line) if is_called else line.split(" ") for line in lines]
    parts = dict(_parts(whole))
    lists = {path: part for path, part in parts.items() if isinstance(part, list | str)}
    lengths = {path: len(part) for path, part in lists.items() if len(part) > 1}
    if is_called:
        lengths.pop((), 0)  # The arguments themselves must stay.
    sizes = {*halves(max(lengths.values(), default=0) // 2), *range(1, SHORT_RUN + 1)}
    for size in sorted(sizes, reverse=True):
        for path, length in lengths.items():
            for start in range(0, length - size + 1, size if size > SHORT_RUN else 1):
                counts = _counts(parts, path, start, size, is_called)
                for group in _groups(lengths, path):
                    for lowered in *counts, {}:
                        smaller = _changed(whole, (), group, slice(start, start + size), lowered)
                        if len(text := _text(smaller, is_called)) < len(given):
                            yield text


def _parts(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    yield path, value
    for index, item in enumerate(value if isinstance(value, list) else ()):
        yield from _parts(item, (*path, index))


def _groups(lengths: dict[Path, int], path: Path) -> list[set[Path]]:
    """Return the lists that may lose the same items: it alone, those parallel to it, and all."""
    alike = [other for other, length in lengths.items() if length == lengths[path]]
    parallel = [other for other in alike if len(other) == len(path)]
    groups = dict.fromkeys([(path,), *(tuple(one) for one in (parallel, alike) if one[0] == path)])
    return list(map(set, groups))


def _counts(
    parts: dict[Path, Any], path: Path, start: int, size: int, is_called: bool
) -> list[dict[Path, Any]]:
    """Return each number that may count a list, with its value once the list is shorter."""
    length = len(parts[path])
    if is_called or path:
        depth, is_count = 1 if is_called else 2, (length, str(length)).__contains__
        places = [one for one, part in parts.items() if len(one) == depth and is_count(part)]
        return [{one: type(parts[one])(length - size)} for one in places[:MOST_COUNTS]]
    # Lines are counted on the first line or shortly before them. A test case has several.
    numbers = [one for one, part in parts.items() if len(one) == 2 and one[0] < start]
    numbers = [one for one in numbers if parts[one] in map(str, range(1, length))]
    near = dict.fromkeys([*numbers[: MOST_COUNTS // 2], *numbers[-MOST_COUNTS // 2 :]])
    drops = dict.fromkeys([size, 1])
    return [{one: str(int(parts[one]) - drop)} for one in near for drop in drops]


def _changed(
    value: Any, path: Path, group: set[Path], gone: slice, lowered: dict[Path, Any]
) -> Any:
    if path in lowered:
        return lowered[path]
    if isinstance(value, list):
        value = [_changed(item, (*path, i), group, gone, lowered) for i, item in enumerate(value)]
    return value[: gone.start] + value[gone.stop :] if path in group else value


def _text(whole: list[Any], is_called: bool) -> bytes:
    lines = (json.dumps(one, ensure_ascii=False) if is_called else " ".join(one) for one in whole)
    return "".join(f"{line}\n" for line in lines).encode()
