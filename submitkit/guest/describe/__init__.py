"""What runs a checker's `describe(x)`: to check an input, to draw a small one, or a worst one.

calls.py is the `x`. Each call either takes a value from a reader and checks it, or asks a chooser
for one and gives it to a writer. description.py runs the function in each of these ways.
"""
