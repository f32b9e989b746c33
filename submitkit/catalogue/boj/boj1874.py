"""스택 수열"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    for _ in x.rows(n):
        number = x.int(1, n, distinct=True)
    x.build(a_possible_sequence, spoilt_at_the_end)


def popped_at_random(rng: Random, n: int) -> list[int]:
    stack: list[int] = []
    popped = []
    for number in range(1, n + 1):
        stack.append(number)
        while stack and rng.random() < 0.45:
            popped.append(stack.pop())
    return popped + stack[::-1]


def a_possible_sequence(rng: Random, text: str) -> list[object]:
    """Random pushes and pops make the sequence."""
    n = int(text.split(maxsplit=1)[0])
    return [n, *popped_at_random(rng, n)]


def spoilt_at_the_end(rng: Random, text: str) -> list[object]:
    """The last two numbers of a possible sequence change places."""
    n = int(text.split(maxsplit=1)[0])
    numbers = popped_at_random(rng, n)
    return [n, *numbers[:-2], *reversed(numbers[-2:])]


def solution(stdin: str) -> str:
    """Push up to each wanted number, which must then be on top."""
    stack, moves, pushed = [], [], 0
    for wanted in map(int, stdin.split()[1:]):
        while pushed < wanted:
            pushed += 1
            stack.append(pushed)
            moves.append("+")
        if stack.pop() != wanted:
            return "NO"
        moves.append("-")
    return "\n".join(moves)
