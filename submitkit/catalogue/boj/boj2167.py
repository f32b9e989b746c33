"""2차원 배열의 합"""

from itertools import accumulate

from submitkit.catalogue import X


def describe(x: X) -> None:
    height = x.size(1, 300)
    width = x.size(1, 300)
    values = x.grid(height, width, range(-10_000, 10_001))
    queries = x.size(1, 10_000)
    for _ in x.rows(queries):
        top = x.int(1, height)
        left = x.int(1, width)
        bottom = x.int(top, height)
        right = x.int(left, width)


def solution(stdin: str) -> str:
    """Prefix sums in two dimensions."""
    height, width, *numbers = map(int, stdin.split())
    sums = [[0] * (width + 1)]
    for start in range(0, height * width, width):
        row = accumulate(numbers[start : start + width], initial=0)
        sums.append([above + beside for above, beside in zip(sums[-1], row)])
    answers = []
    for at in range(height * width + 1, len(numbers), 4):
        top, left, bottom, right = numbers[at : at + 4]
        lower, upper = sums[bottom], sums[top - 1]
        answers.append(lower[right] - lower[left - 1] - upper[right] + upper[left - 1])
    return "\n".join(map(str, answers))
