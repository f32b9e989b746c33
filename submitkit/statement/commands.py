"""Finding the commands that a statement spells out, as in `2 l r`, and naming their fields."""

import re
from dataclasses import replace

from submitkit.draft.reading import Reading
from submitkit.draft.refusal import require
from submitkit.draft.spec import Claim
from submitkit.statement.claims import label_of, stem
from submitkit.statement.formula import names_of
from submitkit.statement.parsing import ParsedStatement
from submitkit.statement.text import plain
from submitkit.translation import translatable

ORDINALS = {"first": "1", "second": "2", "third": "3"}
FIELD = r"[A-Za-z]{1,3}(?:_\{?\w+\}?|\d)?"
# This matches a line that starts with a command, and goes on to explain it or ends there.
LISTED = re.compile(
    r"(?m)^ *(\d|[A-Za-z_]{1,12}|[-+?!])((?: +[A-Za-z](?:_\{?\w+\}?|\d)?)*) *(?:[:—–(]|- |$)"
)


def _text(parsed: ParsedStatement) -> str:
    prose = [plain(sentence.text) for sentence in parsed.input_section + parsed.story]
    return re.sub(r"[`$\"]", " ", "\n".join([*map("\n".join, parsed.blocks), *prose]))


def listed_commands(parsed: ParsedStatement, texts: list[str]) -> frozenset[str]:
    """Return the first word of each command that the statement lists.

    The set is empty unless the samples have lines of two such forms.
    """
    forms = {(command, len(fields.split())) for command, fields in LISTED.findall(_text(parsed))}
    lines = [line.split() for text in texts for line in text.split("\n")[1:] if line.strip()]
    used = forms & {(words[0], len(words) - 1) for words in lines}
    if len(dict(used)) < 2 or not any(width or command.isalpha() for command, width in used):
        return frozenset()
    kinds = {command.isdecimal() for command, _ in used}
    # A word alone on a line is as likely a name or a heading, unless it is in small letters.
    likely = {
        command for command, width in forms if width or re.fullmatch(r"\d|[a-z_]{3,}", command)
    }
    return frozenset(dict(used)) | {command for command in likely if command.isdecimal() in kinds}


def required_command(reading: Reading, word: str) -> Claim:
    """Claim that the command which `word` names comes at least once."""
    command_names = [
        command for command in reading.command_names if str(command) == ORDINALS.get(word, word)
    ]
    has_fields = any(slot.command is not None for slot in reading.slots)
    require(
        command_names and has_fields,
        translatable("it names a command that was not found in the input"),
    )
    return Claim("asked", (), (command_names[0],))


def with_commands(reading: Reading, parsed: ParsedStatement) -> Reading:
    """Label the fields of each command from wherever the text spells that command out."""
    text = _text(parsed)
    for command, line in {
        (slot.command, slot.line) for slot in reading.slots if slot.command is not None
    }:
        slots = [slot for slot in reading.on_line(line) if slot.command == command]
        form = rf"(?<![\w-]){re.escape(str(command))}((?: +{FIELD}){{{len(slots)}}})(?![\w-])"
        found = [names for one in re.findall(form, text) if (names := names_of(one))]
        best = min(found, key=lambda names: max(len(stem(one)) for one in names), default=[])
        labels = (label_of(name) if name[-1].isdigit() else stem(name) for name in best)
        reading = reading.with_slots(replace(x, label=label) for x, label in zip(slots, labels))
    return reading
