"""스도쿠"""

from random import Random

from submitkit.catalogue import X

DIGITS = range(1, 10)
# The row, the column and the box of each cell, numbered from 0 to 26.
UNITS = [(at // 9, 9 + at % 9, 18 + at // 27 * 3 + at % 9 // 3) for at in range(81)]
# The statement allows only what a plain backtracking program solves quickly, and gives its time.
# These counts of digits tried stand for that, and boards are made well within it.
EASY, HARD, MOST_STEPS = 3000, 200_000, 2_000_000


def describe(x: X) -> None:
    rows = x.grid(9, 9, range(10))
    x.build(a_puzzle, few_clues, blank_rows_and_columns, always=True)
    assert filled([digit for row in rows for digit in row], MOST_STEPS)[0], (
        "the board must be solvable, and no harder than the statement allows"
    )


def filled(clues: list[int], most_steps: int) -> tuple[list[int], int]:
    """Backtrack in reading order. Return the full board, or [] on failure, and the steps taken."""
    board, used, steps = clues[:], [0] * 27, 0
    for at, clue in enumerate(clues):
        for unit in UNITS[at] if clue else ():
            if used[unit] >> clue & 1:
                return [], 0
            used[unit] |= 1 << clue
    blanks = [at for at, clue in enumerate(clues) if not clue]

    def fill_from(index: int) -> bool:
        nonlocal steps
        if index == len(blanks):
            return True
        row, column, box = UNITS[blanks[index]]
        before = used[row], used[column], used[box]
        free = 0b1111111110 & ~(before[0] | before[1] | before[2])
        while free and steps < most_steps:
            steps += 1
            bit = free & -free
            free ^= bit
            used[row], used[column], used[box] = before[0] | bit, before[1] | bit, before[2] | bit
            if fill_from(index + 1):
                board[blanks[index]] = bit.bit_length() - 1
                return True
        used[row], used[column], used[box] = before
        return False

    return board if fill_from(0) else [], steps


def full_board(rng: Random) -> list[int]:
    """The boxes on a diagonal share no line, so any digits in them can be completed."""
    clues = [0] * 81
    for box in 18, 22, 26:
        cells = [at for at in range(81) if box in UNITS[at]]
        for at, digit in zip(cells, rng.sample(DIGITS, 9)):
            clues[at] = digit
    return filled(clues, MOST_STEPS)[0]


def blanked(rng: Random, count: int) -> list[int]:
    board = full_board(rng)
    for at in rng.sample(range(81), count):
        board[at] = 0
    return board


def easy(board: list[int], blanks: list[int]) -> list[object]:
    """Blank these cells, or fewer of them if the board would be hard."""
    while True:
        clues = [0 if at in blanks else digit for at, digit in enumerate(board)]
        if filled(clues, EASY)[0]:
            return as_rows(clues)
        blanks = blanks[:-3]


def as_rows(board: list[int]) -> list[object]:
    return [board[at : at + 9] for at in range(0, 81, 9)]


def a_puzzle(rng: Random, text: str) -> list[object]:
    """Some cells of a full board are blank. The highest input stands for a hard board."""
    if set(text.split()) != {"9"}:
        return easy(full_board(rng), rng.sample(range(81), rng.randint(1, 55)))
    # The input has no size, so this is how only a worst case comes to be slow.
    boards = [blanked(rng, 59) for _ in range(60)]
    tried = [(filled(clues, HARD), clues) for clues in boards]
    return as_rows(max(((steps, clues) for (full, steps), clues in tried if full))[1])


def few_clues(rng: Random, text: str) -> list[object]:
    """There are many answers, of which only one may be printed. The board may be empty."""
    return easy(full_board(rng), rng.sample(range(81), 81 - rng.randint(0, 25)))


def blank_rows_and_columns(rng: Random, text: str) -> list[object]:
    """Whole lines are blank, so the boxes must decide."""
    lines = set(rng.sample(range(18), rng.randint(2, 8)))
    return easy(full_board(rng), [at for at in range(81) if lines.intersection(UNITS[at])])


def accept(text: str, output: str, expected: str | None) -> bool:
    rows = [line.split() for line in output.strip().splitlines()]
    if [len(row) for row in rows] != [9] * 9:
        return False
    cells = output.split()
    keeps_clues = all(clue in ("0", cell) for clue, cell in zip(text.split(), cells))
    placed = {(unit, cell) for units, cell in zip(UNITS, cells) for unit in units}
    return keeps_clues and placed == {(unit, str(digit)) for unit in range(27) for digit in DIGITS}


def solution(stdin: str) -> str:
    """Backtracking, with a bit set of the digits in each row, column and box."""
    board, _ = filled(list(map(int, stdin.split())), MOST_STEPS)
    return "\n".join(" ".join(map(str, board[at : at + 9])) for at in range(0, 81, 9))
