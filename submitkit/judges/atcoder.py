"""AtCoder. oj reads its pages."""

from submitkit.judges.judge import Interpreter, Judge, Spacing

PACKAGES = """
    numpy scipy pandas sklearn networkx sympy mpmath sortedcontainers more_itertools bitarray
    shapely pulp z3 cppyy atcoder
"""

ATCODER = Judge(
    name="AtCoder",
    prefix="atcoder_",
    hosts=r"(?:[\w-]+\.)*atcoder\.jp",
    cpython=Interpreter((3, 13), packages=(*PACKAGES.split(), "numba", "gmpy2", "rustworkx")),
    pypy=Interpreter((3, 11), is_pypy=True, packages=tuple(PACKAGES.split())),
    digits=0,
    source_kilobytes=512,
    spacing=Spacing.WORDS,
)
