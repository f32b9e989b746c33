"""Python, under CPython or PyPy. Start with language.py."""
