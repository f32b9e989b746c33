"""[PCCE 기출문제] 3번 / 수 나누기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    number = x.int(10, 2_000_000_000)
    x.build(an_even_length, always=True)
    assert len(str(number)) % 2 == 0, "number must have an even count of digits"


def an_even_length(rng: Random, text: str) -> str:
    """Each length is as likely, and pairs often have a zero."""
    rest = [rng.choice([rng.randint(0, 99), 0, 10]) for _ in range(rng.randint(0, 4))]
    first = rng.randint(10, 20 if len(rest) == 4 else 99)
    return str(min(2_000_000_000, int("".join(f"{pair:02}" for pair in [first, *rest]))))


def solution(stdin: str) -> str:
    number = stdin.strip()
    return str(sum(int(number[i : i + 2]) for i in range(0, len(number), 2)))
