"""파도반 수열"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the number of test cases.
    cases = x.size(1, 100)
    for _ in x.rows(cases):
        n = x.size(1, 100)
    x.build(every_term_once)


def every_term_once(rng: Random, text: str) -> list[object]:
    cases = int(text.split()[0])
    return [cases, *rng.sample(range(1, cases + 1), cases)]


def solution(stdin: str) -> str:
    """Each side is the sum of those two and three places before it."""
    _, *wanted = map(int, stdin.split())
    sides = [1, 1, 1]
    while len(sides) < max(wanted):
        sides.append(sides[-2] + sides[-3])
    return "\n".join(str(sides[n - 1]) for n in wanted)
