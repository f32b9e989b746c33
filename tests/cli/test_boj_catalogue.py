"""BOJ's problems in the catalogue, from outside. The pages and their examples are made up."""

import pytest
from pages import boj

EXAMPLE = "3 2\n2\n2 3 7\n1 2 4\n", "INF\n0\n7\n"
CHECKER = "tests/checkers/boj1753.py"
SHORTEST_PATHS = """
import heapq, sys
n, m, start, *numbers = map(int, sys.stdin.read().split())
leaving = [{} for _ in range(n + 1)]
for a, b, weight in zip(numbers[::3], numbers[1::3], numbers[2::3]):
    leaving[a][b] = min(weight, leaving[a].get(b, weight))
best, heap = {}, [(0, start)]
while heap:
    distance, a = heapq.heappop(heap)
    if a not in best:
        best[a] = distance
        for b, weight in leaving[a].items():
            heapq.heappush(heap, (distance + weight, b))
for a in range(1, n + 1):
    print(best.get(a, "INF"))
"""
KEEPS_THE_LAST_EDGE = SHORTEST_PATHS.replace("min(weight, leaving[a].get(b, weight))", "weight")
SELF_NUMBERS = """
generated = {n + sum(map(int, str(n))) for n in range(10_000)}
for n in range(1, 10_001):
    if n not in generated:
        print(n)
"""

pytestmark = pytest.mark.usefixtures("one_hash_seed")


def new(work, number, example):
    work.write("page.html", boj(example).replace('content="7"', f'content="{number}"'))
    ran = work.run("new", "page.html")
    assert ran.status == 0, ran.said
    return ran


def test_a_mistake_is_found_with_nothing_given(work):
    assert "the kit knows the answer" in new(work, 1753, EXAMPLE).said
    assert "BOJ = 1753" in work.read(CHECKER) and "heappop" not in work.read(CHECKER)
    work.write("solutions/boj1753.py", KEEPS_THE_LAST_EDGE)
    assert work.run("test").status == 1
    assert work.read("samples/boj1753/stress-1.in").splitlines()[0] == "2 2"
    work.write("solutions/boj1753.py", SHORTEST_PATHS)
    assert work.run("test").status == 0


def test_another_answer_on_the_page_keeps_the_catalogue_out(work):
    assert "it has another answer to example 1" in new(work, 1753, (EXAMPLE[0], "4\n0\n7\n")).said
    assert not work.files(CHECKER)


def test_competitive_companions_examples_are_enough(work, listener):
    tests = [dict(zip(("input", "output"), EXAMPLE))]
    listener.send(url="https://www.acmicpc.net/problem/1753", tests=tests)
    listener.send(url="https://judge.example/problem/1753", tests=tests)
    assert listener.end().count("the kit knows the answer") == 1
    assert work.files("tests/checkers/*") == [CHECKER]


def test_a_name_alone_only_offers_the_checker(work):
    assert "to use it: submitkit draft boj1753" in work.run("new", "boj1753").said
    assert not work.files(CHECKER)
    assert "the kit knows the answer" in work.run("draft").said
    work.write("solutions/boj1753.py", KEEPS_THE_LAST_EDGE)
    assert work.run("test").status == 1
    assert "takes its checker" not in work.run("new", "boj1753").said


def test_an_example_that_leaves_out_its_middle_blames_nobody_and_hides_nothing(work):
    new(work, 4673, ("", "1\n3\n | and so on |\n9993\n"))
    work.write("solutions/boj4673.py", SELF_NUMBERS)
    assert work.run("test").status == 0
    work.write("solutions/boj4673.py", SELF_NUMBERS.replace("if n not", "if n == 500 or n not"))
    assert work.run("test").status == 1
    assert work.run("copy").status == 1
