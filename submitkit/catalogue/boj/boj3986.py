"""좋은 단어"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100)
    words = x.words(n, (2, 100_000, 1_000_000), "AB")
    x.build(good_words_and_near_misses, the_longest_nested_words)


def good_word(rng: Random, pairs: int) -> list[str]:
    letters: list[str] = []
    waiting: list[str] = []
    for letter in rng.choices("AB", k=pairs):
        letters.append(letter)
        waiting.append(letter)
        while waiting and rng.random() < 0.4:
            letters.append(waiting.pop())
    return letters + waiting[::-1]


def good_words_and_near_misses(rng: Random, text: str) -> list[object]:
    """The words are good, but in some of them two neighbours have changed places."""
    n, *drawn = text.split()
    words = []
    for length in map(len, drawn):
        letters = good_word(rng, length // 2)
        if rng.randrange(2):
            at = rng.randrange(len(letters) - 1)
            letters[at], letters[at + 1] = letters[at + 1], letters[at]
        words.append("".join(letters))
    return [n, *words]


def the_longest_nested_words(rng: Random, text: str) -> list[object]:
    """The letters go into few words, in which only the middle pair are neighbours."""
    total = sum(map(len, text.split()[1:]))
    half = min(total, 100_000) // 2
    starts = [(rng.choice(["AB", "BA"]) * half)[:half] for _ in range(total // (2 * half))]
    return [len(starts), *(start + start[::-1] for start in starts)]


def is_good(word: str) -> bool:
    stack: list[str] = []
    for letter in word:
        if stack and stack[-1] == letter:
            stack.pop()
        else:
            stack.append(letter)
    return not stack


def solution(stdin: str) -> str:
    """Cancel equal neighbours on a stack."""
    return str(sum(map(is_good, stdin.split()[1:])))
