"""A Java source as a program: each run is a fresh JVM under guest/Runner.java."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from submitkit.core.notes import Advice, at_line
from submitkit.core.results import Diagnosis, Frame, Result, Run, Verdict
from submitkit.errors import CompileError
from submitkit.languages.braces import lines_with
from submitkit.languages.java.build import build
from submitkit.languages.java.errors import Refusal
from submitkit.languages.java.jdk import ENV, EVERY_JVM, QUICK_START, Jdk
from submitkit.languages.java.language import JavaSolution, usual_class
from submitkit.languages.language import Task, too_long
from submitkit.languages.program import Profile
from submitkit.languages.vm import Launch, VmProgram
from submitkit.process import kit
from submitkit.process.jobs import Exit, Limit
from submitkit.translation import tr, translatable

PUBLIC_CLASS = r"\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+(\w+)"
LEAST_HEAP, LARGEST_FIRST_HEAP = 16, 1024  # in MB
# Otherwise reflection takes longer to set up than a small input takes to run.
PLAIN_REFLECTION = "-Djdk.reflect.useNativeAccessorOnly=true"
LAST_SAMPLES = 10  # They are those from when the time ran out.


class SlowPart(NamedTuple):
    frame: str  # a pattern
    cause: str
    what: str
    fix: str


SLOW_PARTS = (
    SlowPart(
        r"java\.util\.Scanner",
        translatable("{cause}, mostly in Scanner"),
        translatable("Scanner is slow"),
        translatable("read with BufferedReader and StringTokenizer"),
    ),
    SlowPart(
        r"StringConcat|String\.concat",
        translatable("{cause}, mostly in + or += on a string"),
        translatable("+ or += on a string is slow"),
        translatable("append to a StringBuilder, since + copies the whole string each time"),
    ),
    SlowPart(
        r"java\.io\.PrintStream",
        translatable("{cause}, mostly in printing"),
        translatable("printing is slow"),
        translatable("append to a StringBuilder, and print it once"),
    ),
)


class JavaProgram(VmProgram):
    env = ENV
    warm_up_seconds = 0.1
    too_deep, out_of_memory = "StackOverflowError", "OutOfMemoryError"
    missing_file = "(FileNotFound|NoSuchFile)Exception"
    opens_a_file = r"\bnew\s+[\w.]*File\w*\s*\((?!FileDescriptor)|\bFiles\."
    cure_for_prints = SLOW_PARTS[-1].fix

    def __init__(self, task: Task, source: JavaSolution) -> None:
        self._jdk = jdk = Jdk(source.name)
        super().__init__(task, source, task.judge.java, f"Java {jdk.version}")
        self._release = min(jdk.version, self.facts.version or jdk.version)
        if self._release < jdk.version:
            self.title = f"Java {self._release} (JDK {jdk.version})"
        self._usual = usual_class(task.judge, self.is_called)
        self._class = (self.facts.takes_any_class and _public_class(source)) or self._usual
        self.frame = rf"\.(?P<function>[^.(]+)\({self._class}\.java:(?P<line>\d+)\)"
        jars = (source.path.with_name(f"{name}.jar") for name in self.facts.libraries)
        self._jars = [str(jar) for jar in jars if jar.exists()]
        self._seconds = 0.0  # of the last run
        self._blamed: dict[str, SlowPart] = {}  # by the cause that a run was given

    def prepare(self) -> None:
        file, name = f"{self._class}.java", self.source.name
        self._build = built = build(self._jdk, file, self.text, self._release, self._jars)
        if built.errors:
            refusal = Refusal(built.errors, file, name)
            raise refusal.error(self._jdk.version, self.task.judge.name, self.facts)
        entries = built.with_solution if self.is_called else built.with_main
        if not entries:
            method = "solution" if self.is_called else "static void main(String[] args)"
            what = tr("class {name} needs a public {method}", name=self._class, method=method)
            raise CompileError([f"{name}: {what}"], [])
        self._entry = max(entries, key=lambda entry: entry.split(".")[-1] == self._class)
        if built.uses_real_streams:
            self.why_unserved = tr(
                "it opens standard input or output by itself, as with FileDescriptor"
            )

    def command_for(self, launch: Launch) -> list[str]:
        options = [*EVERY_JVM, PLAIN_REFLECTION, f"-Xss{launch.stack_megabytes:g}m"]
        options += [*self._heap(launch), *self.facts.options]
        if launch.is_idle:
            return [self._jdk.java, *options, "-cp", str(self._jdk.guest), "submitkit.Runner"]
        settings = {"entry": self._entry, "called": self.is_called}
        folders, classes = [self._jdk.guest, *self._jars], kit.for_compiler(self._build.folder)
        if launch.serves:
            options.append(QUICK_START)
            settings |= {
                "classes": str(classes / "served"),
                "generates": launch.generates,
            }
        else:
            folders.append(classes / "plain")
        if launch.record:
            pause = 0 if launch.profiles else round(1000 * self.task.seconds)
            # A run's folder lies in the record, whose own name Java may be unable to spell.
            settings |= {"record": os.pardir, "pause": pause}
        options += [f"-Dsubmitkit.{name}={value}" for name, value in settings.items()]
        start = "submitkit.Server" if launch.serves else "submitkit.Runner"
        return [self._jdk.java, *options, "-cp", os.pathsep.join(map(str, folders)), start]

    def _heap(self, launch: Launch) -> list[str]:
        if self.facts.heap_megabytes and not launch.serves:
            first, most = self.facts.heap_megabytes
            return [f"-Xms{first}m", f"-Xmx{most}m"]
        most = max(LEAST_HEAP, round(self.task.megabytes))
        # An array must fit in the heap's old part, which would otherwise be only two thirds of it.
        return [f"-Xms{min(most, LARGEST_FIRST_HEAP)}m", f"-Xmx{most}m", "-XX:NewRatio=7"]

    def megabytes_of(self, ended: Exit) -> float:
        """Count garbage only where the judge's heap lets it pile up past the limit."""
        megabytes = super().megabytes_of(ended)
        is_bounded = not (self.facts.heap_megabytes or ended.limit is Limit.MEMORY)
        return min(megabytes, self.task.megabytes) if is_bounded else megabytes

    def frames_in(self, stack: str) -> list[Frame]:
        frames = super().frames_in(stack)
        return [Frame(line, _method_name(function or "")) for line, function in frames]

    def _samples(self) -> list[str]:
        return [one for one in self.note("samples").split("\n\n") if self.frames_in(one)]

    def _completed(self, run: Run, ended: Exit) -> Run:
        run, self._seconds = super()._completed(run, ended), ended.seconds
        samples = self._samples()[-LAST_SAMPLES:] if ended.limit is Limit.TIME else []
        if not (samples and run.failure):
            return run
        for part in SLOW_PARTS:
            inside = [one for one in samples if re.search(part.frame, one)]
            # Once a call is compiled into its caller, most samples show only the line of the call.
            places = {self.frames_in(one)[0] for one in inside}
            if 2 * sum(self.frames_in(one)[0] in places for one in samples) >= len(samples):
                cause = tr(part.cause, cause=run.failure.cause)
                self._blamed[cause] = part
                failure = Diagnosis(Verdict.TLE, cause)
                return replace(run, failure=failure, stack=self.frames_in(inside[-1]))
        return replace(run, stack=self.frames_in(samples[-1]))

    def profile(self) -> Profile:
        caveat = tr("the JVM shows the time of a tight loop at a line near it")
        return Profile.sampled([*map(self.frames_in, self._samples())], self._seconds, caveat)

    def advice(self, result: Result) -> Iterator[Advice]:
        if result.verdict is Verdict.TLE and (part := self._blamed.get(str(result.cause))):
            yield Advice(tr(part.what), tr(part.fix))
        is_silent = result.is_wrong_answer and not result.run.answer
        if is_silent and "Writer" in self.source.bare_code:
            what = tr("output that is still in a writer's buffer is lost at the end")
            yield Advice(what, tr("call its flush() or close()"))
        is_garbage = self.facts.heap_megabytes and not result.run.stack
        if result.verdict is Verdict.MLE and is_garbage:
            what = tr(
                "{judge} counts garbage too, since it collects that only late",
                judge=self.task.judge.name,
            )
            fix = tr("make and keep fewer objects; Scanner, split and + on strings make many")
            yield Advice(what, fix)
        yield from super().advice(result)

    def lint(self, samples: Sequence[Result]) -> list[Advice]:
        judge, code = self.task.judge.name, self.source.bare_code
        found = list(too_long(self.text, self.task.judge))
        for line in lines_with(r"\bpackage\b", code):
            what = tr("{judge} does not find a class in a package", judge=judge)
            found.append(at_line(line, what, tr("delete the package line")))
        name = re.split("[.$]", self._entry)[-1]
        is_usual = self._entry.split(".")[-1] == self._usual
        if not (is_usual or self.facts.takes_any_class):
            what = tr(
                "{judge} starts the class {usual}, and not {name}",
                judge=judge,
                usual=self._usual,
                name=name,
            )
            fix = tr("name it {usual}, and do not put it inside another class", usual=self._usual)
            lines = lines_with(rf"\bclass\s+{name}\b", code)
            found.append(Advice(what, fix, lines or (1,)))
        return found


def _public_class(source: JavaSolution) -> str:
    """Return the name of the public class that is inside no other, or nothing."""
    for found in re.finditer(PUBLIC_CLASS, source.bare_code):
        before = source.bare_code[: found.start()]
        if before.count("{") == before.count("}"):
            return found[1]
    return ""


def _method_name(name: str) -> str:
    if name.startswith("lambda$"):
        return tr("a lambda")
    if name == "<init>":
        return tr("a constructor")
    return tr("a static initialiser") if name == "<clinit>" else name
