"""부등호"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    k = x.size(2, 9)
    x.line()
    for _ in x.items(k):
        sign = x.pick("<", ">")


def arranged(digits: str, signs: list[str], against: str) -> str:
    """Take the digits in order, but reverse each run whose signs go against that order."""
    result = run = ""
    for digit, sign in zip(digits, [*signs, ""]):
        run = digit + run
        if sign != against:
            result, run = result + run, ""
    return result


def solution(stdin: str) -> str:
    """Greedy: each place gets the best digit that leaves room for the run after it."""
    signs = stdin.split()[1:]
    return arranged("9876543210", signs, "<") + "\n" + arranged("0123456789", signs, ">")
