"""IOIOI"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    # The text must be able to hold the pattern, which is a tighter bound than the stated one.
    pairs = x.size(1, 499_999)
    x.line()
    length = x.size(2 * pairs + 1, 1_000_000)
    x.line()
    letters = x.word(length, "IO")
    x.build(one_long_alternation, runs_about_as_long_as_the_pattern, a_short_pattern)


def one_long_alternation(rng: Random, text: str) -> list[object]:
    """The pattern is half as long as the text, and matches at every other place."""
    length = int(text.split()[1])
    return [max(1, length // 4), length, (rng.choice(["IO", "OI"]) * length)[:length]]


def with_runs(rng: Random, length: int, pairs: int) -> list[object]:
    letters = ""
    while len(letters) < length:
        letters += "IO" * rng.randint(pairs - 1, pairs + 2) + rng.choice(["I", "I", "O", "IOO"])
    return [pairs, length, letters[:length]]


def runs_about_as_long_as_the_pattern(rng: Random, text: str) -> list[object]:
    length = int(text.split()[1])
    return with_runs(rng, length, max(1, length // rng.randint(5, 12)))


def a_short_pattern(rng: Random, text: str) -> list[object]:
    length = int(text.split()[1])
    return with_runs(rng, length, rng.randint(1, min(3, (length - 1) // 2)))


def accept(text: str, output: str, expected: str) -> bool:
    """The page says that its examples are not judged, but only one answer is right."""
    return output.split() == expected.split()


def solution(stdin: str) -> str:
    """Keep the length of the alternation that ends at each letter."""
    pairs, _, letters = stdin.split()
    needed = 2 * int(pairs) + 1
    matches, run, previous = 0, 0, ""
    for letter in letters:
        run = 1 if letter == previous else run + 1
        matches += letter == "I" and run >= needed
        previous = letter
    return str(matches)
