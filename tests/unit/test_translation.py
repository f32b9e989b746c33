"""Every message has its Korean, and the language follows the system's."""

import ast
import os
import plistlib
import re
import sys
from string import Formatter

import messages
import pytest

from submitkit.process import kit
from submitkit.translation import VARIABLES, choose_language, tr, tr_count

# What is given to one of these is printed.
PRINTED = re.compile(
    r"(Kit|Compile)Error|CannotGenerate|Contradiction|UnsoundReference|Unfinished|Advice|Diagnosis"
    r"|Refused|NoRoom|Stop|at_line|.*\.(line|note|warning|error|block|step|warnings\.append)"
)
WORDS = re.compile(r"(?<!bold )\b(?!bold)[a-z]{2,} [a-z]{2,}")


@pytest.fixture(scope="module")
def catalog():
    return messages.stored()


def blanks(text):
    try:
        return {field[1:] for field in Formatter().parse(text) if field[1] is not None}
    except ValueError:  # It has braces of its own, and so no blanks.
        return set()


def test_no_message_lacks_its_translation(catalog):
    stored = {entry.id: entry for entry in catalog if entry.id}
    assert stored.keys() == messages.all_messages().keys(), "run `make messages`"
    for english, entry in stored.items():
        [korean] = entry.string if entry.pluralizable else [entry.string]
        assert korean and not entry.fuzzy, english
        assert blanks(korean) == blanks(english[1] if entry.pluralizable else english), english


def test_the_compiled_file_is_up_to_date(catalog):
    assert messages.MO.read_bytes() == messages.compiled(catalog), "run `make messages`"


def unmarked(node):
    """Yield the texts in an expression, but for those that a call takes."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not isinstance(node, ast.Call):
        for child in ast.iter_child_nodes(node):
            yield from unmarked(child)


def test_no_sentence_is_printed_unmarked():
    paths = (path for path in messages.PACKAGE.rglob("*.py") if "catalogue" not in path.parts[-3:])
    for path in paths:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and PRINTED.fullmatch(ast.unparse(call.func)):
                texts = (text for argument in call.args for text in unmarked(argument))
                assert not list(filter(WORDS.search, texts)), f"{path}:{call.lineno}"


@pytest.mark.parametrize(
    ("variables", "system", "said"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "", "기댓값"),
        ({"LANG": "ko_KR.UTF-8", "LANGUAGE": "en"}, "", "expected"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "ko_KR.eucKR"}, "", "기댓값"),
        ({"LANGUAGE": "en_US:ko"}, "", "expected"),
        ({"LANGUAGE": "ja:ko:en"}, "", "기댓값"),
        ({"LANG": "C"}, "ko_KR", "expected"),
        ({"LANGUAGE": ""}, "ko-KR:en-KR", "기댓값"),
        ({}, "fr_FR", "expected"),
    ],
)
def test_the_language_is_that_of_the_variables_or_else_the_systems(
    monkeypatch, variables, system, said
):
    others = {name: value for name, value in os.environ.items() if name not in VARIABLES}
    monkeypatch.setattr(os, "environ", others | variables)
    choose_language(lambda: system)
    assert tr("expected") == said


def test_a_mac_keeps_its_language_in_the_preferences(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("HOME", str(tmp_path))
    assert kit.language() == ""
    path = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    path.write_bytes(plistlib.dumps({"AppleLanguages": ["ko-KR", "en"]}, fmt=plistlib.FMT_BINARY))
    assert kit.language() == "ko-KR:en"


def test_a_fact_stays_text(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ko")
    assert tr("check {file}", file="{0}%s") == "{0}%s 파일을 확인하세요"
    assert tr_count("{count:,} sample", "{count:,} samples", 1000) == "예제 1,000개"
    assert tr("") == ""
