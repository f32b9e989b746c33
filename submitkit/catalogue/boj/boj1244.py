"""스위치 켜고 끄기"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
# The output starts a new line after every twenty switches.
MAX_SIZE = 45


def describe(x: X) -> None:
    n = x.size(1, 100)
    x.line()
    switches = x.ints(n, 0, 1)
    x.line()
    students = x.size(1, 100)
    for _ in x.rows(students):
        gender = x.pick(1, 2)
        number = x.int(1, n)
    x.build(symmetric_up_to_an_end, one_past_a_full_line)


def symmetric_up_to_an_end(rng: Random, text: str) -> list[object]:
    """The first student is a girl whose stretch reaches the first or the last switch."""
    n, *numbers = map(int, text.split())
    switches, (students, _, _, *others) = numbers[:n], numbers[n:]
    centre = rng.randrange(n)
    for reach in range(min(centre + 1, n - centre)):
        switches[centre + reach] = switches[centre - reach]
    return [n, switches, students, (2, centre + 1), *zip(others[::2], others[1::2])]


def one_past_a_full_line(rng: Random, text: str) -> list[object]:
    n, *numbers = map(int, text.split())
    length, students = (n - 1) // 20 * 20 + 1, numbers[n]
    turns = [(rng.randint(1, 2), rng.randint(1, length)) for _ in range(students)]
    return [length, numbers[:length], students, *turns]


def solution(stdin: str) -> str:
    """Follow the students."""
    n, *numbers = map(int, stdin.split())
    switches, turns = numbers[:n], numbers[n + 1 :]
    for gender, number in zip(turns[::2], turns[1::2]):
        if gender == 1:
            flipped = range(number - 1, n, number)
        else:
            low = high = number - 1
            while low > 0 and high < n - 1 and switches[low - 1] == switches[high + 1]:
                low, high = low - 1, high + 1
            flipped = range(low, high + 1)
        for i in flipped:
            switches[i] = 1 - switches[i]
    return "\n".join(" ".join(map(str, switches[i : i + 20])) for i in range(0, n, 20))
