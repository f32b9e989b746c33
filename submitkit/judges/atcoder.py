"""AtCoder. oj reads its pages."""

from submitkit.judges.judge import Interpreter, Judge, Spacing

ON_BOTH = """
    numpy scipy pandas sklearn networkx sympy mpmath sortedcontainers more_itertools bitarray
    shapely pulp z3 cppyy atcoder acl_cpp
"""
ON_CPYTHON = """
    numba gmpy2 rustworkx ortools torch polars lightgbm Cython cython pyrsistent typing_extensions
"""

ATCODER = Judge(
    name="AtCoder",
    prefix="atcoder_",
    hosts=r"(?:[\w-]+\.)*atcoder\.jp",
    cpython=Interpreter((3, 13), packages=tuple((ON_BOTH + ON_CPYTHON).split())),
    pypy=Interpreter((3, 11), is_pypy=True, packages=tuple(ON_BOTH.split())),
    digits=0,
    macros=("ATCODER",),
    stack_megabytes=1024,
    source_kilobytes=512,
    spacing=Spacing.WORDS,
)
