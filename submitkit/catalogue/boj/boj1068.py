"""트리"""

from collections.abc import Callable
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 50)
    x.line()
    parents = x.ints(n, -1, n - 1)
    x.line()
    removed = x.int(0, n - 1)
    x.build(a_random_tree, a_binary_tree, a_deep_tree, a_path, a_star, always=True)
    assert parents.count(-1) == 1 and len(reached_from_root(parents)) == n, (
        "the parents must form one tree with one root"
    )


def tree(rng: Random, text: str, parent_of: Callable[[int], int]) -> list[object]:
    """Write a tree whose nodes, the root too, are numbered at random."""
    n, *parents, removed = map(int, text.split())
    names = rng.sample(range(n), n)
    for node, name in enumerate(names):
        parents[name] = names[parent_of(node)] if node else -1
    return [n, parents, removed]


def a_random_tree(rng: Random, text: str) -> list[object]:
    """Each node hangs from any earlier one."""
    return tree(rng, text, rng.randrange)


def a_binary_tree(rng: Random, text: str) -> list[object]:
    """Nearly every node has a sibling."""
    return tree(rng, text, lambda node: (node - 1) // 2)


def a_deep_tree(rng: Random, text: str) -> list[object]:
    """A long trunk has short branches."""
    return tree(rng, text, lambda node: max(0, node - rng.randint(1, 3)))


def a_path(rng: Random, text: str) -> list[object]:
    """The parent of the removed node becomes a leaf."""
    return tree(rng, text, lambda node: node - 1)


def a_star(rng: Random, text: str) -> list[object]:
    """All but the root are leaves."""
    return tree(rng, text, lambda node: 0)


def reached_from_root(parents: list[int], removed: int | None = None) -> list[int]:
    found = [-1]
    for above in found:
        found += [
            node for node, parent in enumerate(parents) if parent == above and node != removed
        ]
    return found[1:]


def solution(stdin: str) -> str:
    """Walk down from the root, and count the nodes that are parents of none that is left."""
    _, *parents, removed = map(int, stdin.split())
    left = reached_from_root(parents, removed)
    return str(len(set(left) - {parents[node] for node in left}))
