"""호텔 방 배정"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"
EFFICIENCY_TEST = True

Rooms = list[int]


def describe(x: X) -> None:
    k = x.int(1, 10**12)
    room_number = x.ints((1, min(k, 200_000)), 1, k)
    x.build(a_crowded_stretch, a_full_hotel, a_long_row_of_taken_rooms)
    # Everyone gets a room if each wish leaves enough rooms for the wishes that are no lower.
    assert all(wish + others <= k for others, wish in enumerate(sorted(room_number)[::-1])), (
        "every guest must be able to get a room"
    )


def a_crowded_stretch(rng: Random, k: int, room_number: Rooms) -> tuple[int, Rooms]:
    room = min(k, 2 * len(room_number))
    first = rng.randint(1, k - room + 1)
    wishes = [first + rng.randint(0, room - 1 - others) for others in range(len(room_number))]
    rng.shuffle(wishes)
    return k, wishes


def a_full_hotel(rng: Random, k: int, room_number: Rooms) -> tuple[int, Rooms]:
    return a_crowded_stretch(rng, len(room_number), room_number)


def a_long_row_of_taken_rooms(rng: Random, k: int, room_number: Rooms) -> tuple[int, Rooms]:
    """The second half of the guests ask for the same rooms as the first."""
    half = (len(room_number) + 1) // 2
    return k, [guest % half + 1 for guest in range(len(room_number))]


def solution(k: int, room_number: Rooms) -> Rooms:
    """Each taken room points to a later one to try, and every search shortens its own way."""
    try_next: dict[int, int] = {}
    given = []
    for room in room_number:
        passed = []
        while room in try_next:
            passed.append(room)
            room = try_next[room]
        given.append(room)
        for taken in [*passed, room]:
            try_next[taken] = room + 1
    return given
