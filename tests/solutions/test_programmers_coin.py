import copy
import itertools
import random
from collections import Counter

import pytest
from workspace import load, run_solution

solution = load("solutions/programmers_coin.py")["solution"]
checker = load("tests/checkers/programmers_coin.py")


def flip(board, rows, columns):
    return [[coin ^ r ^ c for coin, c in zip(row, columns)] for row, r in zip(board, rows)]


def small_cases():
    """Every target of up to 10 coins, answered by enumerating all sets of rows and columns."""
    rng = random.Random(1)
    for n, m in itertools.product(range(1, 7), repeat=2):
        if n * m <= 10:
            beginning = checker["board"](rng, n, m)
            plans = sorted(itertools.product((0, 1), repeat=n + m), key=sum, reverse=True)
            cheapest = {str(flip(beginning, plan[:n], plan[n:])): sum(plan) for plan in plans}
            for coins in itertools.product((0, 1), repeat=n * m):
                target = [list(coins[i * m : (i + 1) * m]) for i in range(n)]
                yield beginning, target, cheapest.get(str(target), -1)


def is_right(function):
    return all(function(beginning, target) == best for beginning, target, best in small_cases())


def never_flips_the_first_row(beginning, target):
    if solution(beginning, target) < 0:
        return -1
    columns = [a ^ b for a, b in zip(beginning[0], target[0])]
    return sum(columns) + sum(a[0] ^ b[0] ^ columns[0] for a, b in zip(beginning, target))


def keeps_the_best_in_a_global(beginning, target, found=[]):  # noqa: B006
    if (moves := solution(beginning, target)) < 0:
        return -1
    found.append(moves)
    return min(found)


@pytest.mark.parametrize("function", [solution, checker["slow"]])
def test_every_small_board(function):
    assert is_right(function)


@pytest.mark.parametrize("mistake", [never_flips_the_first_row, keeps_the_best_in_a_global])
def test_small_boards_catch_a_known_mistake(mistake):
    assert not is_right(mistake)


def test_a_board_that_breaks_a_published_solution():
    assert solution([[0] * 6], [[0, 1, 1, 1, 1, 0]]) == 3


@pytest.mark.parametrize(("n", "m"), [(10, 10), (2, 10), (10, 3), (40, 70)])
def test_full_size_properties(n, m):
    rng = random.Random(n * m)
    for _ in range(50):
        beginning, (plan,) = checker["board"](rng, n, m), checker["board"](rng, 1, n + m)
        target = flip(beginning, plan[:n], plan[n:])
        before, best = copy.deepcopy((beginning, target)), min(sum(plan), n + m - sum(plan))
        assert solution(beginning, target) == best
        assert (beginning, target) == before
        assert solution(*([*map(list, zip(*board))] for board in before)) == best
        order = rng.sample(range(n), n)
        assert solution(*([board[i] for i in order] for board in before)) == best
        target[rng.randrange(n)][rng.randrange(m)] ^= 1
        assert solution(beginning, target) == -1


def test_the_generator_mixes_reachable_and_unreachable_targets():
    rng = random.Random(1)
    cases = (checker["generate"](rng, 5) for _ in range(900))
    reachable = Counter(solution(a, b) >= 0 for a, b in cases if len(a) > 2 < len(a[0]))
    assert min(reachable[True], reachable[False]) > reachable.total() / 5


def test_as_a_script_it_reads_json_lines():
    assert run_solution("programmers_coin", "\ufeff[[0,0]]\r\n[[1,1]]\r\n").stdout == b"1\n"


@pytest.mark.parametrize(
    "text", ["", "[[0]", "[[0]]\n[[0,1]]", "[[0]]\n[[0],[1]]", "[[2]]\n[[0]]", "1\n2", "[]\n[]"]
)
def test_malformed_input_gets_one_line_and_no_answer(text):
    done = run_solution("programmers_coin", text)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (1, b"", 1)
