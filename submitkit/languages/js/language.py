"""A JavaScript source, as the rest of the kit sees it."""

import re

from submitkit.core.header import Header
from submitkit.core.results import Case
from submitkit.core.style import Style
from submitkit.judges.judge import Judge
from submitkit.judges.page import Signature, StatedLimit
from submitkit.languages.braces import CHARACTER, STRING, BracedSolution, Syntax
from submitkit.languages.language import Language, Limits, Task, judges_limits
from submitkit.languages.program import Program
from submitkit.translation import tr, translatable

TEMPLATE = r"`(?:\\[\s\S]|[^`\\])*`?"
# A slash that has no value before it cannot be a division.
REGEX = r"(?<=[(,=:]) ?/(?![/*])(?:\\.|\[[^]\n]*\]|[^/\n\\[])+/"
STRING_OR_LONG_INTEGER = rb'"(?:\\.|[^"\\])*"|(?<![\d.])(\d{16,})(?![\d.])'
STDIN_BODY = 'const lines = require("fs").readFileSync(0, "utf8").trimEnd().split(/\\r?\\n/);\n'
FUNCTION_BODY = "function solution({}) {{\n    let answer = {};\n    return answer;\n}}\n"
UNTOUCHED_FUNCTION = r"function solution\(.*\) \{\s+let answer = \S+;\s+return answer;\s+\}\s*"


class JavaScriptSolution(BracedSolution):
    syntax = Syntax(f"{TEMPLATE}|{REGEX}|{STRING}|{CHARACTER}")
    how_to_flush = translatable("print each question with console.log at once")
    keywords = "case catch const default delete do function let new switch this throw var void"
    chance = r"Math\.random|\bDate\b|performance|hrtime"
    names_solution = r"\bfunction\s+solution\b|\bsolution\s*=(?!=)"
    definition = r"\bsolution\s*(?:=\s*(?:function\s*)?)?\(([^(){};]*)\)\s*(?:\{|=>)"
    runs_by_itself = r"stdin|readFileSync|readSync"
    reads_all = r"readFileSync"
    untouched = f"{re.escape(STDIN_BODY)}|{UNTOUCHED_FUNCTION}"

    def build(self, task: Task) -> Program:
        from submitkit.languages.js.program import NodeProgram  # Most commands run no JavaScript.

        return NodeProgram(task, self).ready()

    def why_unfit(self, case: Case, style: Style) -> str:
        """Look for an integer that would be rounded before the call, or could not be returned."""
        values = case.input + (case.expected or b"") if style.is_called else b""
        for digits in filter(None, re.findall(STRING_OR_LONG_INTEGER, values)):
            if len(digits) > 16 or int(digits) > 2**53:
                return tr(
                    "{number:.30} is past the exact integers of JavaScript (up to 2^53)",
                    number=digits.decode(),
                )
        return ""

    @classmethod
    def limits(cls, judge: Judge, header: Header, time: StatedLimit, memory: StatedLimit) -> Limits:
        return judges_limits(header, time, memory, judge.node)

    @classmethod
    def starter_body(cls, judge: Judge, signature: Signature | None) -> str:
        if signature is None:
            return STDIN_BODY
        first_value = signature.answer.lower().replace("none", "0")
        return FUNCTION_BODY.format(", ".join(signature.parameters), first_value)


LANGUAGES = (Language("js", (".js",), JavaScriptSolution, tab="javascript"),)
