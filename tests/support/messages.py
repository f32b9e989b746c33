"""The kit's messages and their Korean. As a script, it brings the .po and the .mo up to date."""

import ast
import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from submitkit import translation
from submitkit.describe.dry_run import builder_title

PACKAGE = Path(translation.__file__).parent
PO = Path(translation.FOLDER, "ko", "LC_MESSAGES", f"{translation.DOMAIN}.po")
MO = PO.with_suffix(".mo")
FORMS = {"tr": 1, "translatable": 1, "tr_count": 2}  # how many arguments are the message


def messages_in(path):
    """Yield each message of a source file. One with a plural is a pair."""
    is_entry = path.parts[-3] == "catalogue"
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        if called in FORMS and isinstance(node.args[0], ast.Constant):
            forms = tuple(one.value for one in node.args[: FORMS[called]])
            yield forms if forms[1:] else forms[0]
        elif is_entry and called == "x.build":
            yield from (builder_title(type(ast.unparse(one), (), {})) for one in node.args)
        elif is_entry and isinstance(node, ast.Assert) and isinstance(node.msg, ast.Constant):
            yield node.msg.value


def all_messages():
    """Return the files that each message stands in."""
    files = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        for message in dict.fromkeys(messages_in(path)):
            files.setdefault(message, []).append(path.relative_to(PACKAGE).as_posix())
    return files


def stored():
    with PO.open("rb") as file:
        return read_po(file)


def compiled(catalog):
    write_mo(data := io.BytesIO(), catalog)
    return data.getvalue()


def update():
    """Add the new messages with no translation, and drop those that are gone."""
    old, new = stored(), Catalog(fuzzy=False)
    new.mime_headers, new.header_comment = old.mime_headers, old.header_comment
    for message, files in all_messages().items():
        known = old.get(message)
        entry = new.add(message, known.string if known else "", [(files[0], None)])
        entry.flags.clear()
    with PO.open("wb") as file:
        write_po(file, new, width=100)
    MO.write_bytes(compiled(stored()))


if __name__ == "__main__":
    update()
