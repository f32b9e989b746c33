"""A Python source, as the rest of the kit sees it."""

import ast
import json
import re
from pathlib import Path

from submitkit.core.header import Header
from submitkit.core.style import Style
from submitkit.judges.judge import Judge
from submitkit.judges.page import Signature, StatedLimit
from submitkit.languages.language import Language, Limits, Role, Solution, Task
from submitkit.languages.program import Program
from submitkit.languages.python.interpreters import choose_python
from submitkit.languages.python.program import PythonProgram
from submitkit.languages.python.reach import Reach, is_lone_function
from submitkit.languages.python.source import ParsedSource, identifiers, remarks, split_docstring
from submitkit.languages.python.submission import (
    Submission,
    judges_interpreter,
    lenient,
    like_the_judges,
)
from submitkit.translation import tr, translatable

STDIN_BODY = """import sys

input = sys.stdin.readline  # it keeps the newline, so read text with input().rstrip()


def main():
    pass


main()
"""
FUNCTION_BODY = re.compile(
    r"def solution\(.*\):\n    answer = (''|\[+\]+|True|False|0|None)\n    return answer\n"
)
READS_ALL = re.compile(r"\bread(lines)?\(\)|(\*|\blist\()(open\(0|(sys\.)?stdin\b)")
ENCODING_LINE = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")


class PythonSource(Solution):
    how_to_flush = translatable("print with flush=True")

    def __init__(self, path: Path, role: Role) -> None:
        self.parsed = parsed = ParsedSource(path, is_published=role is Role.REFERENCE)
        self.path, self.name, self.saved, self.text = path, parsed.name, parsed.saved, parsed.text
        self.parameters, self.remarks = parsed.parameters, remarks(parsed)
        self.header, rest = split_docstring(parsed)
        self._shebang = rest[: rest.find("\n") + 1] if rest.startswith("#!") else ""
        self._body = rest.removeprefix(self._shebang).lstrip("\n")

    def build(self, task: Task) -> Program:
        submission = Submission(self.parsed, task.judge, task.header, task.style.is_called)
        if task.role is Role.SOLUTION:
            return PythonProgram(task, submission, like_the_judges(submission, task))
        if task.role is Role.REFERENCE and task.style.is_called and not self.defines_solution:
            # It is a script that reads the arguments and prints the result.
            return Program(task, [choose_python(task.interpreter, None).path, str(self.path)])
        return PythonProgram(task, submission, lenient(submission, task))

    @classmethod
    def limits(cls, judge: Judge, header: Header, time: StatedLimit, memory: StatedLimit) -> Limits:
        interpreter = judges_interpreter(judge, header)
        seconds = header.seconds or time.allowed(interpreter.label, interpreter.time)
        if not header.megabytes:
            return Limits(seconds, memory.allowed(interpreter.label, interpreter.memory))
        # A starter has CPython's limit, which a judge may raise further for PyPy. Such a limit
        # comes from a round number, as 288 does from 128. Any other has no allowance in it, or has
        # PyPy's already. A stated 16 gives 64, which is more likely a limit with no allowance.
        stated = judge.cpython.memory.stated_in(header.megabytes)
        is_round = stated in (4, 8) or (stated > 0 and stated % 32 == 0)
        megabytes = interpreter.memory.of(stated) if is_round else header.megabytes
        remark = tr("PyPy's limit where CPython has {megabytes:g} MB", megabytes=header.megabytes)
        return Limits(seconds, megabytes, remark if megabytes != header.megabytes else "")

    @classmethod
    def starter(
        cls, header: str, judge: Judge, signature: Signature | None, template: Solution | None
    ) -> str:
        shebang, body = "", STDIN_BODY
        if isinstance(template, PythonSource):
            shebang, body = template._shebang, template._body
        elif signature:
            parameters = ", ".join(signature.parameters)
            body = (
                f"def solution({parameters}):\n    answer = {signature.answer}\n    return answer\n"
            )
        docstring = header.replace("\\", "\\\\").replace('"""', r"\"\"\"")
        return f'{shebang}"""{docstring}"""\n\n{body}'

    def is_starter(self, template: Solution | None) -> bool:
        if self._body == STDIN_BODY or FUNCTION_BODY.fullmatch(self._body):
            return True
        return isinstance(template, PythonSource) and self._body == template._body

    @property
    def code(self) -> str:
        return self.parsed.code

    @property
    def defines_solution(self) -> bool:
        return self.parsed.defines_solution

    def is_lone_function(self, has_input: bool) -> bool:
        return is_lone_function(self.parsed, has_input)

    def has_loops(self, style: Style) -> bool:
        return Reach(self.parsed, style.is_called).repeats

    @property
    def follows_hash_seed(self) -> bool:
        is_named = identifiers([self.parsed.tree]) & {"set", "frozenset", "hash", "keys"}
        has_braces = any(isinstance(node, ast.Set | ast.SetComp) for node in self.parsed.nodes)
        return bool(is_named or has_braces or self.parsed.broken_line)

    @property
    def may_be_random(self) -> bool:
        return bool(self.parsed.packages) or "random" in self.parsed.imports

    @property
    def has_breakpoint(self) -> bool:
        return self.parsed.has_breakpoint

    def reads_all_input(self, line: int) -> bool:
        return READS_ALL.search(self.text.split("\n")[line - 1]) is not None

    def literal(self, value: bytes) -> bytes:
        try:
            return repr(json.loads(value)).encode()
        except (ValueError, RecursionError):
            return value

    def _in_utf8(self) -> str:
        return ENCODING_LINE.sub(r"\1utf-8", self.text)


LANGUAGES = (Language("python", (".py",), PythonSource, tab="python3"),)
