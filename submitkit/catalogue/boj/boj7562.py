"""나이트의 이동"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The number of test cases is not stated, so all of them together are three full boards.
    cases = x.size(1, 50)
    for _ in x.rows(cases):
        side = x.size(4, 300, total=900)
        x.line()
        start = x.ints(2, 0, side - 1)
        x.line()
        goal = x.ints(2, 0, side - 1)
    x.build(opposite_corners, close_to_a_corner)


def opposite_corners(rng: Random, text: str) -> list[object]:
    cases, *numbers = map(int, text.split())
    lines: list[object] = [cases]
    for side in numbers[::5]:
        start = rng.choices([0, side - 1], k=2)
        lines += [side, start, [side - 1 - one for one in start]]
    return lines


def close_to_a_corner(rng: Random, text: str) -> list[object]:
    """The rim of the board is in the way of the shortest route."""
    cases, *numbers = map(int, text.split())
    lines: list[object] = [cases]
    for side in numbers[::5]:
        corner = rng.choices([0, side - 1], k=2)
        squares = [corner, [abs(one - rng.randint(0, 3)) for one in corner]]
        rng.shuffle(squares)
        lines += [side, *squares]
    return lines


def fewest_moves(side: int, row: int, column: int, goal_row: int, goal_column: int) -> int:
    width = side + 2  # Two spare columns keep a jump from wrapping round.
    jumps = [i * width + j for i in range(-2, 3) for j in range(-2, 3) if abs(i * j) == 2]
    unseen = {i * width + j for i in range(side) for j in range(side)}
    front, moves = {row * width + column}, 0
    while goal_row * width + goal_column not in front:
        unseen -= front
        front = {square + jump for square in front for jump in jumps} & unseen
        moves += 1
    return moves


def solution(stdin: str) -> str:
    """Breadth-first search."""
    _, *numbers = map(int, stdin.split())
    return "\n".join(str(fewest_moves(*numbers[i : i + 5])) for i in range(0, len(numbers), 5))
