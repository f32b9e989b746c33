"""오픈채팅방"""

from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X

MAX_SIZE = 15
LETTERS = ascii_letters + digits
NAME = "[A-Za-z0-9]{1,10}"
LINE = f"(Enter|Change) {NAME} {NAME}|Leave {NAME}"
MESSAGES = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def describe(x: X) -> None:
    record = x.texts((1, 100_000), LINE)
    x.build(many_users, users_who_differ_only_in_case, always=True)
    is_inside: dict[str, bool] = {}
    for line in record:
        action, user, *_ = line.split()
        assert is_inside.get(user, False) == (action != "Enter"), (
            "only a user outside may Enter, and only one inside may Leave or Change"
        )
        is_inside[user] = action != "Leave"


def many_users(rng: Random, record: list[str]) -> list[str]:
    return acted_by(rng, names(rng, rng.randint(1, len(record))), len(record))


def users_who_differ_only_in_case(rng: Random, record: list[str]) -> list[str]:
    [user] = names(rng, 1)
    return acted_by(rng, [user, user.swapcase()], len(record))


def names(rng: Random, count: int) -> list[str]:
    return ["".join(rng.choices(LETTERS, k=rng.randint(1, 10))) for _ in range(count)]


def acted_by(rng: Random, users: list[str], count: int) -> list[str]:
    """Only a user who is outside enters, and only one who is inside does anything else."""
    # A nickname may also be someone's id, or spell an action.
    nicknames = [*names(rng, len(users) + 2), *users, rng.choice(["Enter", "Leave", "Change"])]
    is_inside = dict.fromkeys(users, False)
    lines = []
    for user in rng.choices(users, k=count):
        action = rng.choice(["Leave", "Change"]) if is_inside[user] else "Enter"
        is_inside[user] = action != "Leave"
        nickname = f" {rng.choice(nicknames)}" if is_inside[user] else ""
        lines.append(f"{action} {user}{nickname}")
    return lines


def solution(record: list[str]) -> list[str]:
    """Every message shows its user's last nickname."""
    events = [line.split() for line in record]
    nicknames = {user: rest[0] for _, user, *rest in events if rest}
    return [nicknames[user] + MESSAGES[action] for action, user, *_ in events if action in MESSAGES]
