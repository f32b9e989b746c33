"""베스트앨범"""

from collections import Counter
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 15

Songs = tuple[list[str], list[int]]


def describe(x: X) -> None:
    # The statement gives no bound on the names or on the plays.
    genres = x.words((1, 10_000), (1, 10), ascii_lowercase)
    plays = x.ints(len(genres), 1, 10_000)
    x.build(shared_genres, songs_with_equal_plays, always=True)
    totals = plays_by_genre(genres, plays)
    assert len(set(totals.values())) == len(totals) < 100, (
        "there must be fewer than 100 genres, each with a different total of plays"
    )


def shared_genres(rng: Random, genres: list[str], plays: list[int]) -> Songs:
    names = genres[: min(99, rng.randint(1, len(genres)))]
    return rng.choices(names, k=len(genres)), plays


def songs_with_equal_plays(rng: Random, genres: list[str], plays: list[int]) -> Songs:
    return rng.choices(genres[:3], k=len(genres)), rng.choices(plays[:3], k=len(plays))


def plays_by_genre(genres: list[str], plays: list[int]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for genre, count in zip(genres, plays):
        totals[genre] += count
    return totals


def solution(genres: list[str], plays: list[int]) -> list[int]:
    """The sort is stable, so of two songs with equal plays the lower number comes first."""
    songs = sorted(range(len(plays)), key=lambda song: -plays[song])
    album = []
    for genre, _ in plays_by_genre(genres, plays).most_common():
        album += [song for song in songs if genres[song] == genre][:2]
    return album
