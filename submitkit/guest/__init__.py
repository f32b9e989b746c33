"""Code that runs outside the kit's process: standard library only, CPython 3.8+ and PyPy."""
