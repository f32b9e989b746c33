"""Codeforces. It refuses oj, so its problems come through `listen`."""

from submitkit.judges.judge import Interpreter, Judge, Spacing

CODEFORCES = Judge(
    name="Codeforces",
    prefix="codeforces_",
    hosts=r"(?:[\w-]+\.)*codeforces\.com",
    cpython=Interpreter((3, 13)),
    pypy=Interpreter((3, 10), is_pypy=True),
    is_hacked=True,
    is_windows=True,
    source_kilobytes=64,
    is_source_size_sure=False,
    spacing=Spacing.WORDS,
)
