"""집합"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    m = x.size(1, 3_000_000)
    for _ in x.rows(m):
        command = x.pick("add", "remove", "check", "toggle", "all", "empty")
        if command not in ("all", "empty"):
            element = x.int(1, 20)
    x.build(changes_that_get_checked)


def changes_that_get_checked(rng: Random, text: str) -> str:
    """Resets are rare, and a short input keeps to few elements."""
    # A built input is read back line by line, which takes too long at full size.
    m = min(200_000, int(text.split(maxsplit=1)[0]))
    elements = rng.sample(range(1, 21), min(20, 1 + m // 8))
    names = "add", "remove", "toggle", "check", "check"
    commands = ["all", "empty", *(f"{name} {one}" for name in names for one in elements)]
    return "\n".join([str(m), *rng.choices(commands, k=m)]) + "\n"


def solution(stdin: str) -> str:
    """Keep a set."""
    everything = {str(element) for element in range(1, 21)}
    held: set[str] = set()
    answers = []
    for line in stdin.splitlines()[1:]:
        command, _, element = line.strip().partition(" ")
        if command == "check":
            answers.append("1" if element in held else "0")
        elif command == "all":
            held = everything.copy()
        elif command == "empty":
            held.clear()
        elif command == "remove" or (command == "toggle" and element in held):
            held.discard(element)
        else:
            held.add(element)
    return "\n".join(answers)
