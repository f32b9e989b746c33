"""적록색약"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100)
    picture = x.grid(n, n, "RGB")
    x.build(a_chessboard, patches)


def a_chessboard(rng: Random, text: str) -> list[object]:
    """Each cell is a region, but to the colour-blind all are one."""
    n = int(text.split()[0])
    return [n, *(("RG" * n)[row % 2 :][:n] for row in range(n))]


def patches(rng: Random, text: str) -> list[object]:
    """Rectangles are painted over one another, so regions are large and bent."""
    n = int(text.split()[0])
    rows = [[rng.choice("RGB")] * n for _ in range(n)]
    for _ in range(2 * n):
        top, left, colour = rng.randrange(n), rng.randrange(n), rng.choice("RGB")
        width = min(n - left, rng.randint(1, n // 3 + 1))
        for row in rows[top : top + rng.randint(1, n // 3 + 1)]:
            row[left : left + width] = colour * width
    return [n, *map("".join, rows)]


def regions(rows: list[str]) -> int:
    unseen = {(r, c): colour for r, row in enumerate(rows) for c, colour in enumerate(row)}
    count = 0
    while unseen:
        start, colour = unseen.popitem()
        region = [start]
        for r, c in region:
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if unseen.get(near) == colour:
                    del unseen[near]
                    region.append(near)
        count += 1
    return count


def solution(stdin: str) -> str:
    """Flood fill, once as painted and once with green turned red."""
    rows = stdin.split()[1:]
    blind = [row.replace("G", "R") for row in rows]
    return f"{regions(rows)} {regions(blind)}"
