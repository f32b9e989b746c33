"""그림 확대"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    picture = x.grid((1, 20), (1, 20), ".x")
    k = x.size(1, 10)


def solution(picture: list[str], k: int) -> list[str]:
    wide = ["".join(pixel * k for pixel in row) for row in picture]
    return [row for row in wide for _ in range(k)]
