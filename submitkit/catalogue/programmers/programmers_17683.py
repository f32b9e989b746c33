"""[3차] 방금그곡"""

import re
from itertools import cycle, islice
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 14
NOTES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
LAST_MINUTE = 24 * 60 - 1

Arguments = tuple[str, list[str]]


def describe(x: X) -> None:
    tunes = [x.word((1, 2 * 1439), "ABCDEFG#")]
    for _ in x.rows((1, 100)):
        with x.string(","):
            # The statement does not say how a song of no minutes, or an end at 00:00, is read.
            start = x.clock(0, LAST_MINUTE - 1)
            x.clock(start + 1, LAST_MINUTE)
            x.text(r"[ -+\--~]{1,64}")  # These are the printable characters but for the comma.
            tunes.append(x.word((1, 2 * 1439), "ABCDEFG#"))
    x.build(
        songs_with_any_notes, songs_that_sound_alike, a_melody_that_fills_a_broadcast, always=True
    )
    assert all(re.fullmatch("([CDFGA]#?|[EB]){1,1439}", tune) for tune in tunes), (
        "a melody must have 1 to 1439 notes, with # only after C, D, F, G or A"
    )


def songs_with_any_notes(rng: Random, m: str, musicinfos: list[str]) -> Arguments:
    return composed(rng, NOTES, (len(m) + 1) // 2, musicinfos)


def songs_that_sound_alike(rng: Random, m: str, musicinfos: list[str]) -> Arguments:
    """They share a few notes, and play for about as long as the melody, so that there are ties."""
    length = (len(m) + 1) // 2
    songs = []
    for info in musicinfos:
        played = min(LAST_MINUTE, max(1, length + rng.randint(-1, 4)))
        start = rng.randint(0, LAST_MINUTE - played)
        songs.append(",".join([clock(start), clock(start + played), *info.split(",")[2:]]))
    lowest = rng.randrange(len(NOTES) - 1)
    return composed(rng, NOTES[lowest : lowest + rng.randint(2, 3)], length, songs)


def a_melody_that_fills_a_broadcast(rng: Random, m: str, musicinfos: list[str]) -> Arguments:
    """The last song plays it once, to its very last minute."""
    length = (len(m) + 1) // 2
    notes = rng.choices(NOTES, k=length)
    _, songs = composed(rng, NOTES, length, musicinfos)
    start, title = rng.randint(0, LAST_MINUTE - length), songs[-1].split(",")[2]
    songs[-1] = ",".join([clock(start), clock(start + length), title, "".join(notes)])
    return "".join(notes), songs


def composed(rng: Random, notes: list[str], length: int, musicinfos: list[str]) -> Arguments:
    """The melody mostly comes from a score. It may wrap round, or lack its last sharp."""
    heads, texts = zip(*(info.rsplit(",", 1) for info in musicinfos))
    scores = [rng.choices(notes, k=(len(text) + 1) // 2) for text in texts]
    source = rng.choice([*scores, rng.choices(notes, k=length)])
    start = rng.choice([0, rng.randrange(len(source))])
    m = "".join(islice(cycle(source), start, start + rng.randint(1, length)))
    songs = [head + "," + "".join(score) for head, score in zip(heads, scores)]
    return rng.choice([m, m.rstrip("#")]), songs


def clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def solution(m: str, musicinfos: list[str]) -> str:
    """With a space after every note, C cannot be taken for the start of C#."""
    melody = " ".join(notes_of(m)) + " "
    found, longest = "(None)", 0
    for info in musicinfos:
        start, end, title, score = info.split(",")
        played = minutes(end) - minutes(start)
        heard = " ".join(islice(cycle(notes_of(score)), played)) + " "
        if played > longest and melody in heard:
            found, longest = title, played
    return found


def minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def notes_of(tune: str) -> list[str]:
    return re.findall(".#?", tune)
