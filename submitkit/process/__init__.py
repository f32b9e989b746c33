"""Starting processes within limits, on every operating system. Nothing here knows of problems.

No file outside this folder asks which system it is on. `posix/` serves Linux and macOS, and
`windows/` serves Windows. Both have the same three parts with the same names in them, and
`from submitkit.process import inside` gives this system's:

    kit         for the kit's own process: launchers, pipes, the terminal, and where programs are
    supervisor  for the launcher: starting a job, measuring it, and ending all of it
    inside      for the process of a solution or a worker: files, clocks, alarms and stacks

The posix parts say what each name is for, and the Windows ones say only how they differ. `inside`
and wire.py run in a solution's own process, so they keep to the rules of languages/python/guest/.
Interactive problems and the profiler are not ported, and run only after `kit.require_unix`.
"""

import sys

TYPE_CHECKING = False
if not TYPE_CHECKING:

    def __getattr__(part):
        """Load a part when it is asked for, so that no process pays for the other two."""
        if part not in __all__:
            raise AttributeError(part)
        system = "windows" if sys.platform == "win32" else "posix"
        return __import__(f"{__name__}.{system}.{part}", fromlist=["*"])

elif sys.platform == "win32":
    from submitkit.process.windows import inside, kit, supervisor
else:
    from submitkit.process.posix import inside, kit, supervisor

__all__ = ["inside", "kit", "supervisor"]
