"""당구 연습"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    m, n = x.size(3, 1000), x.size(3, 1000)
    start = x.int(1, m - 1), x.int(1, n - 1)
    for _ in x.rows((2, 1000)):
        ball = x.int(1, m - 1), x.int(1, n - 1)
        assert ball != start, "no ball may lie at (startX, startY)"


def solution(m: int, n: int, startX: int, startY: int, balls: list[list[int]]) -> list[int]:
    """A shot off a wall is as long as the straight line to the ball's mirror image in it."""
    squares = []
    for a, b in balls:
        images = []
        # A wall is of no use if the ball lies straight in the way to it.
        if b != startY or a > startX:
            images.append((-a, b))
        if b != startY or a < startX:
            images.append((2 * m - a, b))
        if a != startX or b > startY:
            images.append((a, -b))
        if a != startX or b < startY:
            images.append((a, 2 * n - b))
        squares.append(min((x - startX) ** 2 + (y - startY) ** 2 for x, y in images))
    return squares
