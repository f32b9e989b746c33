"""회사에 있는 사람"""

from math import isqrt
from random import Random
from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(2, 1_000_000)
    log = x.texts(n, "[A-Za-z]{1,5} (enter|leave)")
    x.build(comings_and_goings, names_that_look_alike, all_enter, a_crowd_leaves, always=True)
    # The log is taken to be true.
    assert log == log_of([line[:-6] for line in log]), (
        "only those outside may enter, and only those inside may leave"
    )


def log_of(names: list[str]) -> list[str]:
    """Each of these people in turn passes the door."""
    inside: set[str] = set()
    log = []
    for name in names:
        if name in inside:
            inside.remove(name)
            log.append(name + " leave")
        else:
            inside.add(name)
            log.append(name + " enter")
    return log


def different_names(rng: Random, count: int) -> list[str]:
    """Join random starts to random endings, which is quick even for a million names."""
    side = isqrt(count) + 1
    starts = ["".join(rng.choices(ascii_letters, k=3)) for _ in range(side)]
    pairs = rng.sample(range(52**2), min(side + side // 10, 52**2))
    endings = [ascii_letters[pair // 52] + ascii_letters[pair % 52] for pair in pairs]
    distinct = list(dict.fromkeys(starts))
    return [start + ending for ending in endings for start in distinct][:count]


def comings_and_goings(rng: Random, text: str) -> list[object]:
    """The same people come and go several times."""
    n = int(text.split(maxsplit=1)[0])
    people = text.split(maxsplit=min(n, 10_000) + 1)[1:-1:2]
    return [n, *log_of(rng.choices(people, k=n))]


def names_that_look_alike(rng: Random, text: str) -> list[object]:
    """Names differ only in case or in length, and some are the log's own words."""
    n = int(text.split(maxsplit=1)[0])
    people = ["".join(rng.choices("aAbB", k=rng.randint(1, 3))) for _ in range(min(n, 200))]
    return [n, *log_of(rng.choices([*people, "enter", "leave"], k=n))]


def all_enter(rng: Random, text: str) -> list[object]:
    """Nobody leaves, which gives the longest answer."""
    people = different_names(rng, int(text.split(maxsplit=1)[0]))
    return [len(people), *log_of(people)]


def a_crowd_leaves(rng: Random, text: str) -> list[object]:
    """A crowd enters and nearly all leave, last first, so a list of them is slow to search."""
    people = different_names(rng, int(text.split(maxsplit=1)[0]) // 2 + 1)
    log = log_of(people + people[:1:-1])
    return [len(log), *log]


def solution(stdin: str) -> str:
    """Keep each person's last record in a hash table."""
    words = stdin.split()[1:]
    last = dict(zip(words[::2], words[1::2]))
    inside = [name for name, action in last.items() if action == "enter"]
    return "\n".join(sorted(inside, reverse=True))
