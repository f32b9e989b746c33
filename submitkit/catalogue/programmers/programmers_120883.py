"""로그인 성공?"""

from random import Random
from string import ascii_lowercase, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    for place in x.items(2):
        typed = x.word((1, 6), digits) if place else x.word((1, 15), ascii_lowercase + digits)
    for _ in x.rows((1, 10)):
        name = x.word((1, 15), ascii_lowercase + digits)
        password = x.word((1, 6), digits)
        x.unique(name)
    x.build(a_member, a_near_miss)


def a_member(
    rng: Random, id_pw: list[str], db: list[list[str]]
) -> tuple[list[str], list[list[str]]]:
    """A member types the right password."""
    return list(rng.choice(db)), db


def a_near_miss(
    rng: Random, id_pw: list[str], db: list[list[str]]
) -> tuple[list[str], list[list[str]]]:
    """The name and the password are those of any two members, or a little off."""
    name, password = rng.choice(db)[0], rng.choice(db)[1]
    name = rng.choice([name, name, name[:-1] or name])
    password = rng.choice([password, password[:-1] or password, ("0" + password)[:6]])
    return [name, password], db


def solution(id_pw: list[str], db: list[list[str]]) -> str:
    if id_pw in db:
        return "login"
    return "wrong pw" if any(name == id_pw[0] for name, _ in db) else "fail"
