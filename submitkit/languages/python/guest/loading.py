"""Loading a user's file. The kit supplies the decoded text; the code still sees its real path."""

from __future__ import annotations

import os
import site
import sys

from submitkit.core.values import allow_digits, values_for
from submitkit.process import inside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ast import Module
    from typing import Any, Callable

MOST_FRAMES = 2**31 - 1


def read(copy: str) -> str:
    with open(copy, encoding="utf-8") as file:
        return file.read()


def new_module(name: str, path: str) -> dict[str, object]:
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = path
    if name == "__main__":  # Elsewhere it is the module's dictionary.
        vars(module)["__builtins__"] = sys.modules["builtins"]
    return vars(module)


def enter(prepared: str, is_first_run: bool) -> None:
    """Work among what the first run builds. A later run gets a copy, so none warms the next."""
    folder = prepared
    if not is_first_run:
        folder = os.getcwd() + "-prepared"
        for parent, _, names in os.walk(prepared):
            twin = folder + parent[len(prepared) :]
            os.mkdir(twin)
            for name in names:
                os.link(f"{parent}/{name}", f"{twin}/{name}")
    os.chdir(folder)
    os.environ["NUMBA_CACHE_DIR"] = folder
    sys.path.insert(0, folder)


class File:
    """A solution. Making one turns this interpreter, started with -S, into the judge's."""

    def __init__(
        self,
        is_called: bool,
        path: str,
        copy: str,
        packages_folder: str,
        allowed: tuple[str, ...],
        hidden: tuple[str, ...],
        stands_in_for_pypy: bool,
        marks: str = "",
        prepared: str = "",
        is_first_run: bool = False,
        emulation: tuple[bool, tuple[int, ...]] | None = None,
    ) -> None:
        self.is_called, self.values, self.call_seconds = is_called, values_for(is_called), 0.0
        self.path, self.text = path, read(copy)
        sys.argv, sys.dont_write_bytecode = [path], True
        self.probes, self.file_name = None, path
        if is_first_run:  # numba builds a module beside the file, which must not be the user's.
            sys.argv, self.file_name = [copy, "ONLINE_JUDGE"], copy
        if prepared:
            enter(prepared, is_first_run)
        if marks:
            from submitkit.languages.python.guest.probes import Probes

            self.probes = Probes(marks, self.text)
        self.emulate: Callable[[Module], None] | None = None
        if emulation:
            from submitkit.languages.python.guest.rewriting import emulate

            self.emulate = lambda tree: emulate(tree, *emulation)
        inside.allow_any_thread_stack()
        site.setquit()  # exit() and quit()
        for name in [name for name in sys.modules if name.partition(".")[0] == "submitkit"]:
            del sys.modules[name]
        if allowed:
            site.main()
            site.addsitedir(packages_folder)
            sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
        if stands_in_for_pypy:  # Solutions only tune the JIT with it.
            new_module("pypyjit", "")["set_param"] = lambda *_, **__: None

    def compile(self) -> object:
        if self.probes and (probed := self.probes.compile(self.text, self.path, self.emulate)):
            return probed
        source: Module | str = self.text
        if self.emulate:
            from ast import parse

            self.emulate(source := parse(self.text, self.path))
        return compile(source, self.path, "exec", dont_inherit=True)

    def new_globals(self) -> dict[str, object]:
        return new_module("solution" if self.is_called else "__main__", self.file_name)

    def run(self, code: Any, names: dict[str, Any]) -> object:
        """Run the compiled file. If the judge calls its `solution`, do so and return the result."""
        if not self.is_called:
            exec(code, names)
            return None
        digits = allow_digits(0)  # The judge's cap binds the solution, and not its arguments.
        arguments = self.values.arguments(sys.stdin.buffer.read())
        allow_digits(digits)
        exec(code, names)
        if not callable(names.get("solution")):
            raise NameError("the file defines no function named solution")
        began = inside.call_clock()
        result = names["solution"](*arguments)
        self.call_seconds = inside.call_clock() - began
        allow_digits(0)
        return result


def discount_frames(frames: int) -> None:
    """Keep the frames that lie under a solution here from bringing its RecursionError nearer."""
    frames += sys.version_info < (3, 12)  # until then, the call of `exec` counted as one
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + frames)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - frames,
        setrecursionlimit=lambda limit: set_limit(min(limit + frames, max(limit, MOST_FRAMES))),
    )
