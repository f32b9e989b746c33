"""[3차] 파일명 정렬"""

import re
from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X

NON_DIGITS = ascii_letters + " .-"


def describe(x: X) -> None:
    files = x.words((1, 1000), (2, 100), NON_DIGITS + digits, distinct=True)
    x.build(any_names, names_that_start_alike, always=True)
    # The statement does not settle how a first number of over five digits would be split.
    assert all(re.match(r"[A-Za-z]\D*\d{1,5}(?!\d)", name) for name in files), (
        "a file name must start with a letter and have a NUMBER of 1 to 5 digits"
    )


def any_names(rng: Random, files: list[str]) -> list[str]:
    names = []
    for name in files:
        number = "".join(rng.choices(digits, k=rng.randint(1, min(5, len(name) - 1))))
        start = head_of(rng, rng.randint(1, len(name) - len(number))) + number
        names.append(start + tail_of(rng, name[len(start) :]))
    return list(dict.fromkeys(names))


def names_that_start_alike(rng: Random, files: list[str]) -> list[str]:
    """Heads differ only in case or length, and equal numbers in their leading zeros."""
    stem = rng.choice("az") + "".join(rng.choices("az .-", k=3))
    heads = [stem[: rng.randint(1, 4)] for _ in range(2)]
    numbers = [rng.randrange(10 ** rng.randint(1, 5)) for _ in range(3)]
    names = []
    for name in files:
        head = "".join(rng.choice([letter, letter.upper()]) for letter in rng.choice(heads))
        start = head + str(rng.choice(numbers)).zfill(rng.randint(1, 5))
        names.append(start + tail_of(rng, name[len(start) :]))
    return list(dict.fromkeys(names))


def head_of(rng: Random, length: int) -> str:
    return rng.choice(ascii_letters) + "".join(rng.choices(NON_DIGITS, k=length - 1))


def tail_of(rng: Random, text: str) -> str:
    """It is as long as the text, and is often an extension with a number of its own."""
    start = rng.choice([".", " ", "-", rng.choice(ascii_letters)]) + rng.choice(["", *digits[:3]])
    return (start + text)[: len(text)]


def solution(files: list[str]) -> list[str]:
    """Python's sort is stable, so names with equal keys keep their order."""
    return sorted(files, key=head_and_number)


def head_and_number(name: str) -> tuple[str, int]:
    head, number = re.findall(r"(\D+)(\d+)", name)[0]
    return head.lower(), int(number)
