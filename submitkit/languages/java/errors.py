"""What javac's refusal of a source comes to on a judge, whose Java may be older or newer."""

import re
from collections.abc import Iterator

from submitkit.errors import CompileError, KitError
from submitkit.judges.judge import VirtualMachine
from submitkit.languages.language import INVISIBLE_HINT
from submitkit.process import kit
from submitkit.translation import tr, translatable

# The names that the releases up to each one have added to the library's commonly used classes.
ADDED = {
    17: "HexFormat RandomGenerator absExact formatted indent isEmpty mapMulti mapMultiToInt"
    " nextDouble nextInt nextLong stripIndent teeing toList transform writeBytes",
    21: "SequencedCollection SequencedMap SequencedSet addFirst addLast ceilDiv ceilMod clamp"
    " compress divideExact expand firstEntry getFirst getLast indexOf lastEntry newHashMap"
    " newHashSet parallelMultiply pollFirstEntry pollLastEntry putFirst putLast removeFirst"
    " removeLast repeat reversed sequencedEntrySet sequencedKeySet sequencedValues"
    " splitWithDelimiters unsignedMultiplyHigh",
    22: "Gatherer Gatherers gather",
}
# What shows on the line of an error, or in its message, if the syntax is that of such a release.
SYNTAX = {
    17: r'\brecord\b|\bsealed\b|"""|\byield\b|switch\s*\(|(case|default)\b.*(->|,)'
    r"|instanceof\s+[\w.<>\[\]?]+\s+\w|static declaration|modifier 'static'|enum types must not",
    21: r"preview feature|instanceof\s+\w+\s*\(|case\s+(\w+\s*\(|\w+\s+\w|null)",
    22: r"preview feature|'_'",
}
UNKNOWN_NAME = r"symbol:\s+(?:method|class|variable) (\w+)|(?:for|: method) (\w+)(?:\(| in )"
NOT_THE_LIBRARY = r"(?m)method .*\s+location: (class (Main|Solution)|.*\[\])\r?$"
NEWER_THERE = translatable(
    "{file} may need more than Java {ours} can do, and {judge} has Java {theirs}."
)
MAYBE_NEWER_THERE = translatable(
    "{file} may need more than Java {ours} can do, and {judge} may have a newer one."
)


class Refusal:
    """javac's first error, which is the only one that is sure not to follow from another."""

    def __init__(self, said: str, file: str, name: str) -> None:
        """`file` is what javac has known the source as, and `name` is the user's name for it."""
        first = re.split(r"(?m)^\S*\.java(?=:\d+: error)|^\d+ errors?", said)[1]
        self._text, self._file, self._name = name + first, file, name
        found = re.search(UNKNOWN_NAME, self._text)
        self._unknown = (
            found and not re.search(NOT_THE_LIBRARY, self._text) and (found[1] or found[2])
        )

    def _may_need(self, older: int, newer: int) -> bool:
        """Check whether the error may be for want of what came after one release, up to another."""
        return any(
            self._unknown in ADDED[release].split() or re.search(SYNTAX[release], self._text)
            for release in ADDED
            if older < release <= newer
        )

    def error(self, version: int, judge: str, facts: VirtualMachine) -> Exception:
        """Return a CompileError, or a KitError if the fault may lie with this machine's Java."""
        lines = self._text.rstrip().splitlines()[:12]
        if library := next((one for one in facts.libraries if f"package {one}" in lines[0]), ""):
            return KitError(
                tr(
                    "{file} needs {library}, which {judge} has; put {library}.jar beside it",
                    file=self._name,
                    library=library,
                    judge=judge,
                )
            )
        if self._may_need(version, facts.version or max(ADDED)):
            message = NEWER_THERE if facts.version else MAYBE_NEWER_THERE
            what = tr(message, file=self._name, ours=version, judge=judge, theirs=facts.version)
            fix = tr("Put a newer JDK on the PATH: `{command}`", command=kit.INSTALL_NEWER_JAVA)
            return KitError("\n    ".join([f"{what} {fix}", *lines]))
        return CompileError(lines, list(self._hints(version, judge, facts)))

    def _hints(self, version: int, judge: str, facts: VirtualMachine) -> Iterator[str]:
        if "is public, should be declared" in self._text:
            usual = self._file.removesuffix(".java")
            yield tr(
                "on {judge}, the one public class must be named {name}", judge=judge, name=usual
            )
        elif re.search(r"illegal character: '\\u(00a0|200b)", self._text):
            yield tr(INVISIBLE_HINT)
        elif facts.version and self._may_need(facts.version, max(ADDED)):
            yield tr(
                "{judge} has Java {version}, which may be too old for this",
                judge=judge,
                version=facts.version,
            )
        elif version < facts.version:
            yield tr(
                "this computer has Java {ours}, and {judge} has Java {theirs}, which may accept"
                " this",
                ours=version,
                judge=judge,
                theirs=facts.version,
            )
