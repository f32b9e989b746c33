"""A Java source, as the rest of the kit sees it."""

import re

from submitkit.core.header import Header
from submitkit.judges.judge import Judge
from submitkit.judges.page import Signature, StatedLimit
from submitkit.languages.braces import CHARACTER, STRING, BracedSolution, Syntax
from submitkit.languages.language import Language, Limits, Task, judges_limits
from submitkit.languages.program import Program
from submitkit.translation import translatable

TEXT_BLOCK = r'"""(?:\\[\s\S]|[^\\])*?(?:"""|\Z)'
STDIN_BODY = """import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    }
}
"""
FUNCTION_BODY = """class Solution {{
    public {result} solution({parameters}) {{
        {result} answer = {value};
        return answer;
    }}
}}
"""
UNTOUCHED_FUNCTION = (
    r"class Solution \{\s+public \S+ solution\(.*\) \{\s+\S+ answer = \S+;\s+return answer;[\s}]+"
)
FIRST_VALUES = {"int": "0", "long": "0", "double": "0", "char": "0", "bool": "true", "string": '""'}
KEYWORDS = """boolean byte case catch char default do double final float int long native new null
    package private public short static super switch this throw void"""


def usual_class(judge: Judge, is_called: bool) -> str:
    return "Solution" if is_called or judge.calls_solution else "Main"


class JavaSolution(BracedSolution):
    syntax = Syntax(f"{TEXT_BLOCK}|{STRING}|{CHARACTER}")
    how_to_flush = translatable("call flush() on your writer after each question")
    needs_types, keywords = True, KEYWORDS
    # The order in Set.of and Map.of differs from run to run.
    chance = r"[Rr]andom|shuffle|nanoTime|currentTimeMillis|\b(Set|Map)\.(of|copyOf)"
    definition = r"\bsolution\s*\(([^(){};]*)\)\s*(?:throws[^{};]*)?\{"
    reads_all = r"readAllBytes|\.lines\(\)"
    untouched = re.escape(STDIN_BODY).replace("Main", r"\w+") + f"|{UNTOUCHED_FUNCTION}"

    def build(self, task: Task) -> Program:
        from submitkit.languages.java.program import JavaProgram  # Most commands run no Java.

        return JavaProgram(task, self).ready()

    @classmethod
    def limits(cls, judge: Judge, header: Header, time: StatedLimit, memory: StatedLimit) -> Limits:
        return judges_limits(header, time, memory, judge.java)

    @classmethod
    def starter_body(cls, judge: Judge, signature: Signature | None) -> str:
        if signature is None:
            return STDIN_BODY.replace("Main", usual_class(judge, is_called=False))
        *types, result = signature.types or ("int",)
        pairs = zip(types, signature.parameters)
        return FUNCTION_BODY.format(
            result=_spelt(result),
            parameters=", ".join(f"{_spelt(kind)} {name}" for kind, name in pairs),
            value=FIRST_VALUES.get(result, "{}"),
        )

    def as_pasted(self) -> str:
        return super().as_pasted().removeprefix("\ufeff")  # javac refuses a byte order mark.


def _spelt(kind: str) -> str:
    return kind.replace("bool", "boolean").replace("string", "String")


LANGUAGES = (Language("java", (".java",), JavaSolution, tab="java"),)
