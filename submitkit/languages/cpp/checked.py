"""The checked build: the same source with sanitizers, which stop it at undefined behaviour.

It is several times slower and larger than the judge's build, so no limit is judged here.
"""

import copy
import re
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property

from submitkit.core.results import Defect, Frame, Run, Verdict
from submitkit.errors import KitError
from submitkit.languages.cpp import dialects
from submitkit.languages.cpp.build import LABEL, LINE_TABLE, LINKER_FLAGS, Build, Recipe, build
from submitkit.languages.cpp.executable import Executable
from submitkit.languages.cpp.objections import read_objection
from submitkit.process.jobs import Job
from submitkit.process.worker import HELPER_MEGABYTES, Halt, Stopped
from submitkit.translation import tr

# These are the kinds that change answers. Unsigned wrap-around and 1 << 31 are no fault.
KINDS = "signed-integer-overflow,integer-divide-by-zero,float-cast-overflow,shift-exponent,bounds"
KINDS += ",return,bool"
ASSERTIONS = "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"
SANITIZERS = f"-fsanitize=address,{KINDS}", "-fno-sanitize-recover=all"
# Without the sanitizers' libraries, the program can still stop at the line.
TRAPS = "-fsanitize-undefined-trap-on-error", *(f"-fsanitize={kind}" for kind in KINDS.split(","))
ODD_VALUES = "-ftrivial-auto-var-init=pattern"
# The runtime notes the stack once a sanitizer aborts. Recording each allocation would be slow.
COMMON = "abort_on_error=1:symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0"
ENV = {
    "UBSAN_OPTIONS": COMMON,
    "ASAN_OPTIONS": f"{COMMON}:detect_leaks=0:malloc_context_size=0:alloc_dealloc_mismatch=0"
    ":new_delete_type_mismatch=0:detect_odr_violation=0:allocator_may_return_null=1"
    ":detect_stack_use_after_return=0:verify_asan_link_order=0:quarantine_size_mb=32",
}
STACK_MEGABYTES = 1024
LEAST_SECONDS, SLOWER = 1, 10  # A run gets the first, and so many times the judge's build's time.
QUICK_SECONDS, SLOW_SECONDS = 0.05, 8  # Runs that take over the first there share the second here.
SMALL_SECONDS = 2  # for one of many small inputs
DECIMAL = re.compile(rb"-?\d+\.\d+(e[-+]?\d+)?")  # An optimiser may change its last digits.


class CheckedProgram(Executable):
    stack_megabytes = STACK_MEGABYTES

    def _command_job(self) -> Job:
        return super()._command_job()._replace(env=ENV)


class CheckedBuild:
    """The checked build of a program. It is compiled in the background, from `start` on."""

    def __init__(self, plain: Executable, recipe: Recipe, may_be_random: bool) -> None:
        self._plain, self._recipe, self._may_be_random = plain, recipe, may_be_random
        self._compiler = copy.copy(plain.compiler)
        self._compiler.cancelled = threading.Event()
        self._future: Future[Build] | None = None
        self._defects: dict[int, Defect | None] = {}  # by the hash of the input
        self._slow_seconds: float = SLOW_SECONDS
        self._tries_small = True
        self.unfinished = 0  # inputs

    def start(self) -> "Future[Build]":
        if self._future is None:
            pool = ThreadPoolExecutor(1)
            self._future = pool.submit(lambda: build(self._compiler, self._checked_recipe()))
            pool.shutdown(wait=False)
        return self._future

    def _checked_recipe(self) -> Recipe:
        compiler, recipe = self._compiler, self._recipe
        flags = [flag for flag in recipe.flags if flag != "-O2"]
        if "-O0" not in flags:
            flags.append("-O1")
        flags += [*LINE_TABLE, *ASSERTIONS, *self._sanitizers()]
        if "-O0" in flags and compiler.takes("-fno-sanitize=return"):  # It is forgiven a return.
            flags.append("-fno-sanitize=return")
        if "auto-var-init" not in str(flags) and compiler.takes(ODD_VALUES):
            flags.append(ODD_VALUES)
        return recipe._replace(
            text=dialects.unoptimised(recipe.text), flags=tuple(flags), linking=()
        )

    def _sanitizers(self) -> Sequence[str]:
        compiler = self._compiler
        lacks_them = "__MINGW32__" in compiler.macros and not compiler.is_clang
        if not lacks_them and compiler.can_run_with([*SANITIZERS, *LINKER_FLAGS], ENV):
            return SANITIZERS
        return list(filter(compiler.takes, TRAPS)) if compiler.takes(TRAPS[0]) else ()

    @cached_property
    def program(self) -> Executable | None:
        """Wait for the build. It is None if the source does not compile in this way."""
        plain = self._plain
        try:
            made = self.start().result()
        except KitError:
            return None
        if made.program is None:
            return None
        task = plain.task._replace(megabytes=HELPER_MEGABYTES)
        program = CheckedProgram(task, plain.compiler, plain.name)
        program.use(made)
        program.interactor = plain.interactor
        return program

    @property
    def checks_memory(self) -> bool:
        return self.program is not None and SANITIZERS[0] in self.program.build.recipe.flags

    def defect(self, given: bytes, run: Run) -> Defect | None:
        """Return what is wrong on an input that the judge's build has just run."""
        key = hash(given)
        if key not in self._defects:
            self._defects[key] = self._look(given, run)
        return self._defects[key]

    def _look(self, given: bytes, plain: Run) -> Defect | None:
        is_with_user = self._plain.interactor and not plain.dialogue  # That cannot be repeated.
        if self.program is None or is_with_user:
            return None
        # An overflow that makes a loop endless comes early.
        seconds = LEAST_SECONDS + (0 if plain.is_over_a_limit else SLOWER * plain.seconds)
        is_slow = plain.seconds > QUICK_SECONDS and not plain.failure
        if is_slow and self._slow_seconds <= 0:
            self.unfinished += 1
            return None
        seconds = min(seconds, LEAST_SECONDS + self._slow_seconds) if is_slow else seconds
        self.program.task = self.program.task._replace(seconds=seconds)
        run = self.program.run(given)
        self._slow_seconds -= run.seconds if is_slow else 0
        if defect := read_objection(run, self._plain.name):
            return defect
        if plain.failure:
            return None
        if run.is_over_a_limit or "Sanitizer" in run.prints:  # It may have failed by itself.
            self.unfinished += 1
        elif run.failure and run.failure.verdict is Verdict.RE:
            cause = tr(
                "it crashes with the compiler's checks turned on: {cause}", cause=run.failure.cause
            )
            return Defect(cause, run.stack)
        elif run.failure or self._differs(run.answer, plain.answer):
            cause = tr(
                "its answer changes with the build, as when a variable is read before it is set"
            )
            return None if self._may_be_random else Defect(cause, self._unset_variables())
        return None

    def _differs(self, one: bytes, other: bytes) -> bool:
        if one == other or self._may_be_random:
            return False
        return DECIMAL.sub(b"", one) != DECIMAL.sub(b"", other)

    def _unset_variables(self) -> list[Frame]:
        """Return where the compiler has warned of one."""
        lines = re.findall(rf"{LABEL}:(\d+):.*\[-W[\w-]*uninitialized\]", self._plain.build.said)
        return [Frame(int(line), None) for line in lines[:1]]

    def objections(self, answers: Sequence[tuple[bytes, bytes]], deadline: float) -> list[bytes]:
        """Return the inputs that seem to have a defect, of those that there is time for."""
        found, program = list[bytes](), self.program
        while answers and program and self._tries_small:
            replies = program.run_many([given for given, _ in answers], deadline)(SMALL_SECONDS)
            for (given, answer), reply in zip(answers, replies):
                if not isinstance(reply, Stopped):
                    found += [given] if self._differs(reply, answer) else []
                elif reply.halt is Halt.FAULT:
                    found.append(given)
                else:
                    self._tries_small, self.unfinished = False, self.unfinished + 1
            answers = answers[len(replies) :] if time.time() < deadline else []
        return found

    def close(self) -> None:
        if self._future and not self._future.done():
            self._compiler.cancelled.set()
            self._future.exception()  # This waits until the compiler has ended.
        if program := vars(self).get("program"):
            program.close()


class CheckedExecutable(Executable):
    """A program that has a checked build beside it."""

    has_checked_build = True
    checked: CheckedBuild | None = None

    def defect(self, given: bytes, run: Run) -> Defect | None:
        return self.checked.defect(given, run) if self.checked else None

    def objections(self, answers: Sequence[tuple[bytes, bytes]], deadline: float) -> list[bytes]:
        return self.checked.objections(answers, deadline) if self.checked else []

    def close(self) -> None:
        if self.checked:
            self.checked.close()
        super().close()
