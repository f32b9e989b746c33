"""Code that runs outside the kit's process: standard library only, CPython 3.8+ and PyPy.

What shares a process with a solution imports little, and `typing` not at all: that would load
`collections.abc`, and so hide the AttributeError of a solution that forgot to.
"""
