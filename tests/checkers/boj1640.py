"""BOJ 1640 by brute force: try every set of rows and columns."""

MAX_SIZE = 5


def describe(x):
    """Even sides too: the judge has none, but the solution claims them."""
    n, m = x.size(1, 999), x.size(1, 999)
    x.grid(n, m, "01")


def slow(text):
    rows = [[int(cell) for cell in row] for row in text.split()[2:]]
    n, m = len(rows), len(rows[0])

    def is_even(plan):
        def cell(i, j):
            return rows[i][j] ^ (plan >> i & 1) ^ (plan >> n + j & 1)

        return all(sum(cell(i, j) for j in range(m)) % 2 == 0 for i in range(n)) and all(
            sum(cell(i, j) for i in range(n)) % 2 == 0 for j in range(m)
        )

    return min((bin(plan).count("1") for plan in range(1 << n + m) if is_even(plan)), default=-1)
