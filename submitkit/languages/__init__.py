"""All that knows a programming language. Start with language.py, and see registry.py for the list.

A solution's own process imports this package, so it must stay empty, as must those inside it.
"""
