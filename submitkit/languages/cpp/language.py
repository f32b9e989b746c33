"""A C or C++ source, as the rest of the kit sees it."""

import contextlib
import json
import re
from pathlib import Path

from submitkit.core.header import Header
from submitkit.core.style import Style
from submitkit.files import decode, read_bytes, shown
from submitkit.judges.judge import Judge
from submitkit.judges.page import Signature, StatedLimit
from submitkit.languages.cpp import text
from submitkit.languages.language import (
    SOURCE_MEGABYTES,
    Language,
    Limits,
    Role,
    Solution,
    Source,
    Task,
)
from submitkit.languages.program import Program

STDIN_BODY = """#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    return 0;
}
"""
FUNCTION_TOP = "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
FUNCTION_REST = (
    r"[\w<> ]+ solution\(.*\) \{\n    [\w<> ]+ answer( = \S+)?;\n    return answer;\n\}\n"
)
FIRST_VALUES = {"int": " = 0", "long": " = 0", "double": " = 0", "bool": " = true"}
# Another language's parameter may have such a name.
KEYWORDS = "auto bool case char class const default delete do double float int long new operator"
KEYWORDS += " private public register short signed string switch template this union vector answer"


class CppSource(Source):
    def __init__(self, path: Path, role: Role) -> None:
        self.path, self.name, self.saved = path, shown(path), read_bytes(path, SOURCE_MEGABYTES)
        self.text = decode(self.saved, self.name)
        self.bare_code = text.bare_code(self.text)

    @property
    def defines_solution(self) -> bool:
        return re.search(r"\bsolution\s*\(", self.bare_code) is not None

    @property
    def may_be_random(self) -> bool:
        """Check for a seed or a deadline that differs from run to run."""
        return re.search(r"\b(time|clock)\s*\(|chrono|random_device", self.bare_code) is not None

    def build(self, task: Task) -> Program:
        from submitkit.languages.cpp.published import Published  # Most commands compile nothing.

        return Published(task, self)


class CppSolution(CppSource, Solution):
    how_to_flush = "end each question with endl or fflush(stdout)"
    needs_types = True
    follows_hash_seed = has_breakpoint = False

    def __init__(self, path: Path, role: Role) -> None:
        super().__init__(path, role)
        self.header, self._body = text.split_header(self.text)
        self.remarks = text.comments(self.text)
        self.parameters = text.parameters(self.bare_code)

    def build(self, task: Task) -> Program:
        if task.role is not Role.SOLUTION:
            return super().build(task)
        from submitkit.languages.cpp.submission import Submission

        return Submission(task, self)

    @classmethod
    def limits(cls, judge: Judge, header: Header, time: StatedLimit, memory: StatedLimit) -> Limits:
        name = f"C++{judge.compiler.standards[0]}"
        return Limits(
            header.seconds or time.allowed(name), header.megabytes or memory.allowed(name)
        )

    @classmethod
    def starter(cls, header: str, signature: Signature | None, template: Solution | None) -> str:
        body = _function(signature) if signature else STDIN_BODY
        if isinstance(template, CppSolution):
            body = template._body
        comment = re.sub(r"\*(?=/)|/(?=\*)", r"\g<0> ", header.rstrip("\n"))
        return f"/* {comment}\n*/\n\n{body}"

    def is_starter(self, template: Solution | None) -> bool:
        if self._body == STDIN_BODY or re.fullmatch(FUNCTION_TOP + FUNCTION_REST, self._body):
            return True
        return isinstance(template, CppSolution) and self._body == template._body

    @property
    def code(self) -> str:
        return " ".join(text.without_comments(self.text).split())

    def is_lone_function(self, has_input: bool) -> bool:
        return re.search(r"\bmain\s*\(", self.bare_code) is None

    def has_loops(self, style: Style) -> bool:
        return True  # Even without any, a large input may make it overflow.

    def reads_all_input(self, line: int) -> bool:
        return line in text.lines_with(r"\bfread\b|istreambuf_iterator", self.bare_code)

    def literal(self, value: bytes) -> bytes:
        with contextlib.suppress(ValueError, RecursionError):
            return json.dumps(json.loads(value), ensure_ascii=False).encode()
        return value


def _function(signature: Signature) -> str:
    *types, result = signature.types or ("int",)
    names = (f"{name}_" if name in KEYWORDS.split() else name for name in signature.parameters)
    parameters = ", ".join(f"{_spelt(kind)} {name}" for kind, name in zip(types, names))
    return (
        f"{FUNCTION_TOP}{_spelt(result)} solution({parameters}) {{\n"
        f"    {_spelt(result)} answer{FIRST_VALUES.get(result, '')};\n    return answer;\n}}\n"
    )


def _spelt(kind: str) -> str:
    if kind.endswith("[]"):
        return f"vector<{_spelt(kind.removesuffix('[]'))}>"
    return "long long" if kind == "long" else kind


CPP = Language("cpp", (".cpp", ".cc", ".cxx"), CppSolution, tab="cpp")
C = Language("c", (".c",), CppSource)
