"""A reference or a generator in C or C++, which is given every chance to build."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from submitkit.errors import KitError
from submitkit.languages.cpp import dialects
from submitkit.languages.cpp.build import Build, Recipe, build, furthest, require_ac_library
from submitkit.languages.cpp.checked import CheckedBuild, CheckedExecutable
from submitkit.languages.cpp.compiler import Compiler
from submitkit.languages.cpp.dialects import Dialect
from submitkit.languages.language import Role, Task, does_not_compile
from submitkit.process import kit
from submitkit.translation import tr

if TYPE_CHECKING:
    from submitkit.languages.cpp.language import CppSource

FLAGS = "-O2", "-fpermissive", "-fcommon"


class Published(CheckedExecutable):
    def __init__(self, task: Task, source: "CppSource") -> None:
        super().__init__(task, Compiler(source.name), source.name)
        self._source, self._text = source, dialects.portable(source.text)
        self._is_called = (
            task.role is Role.REFERENCE and task.style.is_called and source.defines_solution
        )
        self.use(self._first_to_build())
        self._require_portable_formats()
        self.checked = CheckedBuild(self, self.build.recipe, source.may_be_random)

    def _first_to_build(self) -> Build:
        failures, ways = [], list(map(Dialect, self._standards()))
        for dialect in ways:  # which grow
            made = build(self.compiler, self._recipe(dialect))
            if made.program and "[-Wreturn-type]" in made.said:
                made = next(self._forgiving(made.recipe), made)
            if made.program:
                return made
            require_ac_library(self.name, made)
            failures.append(made)
            if not dialect.hidden and (names := dialects.clashes(made.said)):
                ways.append(dialect._replace(hidden=names))
        _, lines = furthest(failures, self.compiler).first_error
        raise does_not_compile(self.name, [self.shortened(line) for line in lines[:10]])

    def _standards(self) -> list[str]:
        standards = [""] if "-std=" in str(self.compiler.command) else [*dialects.CPP_STANDARDS]
        if self._is_called:
            return standards[:3]  # The caller needs C++14.
        return (
            [*dialects.C_STANDARDS, *standards] if self._source.path.suffix == ".c" else standards
        )

    def _recipe(self, dialect: Dialect) -> Recipe:
        folder = str(self._source.path.parent)
        macros = dict.fromkeys(["ONLINE_JUDGE", *self.task.judge.compiler.macros])
        options = [f"-D{name}" for name in macros]
        options += ["-Wreturn-type", "-iquote", folder, "-idirafter", folder]
        flags = (*FLAGS, f"-std={dialect.standard}") if dialect.standard else FLAGS
        prelude = dialect.prelude(self._text)
        return Recipe(self._text, flags, tuple(options), prelude, self._is_called, dialect.is_c)

    def _forgiving(self, recipe: Recipe) -> Iterator[Build]:
        """Yield a build in which a function that lacks its `return` returns all the same."""
        for flags in dialects.FORGIVING:
            text = dialects.unoptimised(recipe.text)
            made = build(self.compiler, recipe._replace(text=text, flags=recipe.flags + flags))
            if made.program:
                yield made

    def _require_portable_formats(self) -> None:
        assert self.build.program
        has_one = re.search(rb"%[-+#0-9.*]*I64[diouxX]", self.build.program.read_bytes())
        if has_one and not kit.KNOWS_I64_FORMAT:
            cause = tr("one of its headers has Windows's %I64d; write %lld there")
            raise KitError(f"{self.name}: {cause}")
