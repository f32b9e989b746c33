"""All that differs between operating systems. No other file asks which one it is on.

`posix/` serves Linux and macOS, and `windows/` serves Windows. Both have the same three parts with
the same names in them, and `from submitkit.system import inside` gives this system's:

    kit         for the kit's own process: launchers, pipes, the terminal, and where programs are
    supervisor  for the launcher: starting a job, measuring it, and ending all of it
    inside      for the process of a solution or a worker: files, clocks, alarms and stacks

The posix parts say what each name is for, and the Windows ones say only how they differ. The last
two parts run beside guest/, and keep to its rules. What is not ported (interactive problems, the
profiler and forked hosting) uses Unix directly, and runs only where `kit.IS_UNIX` holds.
"""

import sys

TYPE_CHECKING = False
if not TYPE_CHECKING:

    def __getattr__(part):
        """A part is loaded when it is asked for, so that no process pays for the other two."""
        if part not in __all__:
            raise AttributeError(part)
        system = "windows" if sys.platform == "win32" else "posix"
        return __import__(f"{__name__}.{system}.{part}", fromlist=["*"])

elif sys.platform == "win32":
    from submitkit.system.windows import inside, kit, supervisor
else:
    from submitkit.system.posix import inside, kit, supervisor

__all__ = ["inside", "kit", "supervisor"]
