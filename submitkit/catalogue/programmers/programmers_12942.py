"""최적의 행렬 곱셈"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    width = 0
    for index in x.rows((3, 200)):
        # Each matrix is as high as the one before it is wide.
        if index == 0:
            x.int(1, 200)
        else:
            x.int(width, width)
        width = x.int(1, 200)


def solution(matrix_sizes: list[list[int]]) -> int:
    """For each run of matrices, try every place for its last multiplication."""
    count = len(matrix_sizes)
    sides = [height for height, _ in matrix_sizes] + [matrix_sizes[-1][1]]
    # A run goes from its start up to, but not including, its end.
    cost = [[0] * (count + 1) for _ in range(count)]
    for length in range(2, count + 1):
        for start in range(count - length + 1):
            end = start + length
            cost[start][end] = min(
                cost[start][cut] + cost[cut][end] + sides[start] * sides[cut] * sides[end]
                for cut in range(start + 1, end)
            )
    return cost[0][count]
