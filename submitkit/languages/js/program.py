"""A JavaScript source as a program: each run is a fresh Node under guest/runner.js."""

import json
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from submitkit.core.notes import Advice
from submitkit.core.results import Case, Diagnosis, Result, Run, Verdict
from submitkit.errors import CompileError, KitError
from submitkit.files import write_temporary
from submitkit.languages.braces import BracedSolution
from submitkit.languages.js.profile import seconds_by_line
from submitkit.languages.language import Task, too_long
from submitkit.languages.program import Profile
from submitkit.languages.vm import Launch, VmProgram, version_of
from submitkit.process import kit
from submitkit.process.jobs import Job
from submitkit.translation import tr, translatable

OLDEST = 16
FIRST_WITH_MODULES = 22  # From this Node on, a .js file may have `import`.
IMPORT_OR_EXPORT = r"(?m)^[ \t]*(import|export)\b(?!\s*\()"
GUEST = Path(__file__).with_name("guest")
# What the versions up to each one have added to the library, by where guest/judge.js finds it.
ADDED = {
    18: "structuredClone array.findLast array.findLastIndex typed.findLast typed.findLastIndex",
    20: "array.toSorted array.toReversed array.toSpliced array.with typed.toSorted"
    " typed.toReversed typed.with",
    22: "Object.groupBy Map.groupBy set.union set.intersection set.difference set.isSubsetOf"
    " set.symmetricDifference set.isSupersetOf set.isDisjointFrom Iterator iterator.map"
    " iterator.filter iterator.reduce iterator.toArray iterator.forEach iterator.some"
    " iterator.every iterator.find iterator.take iterator.drop iterator.flatMap",
    24: "RegExp.escape Math.f16round Float16Array",
}
# Only an iterator lacks what an array has always had.
ITERATOR = r"(keys|values|entries|matchAll)\(\.\.\.\)\."
CALL = "\n;globalThis[Symbol.for('submitkit.call')](solution);\n"


class NodeProgram(VmProgram):
    env = dict.fromkeys(["NODE_OPTIONS", "NODE_PATH", "FORCE_COLOR"])
    warm_up_seconds = 0.05
    frame = r"at (?:Object\.<anonymous> \(|(?P<function>.+?) \()?.*Main\.[cm]js:(?P<line>\d+)"
    missing_file = "Error: ENOENT"
    too_deep, out_of_memory = "RangeError: Maximum call stack", "heap out of memory"
    opens_a_file = r"\b(readFile|createReadStream)\w*\((?!0|.*dev/stdin)"
    cure_for_prints = translatable("collect the lines, and print them once with join")

    def __init__(self, task: Task, source: BracedSolution) -> None:
        self._node = shutil.which("node") or ""
        found = re.match(r"v(\d+)", version_of(self._node, "--version"))
        self._version = int(found[1]) if found else 0
        if self._version < OLDEST:
            raise KitError(
                tr(
                    "{file}: no Node {version} or newer is on the PATH; install one:"
                    "\n    {command}",
                    file=source.name,
                    version=OLDEST,
                    command=kit.INSTALL_NODE,
                )
            )
        super().__init__(task, source, task.judge.node, f"Node {self._version}")
        self._judges = self.facts.version or max(ADDED)
        takes_modules = self._judges >= FIRST_WITH_MODULES
        is_module = takes_modules and re.search(IMPORT_OR_EXPORT, source.bare_code)
        self._main = self.record / ("Main.mjs" if is_module else "Main.cjs")
        self.why_unserved = tr("it is an ES module") if is_module else ""

    def prepare(self) -> None:
        write_temporary(self._main, self.text.encode())
        command = [self._node, "--check", self._main.name]
        done = subprocess.run(command, input=b"", capture_output=True, cwd=self.record)
        said = done.stderr.decode(errors="replace")
        if error := re.search(r"Main\.[cm]js(:\d+[\s\S]*?^\w*Error.*)", said, re.M):
            raise CompileError((self.source.name + error[1]).splitlines(), [])
        write_temporary(self._main, CALL.encode() if self.is_called else b"", "ab")

    def command_for(self, launch: Launch) -> list[str]:
        settings = {
            **launch._asdict(),
            "main": "" if launch.is_idle else str(self._main),
            "seconds": self.task.seconds if launch.profiles else 0,
            "is_called": self.is_called,
            "is_windows": self.task.judge.is_windows,
            "lacks": _added(self._judges, self._version),
        }
        stack = min(launch.stack_megabytes, kit.MOST_NODE_STACK_MEGABYTES)
        # Newer versions would let more garbage pile up than the judges' do.
        options = [f"--stack-size={stack * 1024:.0f}", "--max-semi-space-size=16"]
        script = GUEST / ("server.js" if launch.serves else "runner.js")
        # As hex, they need no quotes on any system's command line.
        return [self._node, *options, str(script), json.dumps(settings).encode().hex()]

    def _job_for(self, launch: Launch) -> Job:
        # Node uses as much of the system's stack as it is told to, whether or not that is there.
        return super()._job_for(launch)._replace(stack_megabytes=self.whole_stack + 8)

    def explain(self, diagnosis: Diagnosis, case: Case, run: Run) -> Diagnosis:
        judge, cause = self.task.judge.name, str(diagnosis.cause)
        if diagnosis.verdict is not Verdict.AC and (doubt := self._doubt(cause, case, run)):
            return Diagnosis(Verdict.UNKNOWN, doubt)
        if _is_missed(_added(self._judges, max(ADDED)), cause):
            older = tr(
                "{judge} has Node {version}, which lacks it", judge=judge, version=self._judges
            )
            return Diagnosis(Verdict.RE, f"{cause}; {older}")
        if r"C:\dev\stdin" in cause:
            cause = tr(
                "{judge} has Windows, and so no /dev/stdin; read from 0, as in `readFileSync(0)`",
                judge=judge,
            )
            return Diagnosis(Verdict.RE, cause)
        return super().explain(diagnosis, case, run)

    def _doubt(self, cause: str, case: Case, run: Run) -> str:
        """Say why a failure here proves nothing about the judge, or nothing."""
        is_short = self.whole_stack > kit.MOST_NODE_STACK_MEGABYTES
        if run.is_too_deep and (is_short or not run.crash):
            return tr("too deep for this system, and the judge may allow more")
        if _is_missed(_added(self._version, self._judges), cause):
            why = tr(
                "Node {version} lacks it, so put Node {newer} on the PATH",
                version=self._version,
                newer=self._judges,
            )
            return f"{cause}; {why}"
        if any(re.search(f"find (module|package) '{name}", cause) for name in self.facts.libraries):
            why = tr("{judge} has it, but the kit loads no packages", judge=self.task.judge.name)
            return f"{cause}; {why}"
        return self.source.why_unfit(case, self.task.style)

    def shortened(self, prints: str) -> str:
        return prints.replace(str(self._main), self.source.name)

    def profile(self) -> Profile:
        text = self.note("samples")
        seconds = seconds_by_line(text, self._main.name) if text.endswith("}") else {}
        caveat = tr("the time of a built-in method counts for a line near its call")
        return Profile(seconds, caveat)

    def lint(self, samples: Sequence[Result]) -> list[Advice]:
        return list(too_long(self.text, self.task.judge))


def _added(older: int, newer: int) -> list[str]:
    return [name for at, names in ADDED.items() if older < at <= newer for name in names.split()]


def _is_missed(names: list[str], cause: str) -> bool:
    """Check whether an exception may be for want of one of those names."""
    for name in names:
        owner, _, member = name.rpartition(".")
        before = ITERATOR if owner == "iterator" else r"\b"
        if re.search(rf"{before}{member} is not (a function|defined)", cause):
            return True
    return False
