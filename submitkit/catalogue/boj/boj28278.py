"""스택 2"""

from random import Random

from submitkit.catalogue import X

PUSH, POP, SIZE, EMPTY, TOP = "1", "2", "3", "4", "5"


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    # A push has a number from 1 to 100,000. A loop with the promise below is too slow to make.
    commands = x.texts(n, "1 ([1-9][0-9]{0,4}|100000)|2|3|4|5")
    x.build(filled_and_emptied, full_and_then_asked, the_greatest_number_asked_for)
    assert any(command[0] != PUSH for command in commands), (
        "at least one command must print something"
    )


def pushes(rng: Random, count: int) -> list[str]:
    return [f"{PUSH} {number}" for number in rng.choices(range(1, 100_001), k=count)]


def filled_and_emptied(rng: Random, text: str) -> list[object]:
    """The stack grows deep, and is then popped between questions."""
    n = int(text.split(maxsplit=1)[0])
    depth = (n + 1) // 3
    later = rng.choices([POP, SIZE, EMPTY, TOP], [4, 1, 1, 1], k=n - depth)
    return [n, *pushes(rng, depth), *later]


def full_and_then_asked(rng: Random, text: str) -> list[object]:
    """Every command but the last is a push."""
    n = int(text.split(maxsplit=1)[0])
    return [n, *pushes(rng, n - 1), rng.choice([POP, SIZE, TOP])]


def the_greatest_number_asked_for(rng: Random, text: str) -> list[object]:
    """Nearly every command prints six digits, which gives the longest output."""
    n = int(text.split(maxsplit=1)[0])
    return [n, f"{PUSH} 100000", *[TOP] * (n - 1)]


def solution(stdin: str) -> str:
    """A list serves as the stack."""
    words = iter(stdin.split()[1:])
    stack, printed = [], []
    for command in words:
        if command == PUSH:
            stack.append(next(words))
        elif command == SIZE:
            printed.append(str(len(stack)))
        elif command == EMPTY:
            printed.append("0" if stack else "1")
        elif not stack:
            printed.append("-1")
        else:
            printed.append(stack.pop() if command == POP else stack[-1])
    return "\n".join(printed)
