"""A와 B"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    start = x.word((1, 999), "AB")
    x.line()
    goal = x.word((len(start) + 1, 1000), "AB")
    x.build(grown_from_the_start, grown_from_the_reverse, grown_from_a_short_start, two_swapped)


def grown(rng: Random, word: str, length: int) -> str:
    while len(word) < length:
        word = rng.choice([word + "A", word[::-1] + "B"])
    return word


def grown_from_the_start(rng: Random, text: str) -> list[str]:
    start, goal = text.split()
    start = start[: rng.randint((len(start) + 1) // 2, len(start))]
    return [start, grown(rng, start, len(goal))]


def grown_from_the_reverse(rng: Random, text: str) -> list[str]:
    start, goal = grown_from_the_start(rng, text)
    return [start[::-1], goal]


def grown_from_a_short_start(rng: Random, text: str) -> list[str]:
    start, goal = text.split()
    start = start[: rng.randint(1, 3)]
    return [start, grown(rng, start, len(goal))]


def two_swapped(rng: Random, text: str) -> list[str]:
    """Two letters of a goal that could be reached change places."""
    start, goal = grown_from_the_start(rng, text)
    letters = list(goal)
    a, b = rng.sample(range(len(goal)), 2)
    letters[a], letters[b] = letters[b], letters[a]
    return [start, "".join(letters)]


def solution(stdin: str) -> str:
    """Work back from the goal, whose last letter says what the last step was."""
    start, word = stdin.split()
    while len(word) > len(start):
        word = word[:-1] if word[-1] == "A" else word[:-1][::-1]
    return "1" if word == start else "0"
