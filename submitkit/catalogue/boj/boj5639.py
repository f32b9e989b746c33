"""이진 검색 트리"""

from collections.abc import Callable
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The tree is taken to have at least one node.
    keys = [x.int(1, 999_999, distinct=True) for _ in x.rows((1, 10_000))]
    x.build(a_random_tree, a_left_chain, a_right_chain, a_zigzag, a_balanced_tree, always=True)
    assert is_preorder(keys), "the keys must be the preorder of a binary search tree"


def is_preorder(keys: list[int]) -> bool:
    """Once the walk has gone to the right of a key, no smaller key may come."""
    stack: list[int] = []
    floor = 0
    for key in keys:
        if key < floor:
            return False
        while stack and stack[-1] < key:
            floor = stack.pop()
        stack.append(key)
    return True


def preorder(text: str, root_of: Callable[[int, int], int]) -> list[int]:
    """Arrange the keys as a tree, where `root_of` picks a root from the first to the last rank."""
    keys = sorted(map(int, text.split()))
    order, stack = [], [(0, len(keys) - 1)]
    while stack:
        first, last = stack.pop()
        if first <= last:
            root = root_of(first, last)
            order.append(keys[root])
            stack += [(root + 1, last), (first, root - 1)]
    return order


def a_random_tree(rng: Random, text: str) -> list[int]:
    return preorder(text, rng.randint)


def a_left_chain(rng: Random, text: str) -> list[int]:
    return preorder(text, max)


def a_right_chain(rng: Random, text: str) -> list[int]:
    return preorder(text, min)


def a_zigzag(rng: Random, text: str) -> list[int]:
    return preorder(text, lambda first, last: first if (last - first) % 2 else last)


def a_balanced_tree(rng: Random, text: str) -> list[int]:
    return preorder(text, lambda first, last: (first + last) // 2)


def solution(stdin: str) -> str:
    """Keep the path from the root, and leave a node once a key is too large for its subtree."""
    path: list[tuple[int, int]] = []  # Each key has the bound on the keys of its subtree.
    order = []
    for key in map(int, stdin.split()):
        while path and path[-1][1] < key:
            order.append(path.pop()[0])
        parent, bound = path[-1] if path else (0, 10**6)
        path.append((key, parent if key < parent else bound))
    order += [key for key, _ in reversed(path)]
    return "\n".join(map(str, order))
