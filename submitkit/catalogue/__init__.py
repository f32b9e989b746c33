"""A checker and an answer for each Programmers lesson: see README.md in this folder.

The kit reads these files as text (problem/lesson.py) and never imports them.
"""

from submitkit.describe.calls import X

__all__ = ["X"]
