"""What runs in a solution's own process, on the standard library of CPython 3.8+ or PyPy.

It imports little, and `typing` not at all. That would load `collections.abc`, and so hide the
AttributeError of a solution that forgot to.

What it says to the user is repeated in GUEST_TEXTS of ../program.py, which translates it.
"""
