"""내려가기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    rows = x.size(1, 100_000)
    for _ in x.rows(rows):
        digits = x.ints(3, 0, 9)
    x.build(the_sides_in_turn)


def the_sides_in_turn(rng: Random, text: str) -> list[object]:
    """The best digit changes sides on each row, and no step can follow it."""
    rows = int(text.split(maxsplit=1)[0])
    return [rows, *((9 * (i % 2), rng.randint(1, 8), 9 - 9 * (i % 2)) for i in range(rows))]


def solution(stdin: str) -> str:
    """Dynamic programming that keeps only the last row."""
    _, *digits = map(int, stdin.split())
    answers = []
    for best in max, min:
        left = middle = right = 0
        for a, b, c in zip(digits[::3], digits[1::3], digits[2::3]):
            from_left, from_right = best(left, middle), best(middle, right)
            left, middle, right = a + from_left, b + best(from_left, from_right), c + from_right
        answers.append(best(left, middle, right))
    return " ".join(map(str, answers))
