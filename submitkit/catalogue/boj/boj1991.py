"""트리 순회"""

from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 26)
    # The order of the lines is left open. Here, as in the example, a parent's line comes first.
    waiting, unused = ["A"], list(ascii_uppercase[1:n])
    for _ in x.rows(n):
        node = x.pick(waiting)
        waiting.remove(node)
        for is_right in False, True:
            is_needed = is_right and unused and not waiting
            child = x.pick(unused if is_needed else [".", *unused])
            if child != ".":
                unused.remove(child)
                waiting.append(child)
    x.build(a_sparse_tree, a_chain)


def grown(rng: Random, text: str, is_chain: bool) -> list[object]:
    n = int(text.split()[0])
    rows = [["A", ".", "."]]
    for node in rng.sample(ascii_uppercase[1:n], n - 1):
        parents = rows[-1:] if is_chain else rows
        parent, side = rng.choice([(row, i) for row in parents for i in (1, 2) if row[i] == "."])
        parent[side] = node
        rows.append([node, ".", "."])
    return [n, *rows]


def a_sparse_tree(rng: Random, text: str) -> list[object]:
    """Each node takes any free place, so many have one child."""
    return grown(rng, text, False)


def a_chain(rng: Random, text: str) -> list[object]:
    """The tree is as deep as can be."""
    return grown(rng, text, True)


def solution(stdin: str) -> str:
    """One recursive walk, which notes each node before, between and after its children."""
    words = stdin.split()[1:]
    children = dict(zip(words[::3], zip(words[1::3], words[2::3])))
    before, between, after = [], [], []

    def walk(node: str) -> None:
        if node != ".":
            left, right = children[node]
            before.append(node)
            walk(left)
            between.append(node)
            walk(right)
            after.append(node)

    walk("A")
    return "\n".join(map("".join, (before, between, after)))
