"""[PCCE 기출문제] 6번 / 가채점"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    students = x.size(2, 31, length_of=3)
    # Each number is that of a student who has a score.
    numbers = x.ints((1, min(10, students)), 1, students, distinct=True)
    our_score = x.ints(len(numbers), 0, 100)
    score_list = x.ints(students, 0, 100)
    x.build(right_guesses)


def right_guesses(
    rng: Random, numbers: list[int], our_score: list[int], score_list: list[int]
) -> tuple[list[int], list[int], list[int]]:
    """About half of the students have their own score, and the rest have anybody's."""
    guesses = [rng.choice([score_list[number - 1], rng.choice(score_list)]) for number in numbers]
    return numbers, guesses, score_list


def solution(numbers: list[int], our_score: list[int], score_list: list[int]) -> list[str]:
    return [
        "Same" if guess == score_list[number - 1] else "Different"
        for number, guess in zip(numbers, our_score)
    ]
