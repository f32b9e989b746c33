"""The user's JDK: finding it, and running its compiler."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from submitkit.cache import Entry
from submitkit.errors import KitError
from submitkit.files import create, scratch_folder
from submitkit.languages.vm import KEPT, version_of
from submitkit.process import kit
from submitkit.translation import tr

OLDEST = 11
BUILD_SECONDS = 120
KEPT_ARCHIVES = 4  # of about 15 MB each
# The user's own options would clash with the judge's. File names need a locale that has them.
ENV = dict.fromkeys(["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "CLASSPATH"])
ENV |= {"LC_ALL": "C.UTF-8"}
EVERY_JVM = (
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",  # A JVM that is killed would leave that file behind.
    "-Xlog:disable",  # Its warnings would go among the answers,
    "-XX:+DisplayVMOutputToStderr",  # and so would its errors.
    "-Duser.language=en",
    "-Duser.country=US",
    *(f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr")),
)
QUICK_START = "-XX:TieredStopAtLevel=1"
# It brings in most of the compiler.
SAMPLE = """import java.util.*;
class Sample {
    void run(List<String> words) { for (var word : words) words.sort((a, b) -> (a + 1).length()); }
}
"""


class Compiled(NamedTuple):
    status: int  # 1 for an error in the source
    said: str
    files: dict[str, bytes]  # that it has made, by their paths


class Jdk:
    def __init__(self, source_name: str) -> None:
        """Find the JDK. `source_name` is for error messages."""
        self._source_name = source_name
        # The first `java` on the PATH may be an older one, which could not run these classes.
        self.javac = os.path.realpath(javac) if (javac := shutil.which("javac")) else ""
        self.java = self.javac and shutil.which("java", path=os.path.dirname(self.javac)) or ""
        self._full_version = version_of(self.java, "-fullversion")
        found = re.search(r'version "(\d+)', self._full_version)
        self.version = int(found[1]) if found else 0
        if self.version < OLDEST:
            raise KitError(
                tr(
                    "{file}: no JDK {version} or newer has its `javac` on the PATH; install one:"
                    "\n    {command}",
                    file=source_name,
                    version=OLDEST,
                    command=kit.INSTALL_JAVA,
                )
            )

    def entry(self, kind: str, *facts: object) -> Entry:
        """Return a place in the cache for something that only this very JDK makes."""
        return Entry(kind, self.javac, self._full_version, *facts)

    def compile(self, options: Sequence[str], sources: Mapping[str, str]) -> Compiled:
        return self._javac([*self._archive, *options], sources)

    def _javac(self, options: Sequence[str], sources: Mapping[str, str]) -> Compiled:
        own = [f"-J{option}" for option in (*EVERY_JVM, QUICK_START, "-Xss64m")]
        command = [self.javac, *own, "-encoding", "UTF-8", "-proc:none", "-d", ".", *options]
        env = {name: value for name, value in {**os.environ, **ENV}.items() if value is not None}
        with scratch_folder() as folder:
            for name, text in sources.items():
                create(Path(folder, name), text.encode())
            try:
                done = subprocess.run(
                    [*command, *sources],
                    capture_output=True,
                    cwd=folder,
                    env=env,
                    timeout=BUILD_SECONDS,
                )
            except subprocess.TimeoutExpired:
                cause = tr("the compiler ran out of time")
                raise KitError(f"{self._source_name}: {cause}") from None
            made = (path for path in Path(folder).rglob("*.*") if path.name not in sources)
            files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in made}
        return Compiled(done.returncode, done.stderr.decode(errors="replace"), files)

    def broken(self, said: str) -> KitError:
        what = tr(
            "{compiler} fails, and not at a line of {file}; fix that JDK, or put another on"
            " the PATH",
            compiler=self.javac,
            file=self._source_name,
        )
        return KitError("\n    ".join([what, *said.strip().splitlines()[:10]]))

    @cached_property
    def _archive(self) -> list[str]:
        """Return the option for a snapshot of javac's own classes, which halves its time.

        A JDK before 13 makes none.
        """
        entry = self.entry("jdks", "archive")
        if (paths := entry.recall()) is None:
            options = ["--release", str(OLDEST), "-J-XX:ArchiveClassesAtExit=javac.jsa"]
            archive = self._javac(options, {"Sample.java": SAMPLE}).files.get("javac.jsa")
            paths = [str(entry.put("javac.jsa", archive))] if archive else []
            entry.remember(paths, paths, KEPT_ARCHIVES)
        return [f"-J-XX:SharedArchiveFile={path}" for path in paths]

    @cached_property
    def guest(self) -> Path:
        """Return the folder with the classes of guest/."""
        paths = sorted(Path(__file__).with_name("guest").glob("*.java"))
        sources = {path.name: path.read_text("utf-8") for path in paths}
        entry = self.entry("machines", sources)
        if not entry.recall():
            # Joining strings in the newer way would add 30 ms to every run.
            compiled = self.compile(["-XDstringConcat=inline"], sources)
            if compiled.status:
                raise self.broken(compiled.said)
            made = [str(entry.put(name, data)) for name, data in compiled.files.items()]
            entry.remember(True, made, KEPT)
        return kit.for_compiler(entry.folder)
