"""Building C and C++ here that was written for another compiler or another system."""

import re
from typing import NamedTuple

from submitkit.languages.language import with_plain_spaces
from submitkit.process import kit

# A newer standard takes names that older code uses, such as `data`, so each may be the only one.
CPP_STANDARDS = "gnu++17", "gnu++2b", "gnu++14", "gnu++98"
C_STANDARDS = "gnu11", "gnu89"
WINDOWS_FORMAT = r"(%[-+#0-9.*]*|\")I64(?=[diouxX\"])"
LONG = (
    r"""(?P<text>#\s*define\s+\w+|'\\?"'|"(?:\\.|[^"\\\n])*")"""
    r"|(?<![\w.])(?P<number>(?:0[xX][\da-fA-F']+|\d[\d']*)[uU]?)[lL](?![lL])"
    r"|\b(?:(?:unsigned|signed|int|double) +)*long\b(?:\s+long\b| +(?:(?:un)?signed|int|double)\b)*"
)
# For a bits/stdc++.h where the compiler has none, as on macOS.
HEADERS = """
    algorithm any array bit bitset cassert cctype cfloat chrono cinttypes climits cmath complex
    concepts cstdarg cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional
    iomanip iostream iterator limits list map memory numbers numeric optional queue random ranges
    regex set span sstream stack string string_view tuple type_traits unordered_map unordered_set
    utility valarray variant vector
"""
EVERYTHING = "".join(
    f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in HEADERS.split()
)
# GCC's library has these two, and libc++ has either none or a __gcd that refuses signed numbers.
GNU_HELPERS = """#if __has_include(<__config>)
#include <algorithm>
#include <numeric>
namespace std {
template <class T> T gnu_gcd(T a, T b) { return b == 0 ? a : gnu_gcd<T>(b, a % b); }
template <class T> T gnu_lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd gnu_gcd
#define __lg gnu_lg
#endif"""
# Optimised, a function that forgets its `return` runs on into whatever follows it. Each compiler
# has its own way to let it return: GCC from 13 on, Clang, and older GCC.
FORGIVING = ("-O0", "-fno-unreachable-traps"), ("-O0", "-fno-strict-return"), ("-O0",)


class Dialect(NamedTuple):
    standard: str
    hidden: tuple[str, ...] = ()  # names of the C library, such as `y1`, that the source takes

    @property
    def is_c(self) -> bool:
        return self.standard in C_STANDARDS

    def prelude(self, text: str) -> str:
        """Return lines that make up for what the source's own compiler had, or lacked."""
        lines = [f"#define {name} library_{name}" for name in self.hidden]
        lines += re.findall(r"^[ \t]*#\s*include\s*<.+?>", text, re.M) if self.hidden else []
        lines += [f"#undef {name}" for name in self.hidden]
        helpers = windows_helpers(text, self.is_c) + ("" if self.is_c else gnu_helpers(text))
        return "".join(f"{line}\n" for line in lines) + helpers


def windows_helpers(text: str, is_c: bool = False) -> str:
    """Return lines that supply what the source uses of MinGW's extras."""
    lines = []
    if not re.search(r"typedef[^;]*\b__int64\s*;|using\s+__int64", text):
        lines.append("#define __int64 long long\n")
    if re.search(r"\bgets\s*\(", text):
        lines.append(("" if is_c else 'extern "C" ') + "char *gets(char *);\n")
    return "".join(lines)


def gnu_helpers(text: str) -> str:
    return f"{GNU_HELPERS}\n" if re.search(r"\b__(gcd|lg)\b", text) else ""


def like_another_compiler(is_clang: bool, judge_has_clang: bool) -> list[str]:
    """Return options for the two things that GCC takes and clang refuses most often.

    One is an int in braces that is given a size_t, and the other an array of variable size that is
    given values. lint.py reads the warning about that.
    """
    if is_clang == judge_has_clang:
        return []
    return ["-Wno-c++11-narrowing"] if is_clang else ["-Werror=narrowing", "-Wvla"]


def as_on_another_system(text: str, is_for_windows: bool) -> list[str]:
    """Return the texts to try, so that a source means here what it means on its judge.

    With another width for `long`, two overloads may become one. So the last text leaves that alone.
    """
    if is_for_windows and not kit.KNOWS_I64_FORMAT:
        text = re.sub(WINDOWS_FORMAT, r"\1ll", text)
    judges_bits = 32 if is_for_windows else 64
    if judges_bits == kit.LONG_BITS:
        return [text]
    resized = with_narrow_longs(text) if is_for_windows else with_wide_longs(text)
    return list(dict.fromkeys([resized, text]))


def portable(text: str) -> str:
    """Mend what means something else on this system.

    Outside Windows, %I64d would be an int that is 64 columns wide.
    """
    text = re.sub(WINDOWS_FORMAT, r"\1ll", with_plain_spaces(text))
    return text if kit.LONG_BITS == 64 else with_wide_longs(text)


def with_wide_longs(text: str) -> str:
    """Make each `long` a `long long`.

    A `long` has 32 bits on Windows, so a source from a Linux judge would overflow in silence.
    """

    def widened(found: re.Match[str]) -> str:
        if found["text"]:
            return re.sub(r"(%[-+#0-9.*]*l)(?=[diouxX])", r"\1l", found["text"])
        if found["number"]:
            return found["number"] + "LL"
        return found[0].replace("long", "long long") if _is_bare(found[0]) else found[0]

    return re.sub(LONG, widened, text)


def with_narrow_longs(text: str) -> str:
    """Give each `long` the 32 bits that it has on Windows."""

    def narrowed(found: re.Match[str]) -> str:
        if found["text"]:
            return re.sub(r"(%[-+#0-9.*]*)l(?=[diouxX])", r"\1", found["text"])
        if found["number"] or not _is_bare(found[0]):
            return found["number"] or found[0]
        # This stands for `int`, which a source may have made a macro.
        return "unsigned" if "unsigned" in found[0] else "signed"

    narrow = re.sub(LONG, narrowed, text)
    return re.sub(r"\b(U?)LONG_(MAX|MIN)\b", r"\1INT_\2", narrow)


def _is_bare(kind: str) -> bool:
    return kind.count("long") == 1 and "double" not in kind


def unoptimised(unit: str) -> str:
    return re.sub(r"#\s*pragma\s+GCC\s+optimize.*", "", unit)


def clashes(errors: str) -> tuple[str, ...]:
    """Return the names that the compiler says were taken already."""
    found = re.findall(r"(\w+)(?: \[[^']*)?' (?:redeclared )?as (?:a )?different kind", errors)
    return tuple(dict.fromkeys(found))
