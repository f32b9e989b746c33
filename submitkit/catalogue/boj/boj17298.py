"""오큰수"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    x.line()
    numbers = x.ints(n, 1, 1_000_000)
    x.build(few_values, a_valley)


def few_values(rng: Random, text: str) -> list[object]:
    """Many numbers are equal, and an equal one is not greater."""
    n = int(text.split(maxsplit=1)[0])
    return [n, rng.choices(range(1, 5), k=n)]


def a_valley(rng: Random, text: str) -> list[object]:
    """The numbers fall and then rise, so each in the first half finds its answer far away."""
    n = int(text.split(maxsplit=1)[0])
    return [n, [*reversed(range(1, n + 1, 2)), *range(2, n + 1, 2)]]


def solution(stdin: str) -> str:
    """A monotonic stack, from the right."""
    stack: list[int] = []
    answers = []
    for number in map(int, reversed(stdin.split()[1:])):
        while stack and stack[-1] <= number:
            stack.pop()
        answers.append(stack[-1] if stack else -1)
        stack.append(number)
    return " ".join(map(str, reversed(answers)))
