"""쿼드트리"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 16


def describe(x: X) -> None:
    n = x.size(1, 64, where=lambda n: n & (n - 1) == 0)
    image = x.grid(n, n, "01")
    x.build(blocks_of_many_sizes, one_odd_dot, four_equal_quarters, a_checkerboard)


def blocks(rng: Random, side: int) -> list[str]:
    if side == 1 or rng.random() < 0.3:
        return [rng.choice("01") * side] * side
    return in_quarters(*(blocks(rng, side // 2) for _ in range(4)))


def in_quarters(a: list[str], b: list[str], c: list[str], d: list[str]) -> list[str]:
    return [left + right for left, right in zip(a + c, b + d)]


def blocks_of_many_sizes(rng: Random, text: str) -> list[object]:
    half = max(1, int(text.split()[0]) // 2)
    return [2 * half, *in_quarters(*(blocks(rng, half) for _ in range(4)))]


def one_odd_dot(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    usual, odd = rng.sample("01", 2)
    image = [[usual] * n for _ in range(n)]
    image[rng.randrange(n)][rng.randrange(n)] = odd
    return [n, *map("".join, image)]


def four_equal_quarters(rng: Random, text: str) -> list[object]:
    """Equal quarters merge only if they are of one colour."""
    half = max(1, int(text.split()[0]) // 2)
    quarter = blocks(rng, half)
    return [2 * half, *in_quarters(quarter, quarter, quarter, quarter)]


def a_checkerboard(rng: Random, text: str) -> list[object]:
    """Nothing merges, so the answer is as long as it can be."""
    n = int(text.split()[0])
    return [n, *("".join(str((r + c) % 2) for c in range(n)) for r in range(n))]


def solution(stdin: str) -> str:
    """Divide and conquer."""
    n, *image = stdin.split()

    def compressed(top: int, left: int, side: int) -> str:
        if side == 1:
            return image[top][left]
        half = side // 2
        parts = "".join(compressed(top + r, left + c, half) for r in (0, half) for c in (0, half))
        return parts[0] if parts in ("0000", "1111") else f"({parts})"

    return compressed(0, 0, int(n))
