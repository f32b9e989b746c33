"""A C or C++ source, as the rest of the kit sees it."""

import re

from submitkit.core.header import Header
from submitkit.judges.judge import Judge
from submitkit.judges.page import Signature, StatedLimit
from submitkit.languages.braces import BracedSolution, BracedSource
from submitkit.languages.cpp.text import SYNTAX
from submitkit.languages.language import Language, Limits, Role, Task
from submitkit.languages.program import Program
from submitkit.translation import translatable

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
KEYWORDS = """auto bool case char class const default delete do double float int long new operator
    private public register short signed string switch template this union vector"""


class CppSource(BracedSource):
    syntax = SYNTAX
    chance = r"\b(time|clock)\s*\(|chrono|random_device"

    def build(self, task: Task) -> Program:
        from submitkit.languages.cpp.published import Published  # Most commands compile nothing.

        return Published(task, self)


class CppSolution(CppSource, BracedSolution):
    how_to_flush = translatable("end each question with endl or fflush(stdout)")
    needs_types, keywords = True, KEYWORDS
    definition = r"\bsolution\s*\(([^(){};]*)\)\s*(?:noexcept\s*)?(?:->[^{};]*)?\{"
    reads_all = r"\bfread\b|istreambuf_iterator"
    untouched = f"{re.escape(STDIN_BODY)}|{FUNCTION_TOP}{FUNCTION_REST}"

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
    def starter_body(cls, judge: Judge, signature: Signature | None) -> str:
        return _function(signature) if signature else STDIN_BODY


def _function(signature: Signature) -> str:
    *types, result = signature.types or ("int",)
    pairs = zip(types, signature.parameters)
    parameters = ", ".join(f"{_spelt(kind)} {name}" for kind, name in pairs)
    return (
        f"{FUNCTION_TOP}{_spelt(result)} solution({parameters}) {{\n"
        f"    {_spelt(result)} answer{FIRST_VALUES.get(result, '')};\n    return answer;\n}}\n"
    )


def _spelt(kind: str) -> str:
    if kind.endswith("[]"):
        return f"vector<{_spelt(kind.removesuffix('[]'))}>"
    return "long long" if kind == "long" else kind


LANGUAGES = (
    Language("cpp", (".cpp", ".cc", ".cxx"), CppSolution, tab="cpp"),
    Language("c", (".c",), CppSource),
)
