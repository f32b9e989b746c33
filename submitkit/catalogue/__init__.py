"""A checker and an answer for each of many problems: see README.md in this folder.

The kit reads these files as text (problem/catalogue.py) and never imports them.
"""

from submitkit.describe.calls import X

__all__ = ["X"]
