"""Reading C++ without a compiler, and the cache of what the compiler makes."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st
from workspace import NEEDS_CPP

from submitkit.cache import Entry
from submitkit.cli.options import LANGUAGES
from submitkit.languages.cpp import text
from submitkit.languages.cpp.build import Recipe, build
from submitkit.languages.cpp.compiler import Compiler
from submitkit.languages.cpp.dialects import with_narrow_longs
from submitkit.languages.cpp.language import CppSolution
from submitkit.languages.registry import WRITABLE

PIECES = st.lists(st.sampled_from([*"/*\\\"'\n a(", "R", ")", "//", "*/"])).map("".join)


@given(PIECES)
def test_every_line_keeps_its_number(source):
    for blank in text.bare_code, text.without_comments:
        assert blank(source).count("\n") == source.count("\n")


@given(PIECES)
def test_nothing_escapes_from_a_starters_comment(header):
    plain = text.bare_code(CppSolution.starter("", None, None)).split()
    header = header.replace("\\", "/")  # as for any text from a page
    assert text.bare_code(CppSolution.starter(header, None, None)).split() == plain


@pytest.mark.parametrize(
    "source",
    ["/* Time limit: 1 s */", "\n/**\n * Time limit: 1 s\n **/", "// a\n  // Time limit: 1 s"],
)
def test_a_header_is_the_first_comment_in_any_style(source):
    header, rest = text.split_header(f"{source}\nint a; // b")
    assert "Time limit: 1 s" in header.split("\n") and rest == "int a; // b"


def test_parameters_are_read_from_the_definition():
    source = "int solution(int); int solution(const map<int, int> &from, int a[], int) { }"
    assert text.parameters(source) == ["from_", "a", "argument3"]


def test_for_codeforces_only_the_type_long_is_narrowed():
    kept = (
        """#define int long long\nlong double b = 1.0L; long long int c = 1LL; puts("long %lld");"""
    )
    assert with_narrow_longs(kept) == kept
    narrow = with_narrow_longs('unsigned long int a = 1L; long b = LONG_MAX; printf("%5lu", a);')
    assert narrow == 'unsigned a = 1; signed b = INT_MAX; printf("%5u", a);'


def test_the_option_names_every_language():
    assert list(LANGUAGES) == list(WRITABLE)


def test_the_cache_keeps_what_was_used_last_within_its_size(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    entries = [Entry("things", number) for number in range(3)]
    for number, entry in enumerate(entries):
        entry.put("data", bytes(400_000))
        entry.remember(True, [], most=9, megabytes=1)
        os.utime(entry.folder, (number, number))
        entries[0].recall()
    assert [entry.recall() for entry in entries] == [True, None, True]


@NEEDS_CPP
def test_the_precompiled_header_is_used_unless_a_macro_comes_before_it(work, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", work.env["XDG_CACHE_HOME"])
    source = "#include <bits/stdc++.h>\nsigned main() {}\n"
    # -H lists each header that is read from its text.
    recipe = Recipe(source, ("-O0", "-std=gnu++11"), ("-H", "-DBOJ"), is_edited=True)
    made = build(Compiler("a.cpp"), recipe)
    assert made.program and "stl_algobase.h" not in made.said
    unusual = recipe._replace(text="#define vector 1\n" + source, options=("-Wfatal-errors",))
    assert build(Compiler("a.cpp"), unusual).program is None
