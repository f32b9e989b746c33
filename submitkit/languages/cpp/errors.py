"""Whether the judge would refuse a source that this machine's compiler refuses."""

import re
from collections.abc import Iterator

from submitkit.errors import KitError
from submitkit.judges.judge import Judge
from submitkit.languages.cpp.build import LABEL, Build, require_ac_library
from submitkit.languages.cpp.compiler import Compiler
from submitkit.languages.language import INVISIBLE_HINT
from submitkit.process import kit
from submitkit.translation import tr

# The names that each version of GCC has added to the standard library.
ADDED = {
    11: "bit_cast source_location latch barrier",
    12: "expected spanstream byteswap to_underlying unreachable resize_and_overwrite",
    13: "format views::zip views::enumerate views::pairwise views::adjacent views::chunk"
    " views::slide views::stride views::repeat views::cartesian_product ranges::fold_left",
    14: "print println generator ranges::to",
    15: "flat_map flat_set append_range insert_range assign_range push_range from_range",
}
NEWEST = max(ADDED)
LACKS = r"No such file|not found|not declared|not been declared|member|undeclared|not name a"
NEWER_SYNTAX = r"sorry, unimplemented|only available with|before .this.|must be a non-static"
NEWER_RANGES = r"(member of|in namespace) .std::(ranges|views)"  # Each version has added many.
ONLY_GCC_HAS = r"fatal error: .(ext|bits|tr1|tr2)/|variable-sized object|__gnu_|_Find_(first|next)"
ONLY_WINDOWS_HAS = r"fatal error: .?(windows|conio|intrin)\.h"
ONLY_X86_HAS = r"intrin\.h|target\(|pragma or attribute|only meant to be used on x86"
ONLY_UNIX_HAS = r"fatal error: .?sys/|getchar_unlocked|putchar_unlocked"


def added_after(version: int, up_to: int = NEWEST) -> list[str]:
    return [name for at, names in ADDED.items() if version < at <= up_to for name in names.split()]


def require_fair_error(failure: Build, compiler: Compiler, judge: Judge, name: str) -> None:
    """Raise if the fault may lie with this machine."""
    judges = judge.compiler
    error = next((line for line in failure.first_error[1] if re.search("error|sorry", line)), "")
    said, error = error.replace(LABEL, name), error.partition("; did you mean")[0]
    if "atcoder" in judges.libraries:
        require_ac_library(name, failure)
    if "boost" in judges.libraries and re.search(r"fatal error: .?boost/", error):
        raise KitError(
            tr(
                "{file} needs Boost, which {judge} has; install its headers here",
                file=name,
                judge=judge.name,
            )
        )
    if _needs_other_machine(error, compiler, judge):
        what = tr("{file} needs what only the machine of {judge} has:", file=name, judge=judge.name)
        raise KitError(f"{what}\n    {said}")
    if _needs_other_compiler(error, compiler, judge):
        what = tr(
            "{file} may need more than {ours} can do, and {judge} has {theirs}. Install that, and"
            " name it in the environment variable CXX: `{command}`",
            file=name,
            ours=compiler.name,
            judge=judge.name,
            theirs=judges.name,
            command=kit.INSTALL_NEWER_COMPILER,
        )
        raise KitError(f"{what}\n    {said}")


def _needs_other_machine(error: str, compiler: Compiler, judge: Judge) -> bool:
    if re.search(ONLY_X86_HAS, error) and not {"__x86_64__", "__i386__"} & {*compiler.macros}:
        return True
    is_other_system = judge.is_windows != ("_WIN32" in compiler.macros)
    only_theirs = ONLY_WINDOWS_HAS if judge.is_windows else ONLY_UNIX_HAS
    return is_other_system and re.search(only_theirs, error) is not None


def _needs_other_compiler(error: str, compiler: Compiler, judge: Judge) -> bool:
    judges = judge.compiler
    if compiler.standard_up_to(min(judges.standards)) < min(judges.standards):
        return True
    if compiler.is_clang and not judges.is_clang and re.search(ONLY_GCC_HAS, error):
        return True
    if compiler.library >= (judges.version or NEWEST):
        return False
    newer = added_after(compiler.library, judges.version or NEWEST)
    is_named = re.search(rf"(['\s]|::)({'|'.join(newer)})[':]", error) if newer else None
    is_newer = re.search(f"{NEWER_SYNTAX}|{NEWER_RANGES}", error)
    return bool(is_newer or (is_named and re.search(LACKS, error)))


def hints(failure: Build, compiler: Compiler, judge: Judge) -> Iterator[str]:
    """Yield what the compiler's own words leave out."""
    lines, judges = "\n".join(failure.first_error[1][:3]), judge.compiler
    if "fatal error" in lines:
        yield tr(
            "{judge} gets only this one file; paste a header of your own into it", judge=judge.name
        )
    if re.search(r"\\302|<U\+00A0>|U\+200B|\xa0|\u200b", lines):
        yield tr(INVISIBLE_HINT)
    if "-Werror=narrowing" in lines:
        yield tr("{judge} has clang, which refuses this; add a cast", judge=judge.name)
    if lines.startswith("caller") or "unit:" in lines:
        yield tr("the judge calls one function named solution, with numbers, strings and vectors")
    elif re.search("undefined reference to .(Win)?[Mm]ain", lines):
        wanted = "solution" if judge.calls_solution else "main"
        yield tr("{judge} needs a function named {name}", judge=judge.name, name=wanted)
    elif 0 < compiler.library < judges.version:
        yield tr(
            "this computer has {ours}, and {judge} has {theirs}, which knows newer C++",
            ours=compiler.name,
            judge=judge.name,
            theirs=judges.name,
        )
