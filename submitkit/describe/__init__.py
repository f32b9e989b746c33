"""Run a checker's `describe(x)` to check an input, to draw a small one, or to make a worst case.

calls.py defines the `x`. Each call either takes a value from a reader and checks it, or asks a
chooser for one and gives it to a writer. Those are in readers.py and writers.py. The choosers
are in drawing.py (small inputs), dry_run.py (finding how each call can be set) and biased.py
(making a large input from such settings). description.py runs the function in each of these ways.

A *turn* is one iteration of a loop. A *site* identifies one call in the checker's source. A *mix*
gives each call a setting. A *fault* is the reason why a value is not legal, or "" if it is legal.
titles.py words a mix for the user.
"""
