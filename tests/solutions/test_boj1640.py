import contextlib
import io
import itertools
import random
from unittest.mock import patch

import pytest
from workspace import load, run_solution

main = load("solutions/boj1640.py")["main"]
checker = load("tests/checkers/boj1640.py")
slow = checker["slow"]


def as_text(rows):
    return f"{len(rows)} {len(rows[0])}\n" + "".join(row + "\n" for row in rows)


def solve(rows):
    stdin = io.TextIOWrapper(io.BytesIO(as_text(rows).encode()))
    with patch("sys.stdin", stdin), contextlib.redirect_stdout(io.StringIO()) as out:
        main()
    return int(out.getvalue())


def small_boards():
    for n, m in itertools.product(range(1, 8), repeat=2):
        if n * m <= 9:
            for cells in itertools.product("01", repeat=n * m):
                yield ["".join(cells[i * m : (i + 1) * m]) for i in range(n)]


def disagreement(solution):
    return next((rows for rows in small_boards() if solution(rows) != slow(as_text(rows))), None)


def odd_lines(rows):
    return [sum(line.count("1") % 2 for line in lines) for lines in (rows, zip(*rows))]


def one_plan_only(rows):
    r, c = odd_lines(rows)
    return r + (len(rows[0]) - c if r % 2 else c)


def columns_ignore_row_flips(rows):
    k = sum(odd_lines(rows))
    return min(k, len(rows) + len(rows[0]) - k)


def odd_sides_formula(rows):
    return min(one_plan_only(rows), len(rows) + len(rows[0]) - one_plan_only(rows))


def test_every_small_board():
    assert disagreement(solve) is None


@pytest.mark.parametrize("mistake", [one_plan_only, columns_ignore_row_flips])
def test_small_boards_catch_a_known_mistake_on_odd_sides(mistake):
    def on_odd_sides(rows):
        return (mistake if len(rows) * len(rows[0]) % 2 else solve)(rows)

    assert disagreement(on_odd_sides)


def test_small_boards_catch_the_formula_on_even_sides():
    rows = disagreement(odd_sides_formula)
    assert len(rows) * len(rows[0]) % 2 == 0


@pytest.mark.parametrize(("row", "answer"), [("11110", 2), ("111", 1), ("110", 2)])
def test_boards_that_break_published_solutions(row, answer):
    assert solve([row]) == slow(as_text([row])) == answer


@pytest.mark.parametrize(("n", "m"), [(999, 999), (1, 999), (999, 3), (3, 2001)])
def test_planted_flips_are_undone(n, m):
    rng = random.Random(n + m)
    masks = [rng.getrandbits(m - 1) for _ in range(n - 1)]
    masks = [mask << 1 | mask.bit_count() % 2 for mask in masks]
    masks.append([0, *itertools.accumulate(masks, int.__xor__)][-1])
    rows, columns = rng.getrandbits(n), rng.getrandbits(m)
    flipped = [mask ^ columns ^ (rows >> i & 1) * ((1 << m) - 1) for i, mask in enumerate(masks)]
    planted = rows.bit_count() + columns.bit_count()
    assert solve([f"{mask:0{m}b}" for mask in flipped]) == min(planted, n + m - planted)


@pytest.mark.parametrize(("n", "m"), [(999, 999), (1000, 999), (501, 7)])
def test_transposing_or_reordering_changes_nothing(n, m):
    rng = random.Random(n)
    rows = [f"{rng.getrandbits(m):0{m}b}" for _ in range(n)]
    assert solve(rows) == solve(["".join(c) for c in zip(*rows)]) == solve(rng.sample(rows, n))


@pytest.mark.parametrize("text", ["3 3\r\n111\r\n011\r\n001", "\ufeff3 3 \n111 \n011\n001\n\n"])
def test_untidy_input(text):
    assert run_solution("boj1640", text).stdout == b"2\n"


@pytest.mark.parametrize(
    "text", ["", "1", "3 3\n111\n011", "2 2\n111\n0", "1 3\n121", "1 1\n\x11", "a b\n1", "0 0"]
)
def test_malformed_input_gets_one_line_and_no_answer(text):
    done = run_solution("boj1640", text)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (1, b"", 1)
