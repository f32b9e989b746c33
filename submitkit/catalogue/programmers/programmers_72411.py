"""메뉴 리뉴얼"""

from collections import Counter
from itertools import combinations
from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

Menu = tuple[list[str], list[int]]


def describe(x: X) -> None:
    orders = [x.word((2, 10), ascii_uppercase, distinct=True) for _ in x.rows((2, 20))]
    course = x.ints((1, 9), 2, 10, distinct=True, order="rising")
    x.build(two_guests_who_share_a_course, a_short_menu, always=True)
    assert any(len(set(a) & set(b)) >= course[0] for a, b in combinations(orders, 2)), (
        "at least one course must be possible"
    )


def two_guests_who_share_a_course(rng: Random, orders: list[str], course: list[int]) -> Menu:
    shared = rng.sample(ascii_uppercase, course[0])
    for guest in rng.sample(range(len(orders)), 2):
        others = [dish for dish in orders[guest] if dish not in shared]
        length = max(len(orders[guest]), len(shared))
        orders[guest] = "".join(rng.sample((shared + others)[:length], length))
    return orders, course


def a_short_menu(rng: Random, orders: list[str], course: list[int]) -> Menu:
    dishes = rng.sample(ascii_uppercase, max(map(len, orders)) + rng.randint(0, 2))
    orders = ["".join(rng.sample(dishes, len(order))) for order in orders]
    most_shared = max(len(set(a) & set(b)) for a, b in combinations(orders, 2))
    if most_shared < 2:
        return two_guests_who_share_a_course(rng, orders, course)
    return orders, sorted({rng.randint(2, most_shared), *course})


def solution(orders: list[str], course: list[int]) -> list[str]:
    """For each size, count the combinations within each order and keep the commonest."""
    menus = []
    for size in course:
        counts = Counter(menu for order in orders for menu in combinations(sorted(order), size))
        most = max(counts.values(), default=0)
        if most >= 2:
            menus += ["".join(menu) for menu, count in counts.items() if count == most]
    return sorted(menus)
