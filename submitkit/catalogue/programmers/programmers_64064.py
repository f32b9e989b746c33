"""불량 사용자"""

from random import Random
from string import ascii_lowercase, digits

from submitkit.catalogue import X

MAX_SIZE = 7

Ids = list[str]


def describe(x: X) -> None:
    users = x.words((1, 8), (1, 8), ascii_lowercase + digits, distinct=True)
    banned = x.words((1, len(users)), (1, 8), ascii_lowercase + digits + "*")
    x.build(some_letters_hidden, similar_users, all_letters_hidden, always=True)
    assert all("*" in pattern for pattern in banned), "each banned_id must have at least one *"
    assert each_has_its_own_user(banned, set(users)), (
        "it must be possible to match each banned_id to a different user_id"
    )


def some_letters_hidden(rng: Random, users: Ids, banned: Ids) -> tuple[Ids, Ids]:
    patterns = []
    for user in rng.sample(users, len(banned)):
        hidden = rng.sample(range(len(user)), rng.randint(1, len(user)))
        patterns.append("".join("*" if i in hidden else letter for i, letter in enumerate(user)))
    return users, patterns


def similar_users(rng: Random, users: Ids, banned: Ids) -> tuple[Ids, Ids]:
    """Half of them are banned."""
    names = [a + b + c for a in "ab" for b in "ab" for c in ("", "0", "1")]
    return some_letters_hidden(rng, rng.sample(names, len(users)), users[::2])


def all_letters_hidden(rng: Random, users: Ids, banned: Ids) -> tuple[Ids, Ids]:
    names = [letter * 8 for letter in rng.sample(ascii_lowercase, len(users))]
    return names, ["*" * 8 for _ in banned]


def each_has_its_own_user(banned: Ids, users: set[str]) -> bool:
    return not banned or any(
        matches(banned[0], user) and each_has_its_own_user(banned[1:], users - {user})
        for user in users
    )


def matches(pattern: str, user: str) -> bool:
    return len(pattern) == len(user) and all(a in ("*", b) for a, b in zip(pattern, user))


def solution(user_id: Ids, banned_id: Ids) -> int:
    """Each pattern adds a user to every group so far. Equal groups are kept only once."""
    groups: set[frozenset[str]] = {frozenset()}
    for pattern in banned_id:
        suspects = {user for user in user_id if matches(pattern, user)}
        groups = {group | {user} for group in groups for user in suspects - group}
    return len(groups)
