"""스택"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 10_000)
    for _ in x.rows(n):
        command = x.pick("push", "pop", "size", "empty", "top")
        if command == "push":
            number = x.int(1, 100_000)
    x.build(filled_and_emptied, full_and_then_asked)


def pushes(rng: Random, count: int) -> list[str]:
    return [f"push {rng.randint(1, 100_000)}" for _ in range(count)]


def filled_and_emptied(rng: Random, text: str) -> list[object]:
    """The stack grows deep, and is then popped between questions."""
    n = int(text.split(maxsplit=1)[0])
    depth = (n + 1) // 3
    later = rng.choices(["pop", "size", "empty", "top"], [4, 1, 1, 1], k=n - depth)
    return [n, *pushes(rng, depth), *later]


def full_and_then_asked(rng: Random, text: str) -> list[object]:
    """Every command but the last is a push."""
    n = int(text.split(maxsplit=1)[0])
    return [n, *pushes(rng, n - 1), rng.choice(["pop", "size", "top"])]


def solution(stdin: str) -> str:
    """A list serves as the stack."""
    stack, printed = [], []
    for line in stdin.strip().splitlines()[1:]:
        command, *argument = line.split()
        if command == "push":
            stack.append(int(argument[0]))
        elif command == "size":
            printed.append(len(stack))
        elif command == "empty":
            printed.append(0 if stack else 1)
        elif not stack:
            printed.append(-1)
        else:
            printed.append(stack.pop() if command == "pop" else stack[-1])
    return "\n".join(map(str, printed))
