"""3의 배수"""

from random import Random
from string import digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    number = x.word((1, 1_000_000), digits)
    x.build(a_multiple_of_three, a_small_digit_sum, the_most_rounds)
    assert number[0] != "0", "a number must not start with 0"


def with_digit_sum(rng: Random, length: int, total: int) -> list[str]:
    """Spread the sum evenly over the digits. The first digit is one of the larger."""
    each, spare = divmod(total, length)
    first, *rest = [str(each + 1)] * spare + [str(each)] * (length - spare)
    rng.shuffle(rest)
    return [first + "".join(rest)]


def a_multiple_of_three(rng: Random, text: str) -> list[str]:
    length = len(text.strip())
    return with_digit_sum(rng, length, 3 * rng.randint(1, 3 * length))


def a_small_digit_sum(rng: Random, text: str) -> list[str]:
    """One round is just enough, or just too few."""
    length = len(text.strip())
    return with_digit_sum(rng, length, rng.randint(1, min(11, 9 * length)))


def the_most_rounds(rng: Random, text: str) -> list[str]:
    """The digit sum is 1, 10, 19 or 199, each of which needs one round more than the last."""
    length = len(text.strip())
    total = max(one for one in (1, 10, 19, 199) if one <= 9 * length)
    return with_digit_sum(rng, length, total)


def solution(stdin: str) -> str:
    """Add up the digits until one is left."""
    number, rounds = stdin.strip(), 0
    while len(number) > 1:
        number = str(sum(map(int, number)))
        rounds += 1
    return f"{rounds}\n{'YES' if number in '369' else 'NO'}"
