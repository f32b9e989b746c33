"""바탕화면 정리"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 15


def describe(x: X) -> None:
    x.grid((1, 50), (1, 50), ".#", once="#")
    x.build(a_few_files, one_file_in_the_last_corner)


def a_few_files(rng: Random, wallpaper: list[str]) -> list[str]:
    rows = [["."] * len(row) for row in wallpaper]
    for _ in range(rng.randint(1, 4)):
        rng.choice(rows)[rng.randrange(len(rows[0]))] = "#"
    return ["".join(row) for row in rows]


def one_file_in_the_last_corner(rng: Random, wallpaper: list[str]) -> list[str]:
    blank = "." * len(wallpaper[0])
    return [blank] * (len(wallpaper) - 1) + [blank[1:] + "#"]


def solution(wallpaper: list[str]) -> list[int]:
    rows = [index for index, row in enumerate(wallpaper) if "#" in row]
    columns = [index for index, column in enumerate(zip(*wallpaper)) if "#" in column]
    return [rows[0], columns[0], rows[-1] + 1, columns[-1] + 1]
