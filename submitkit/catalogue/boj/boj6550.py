"""부분 문자열"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement gives neither the alphabet nor the number of test cases. These have letters of
    # both cases, and are few.
    for _ in x.rows((1, 10)):
        s = x.word((1, 100_000), ascii_letters)
        t = x.word((1, 100_000), ascii_letters)
    x.build(subsequences, near_misses, two_letters, decided_by_the_last_letter)


def part_of(rng: Random, word: str) -> list[str]:
    places = rng.sample(range(len(word)), rng.randint(1, len(word)))
    return [word[at] for at in sorted(places)]


def subsequences(rng: Random, text: str) -> list[object]:
    return [("".join(part_of(rng, t)), t) for t in text.split()[1::2]]


def near_misses(rng: Random, text: str) -> list[object]:
    """One letter of a subsequence may change its case, be doubled or move to the end."""
    pairs: list[object] = []
    for t in text.split()[1::2]:
        s = part_of(rng, t)
        at = rng.randrange(len(s))
        before, letter, after = "".join(s[:at]), s[at], "".join(s[at + 1 :])
        endings = letter + after, letter.swapcase() + after, 2 * letter + after, after + letter
        pairs.append(((before + rng.choice(endings))[: len(t)], t))
    return pairs


def two_letters(rng: Random, text: str) -> list[object]:
    """The first string is about half as long as the second, so either answer is likely."""
    lengths = map(len, text.split()[1::2])
    return [["".join(rng.choices("ab", k=k)) for k in ((n + 1) // 2, n)] for n in lengths]


def decided_by_the_last_letter(rng: Random, text: str) -> list[object]:
    """All the other letters are alike, so a search that starts again or backtracks is slow."""
    lengths = map(len, text.split()[1::2])
    return [("a" * (n // 2) + "b", "a" * (n - 1) + rng.choice("ab")) for n in lengths]


def solution(stdin: str) -> str:
    """Match each letter at the earliest place that is left."""
    words, answers = stdin.split(), []
    for s, t in zip(words[::2], words[1::2]):
        rest = iter(t)
        answers.append("Yes" if all(letter in rest for letter in s) else "No")
    return "\n".join(answers)
