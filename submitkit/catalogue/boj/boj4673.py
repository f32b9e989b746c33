"""셀프 넘버"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.text("")  # There is no input.


def accept(text: str, output: str, expected: str) -> bool:
    """The page's example leaves out its middle, and has bars there."""
    printed = output.split()
    if "|" not in expected:
        return printed == expected.split()
    start, end = expected.partition("|")[0].split(), expected.rpartition("|")[2].split()
    return "|" not in output and printed[: len(start)] == start and printed[-len(end) :] == end


def solution(stdin: str) -> str:
    """Cross out each number that another one generates."""
    numbers = range(1, 10_001)
    generated = {n + sum(map(int, str(n))) for n in numbers}
    return "\n".join(str(n) for n in numbers if n not in generated)
