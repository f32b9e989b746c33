"""나는야 포켓몬 마스터 이다솜"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

# Some names end in a capital. Whether they also start with one is unclear, so none is made.
NAME = "[A-Z][a-z]{1,19}"


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    m = x.size(1, 100_000)
    names = x.texts(n, NAME)
    questions = x.texts(m, NAME + "|[1-9][0-9]{0,5}")
    x.build(any_names, long_names_that_begin_alike, always=True)
    # A name has one number, so no name comes twice.
    assert len(set(names)) == n, "the names must all differ"
    assert set(questions) <= {*names, *map(str, range(1, n + 1))}, (
        "each question must be a listed name or a number from 1 to N"
    )


def any_names(rng: Random, text: str) -> list[object]:
    """Names of all lengths are asked for by name and by number."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    names = []
    for code in rng.sample(range(26 * n), n):
        word = spelt(code) + "".join(rng.choices(ascii_lowercase, k=rng.randint(1, 15)))
        names.append(word.capitalize())
    names = list(dict.fromkeys(names))
    return with_questions(rng, names, m, range(len(names)))


def long_names_that_begin_alike(rng: Random, text: str) -> list[object]:
    """The names are slow to compare, and most questions are about the last of them."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    names = ["Z" + spelt(code).rjust(19, "a") for code in rng.sample(range(n), n)]
    return with_questions(rng, names, m, range(n * 9 // 10, n))


def spelt(code: int) -> str:
    """Write a number in base 26, with letters for digits."""
    higher, last = divmod(code, 26)
    return (spelt(higher) if higher else "") + ascii_lowercase[last]


def with_questions(rng: Random, names: list[str], count: int, places: range) -> list[object]:
    questions = [rng.choice((names[at], at + 1)) for at in rng.choices(places, k=count)]
    return [(len(names), count), *names, *questions]


def solution(stdin: str) -> str:
    """Look numbers up in a list, and names in a dictionary."""
    count, _, *words = stdin.split()
    names, questions = words[: int(count)], words[int(count) :]
    number_of = {name: str(number) for number, name in enumerate(names, 1)}
    return "\n".join(names[int(one) - 1] if one.isdigit() else number_of[one] for one in questions)
