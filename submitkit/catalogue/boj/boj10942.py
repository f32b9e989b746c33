"""팰린드롬?"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 2000)
    x.line()
    numbers = x.ints(n, 1, 100_000)
    x.line()
    m = x.size(1, 10**6)
    for _ in x.rows(m):
        start = x.int(1, n)
        end = x.int(start, n)
    x.build(mirrored_pieces, long_palindromes, digits_that_mislead)


def with_questions(rng: Random, text: str, numbers: list[int], ranges: list[str]) -> list[object]:
    m = int(text.split("\n", 3)[2])
    return [len(numbers), numbers, m, "\n".join(rng.choices(ranges, k=m))]


def mirrored_pieces(rng: Random, text: str) -> list[object]:
    """Questions ask for the longest palindrome around a centre, or for just more than that."""
    n = int(text.split(maxsplit=1)[0])
    values = rng.sample(range(1, 100_001), 3)
    numbers: list[int] = []
    while len(numbers) < n:
        mirrored = numbers[::-1][: rng.randint(0, len(numbers))]
        numbers += rng.choices(values, k=rng.randint(1, 2)) + mirrored
    ranges = [
        f"{start - more} {centre - start + more}"
        for centre, start in first_by_centre(numbers[:n]).items()
        for more in range(3)
        if 1 <= start - more <= centre - start + more <= n
    ]
    return with_questions(rng, text, numbers[:n], ranges)


def long_palindromes(rng: Random, text: str) -> list[object]:
    """Two numbers take turns, and the questions are wide, so comparing each afresh is slow."""
    n = int(text.split(maxsplit=1)[0])
    numbers = (rng.sample(range(1, 100_001), 2) * n)[:n]
    margins = range(n // 4 + 1)
    ranges = [f"{1 + left} {n - right}" for left in margins for right in margins]
    return with_questions(rng, text, numbers, ranges)


def digits_that_mislead(rng: Random, text: str) -> list[object]:
    """Numbers that are joined into one string give other answers."""
    n = int(text.split(maxsplit=1)[0])
    ranges = [f"{start} {min(n, start + more)}" for start in range(1, n + 1) for more in range(5)]
    return with_questions(rng, text, rng.choices((1, 11, 12, 21), k=n), ranges)


def first_by_centre(numbers: list[int]) -> dict[int, int]:
    """For each sum of a start and an end, return the first start that gives a palindrome."""
    first = {}
    for centre in range(2, 2 * len(numbers) + 1):
        start, end = centre // 2, (centre + 1) // 2
        while start >= 1 and end <= len(numbers) and numbers[start - 1] == numbers[end - 1]:
            start, end = start - 1, end + 1
        first[centre] = start + 1
    return first


def solution(stdin: str) -> str:
    """Grow a palindrome around each centre, and then look each question up."""
    n, *rest = map(int, stdin.split())
    first = first_by_centre(rest[:n])
    questions = zip(rest[n + 1 :: 2], rest[n + 2 :: 2])
    return "\n".join("1" if start >= first[start + end] else "0" for start, end in questions)
