"""표현 가능한 이진트리"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((1, 10_000), 1, 10**15)
    x.build(real_trees, trees_with_one_digit_changed)


def real_trees(rng: Random, numbers: list[int]) -> list[int]:
    # No tree within the bound has a node beyond its last 48 places.
    return [int(random_tree(rng, rng.randint(1, 6))[-48:], 2) for _ in numbers]


def trees_with_one_digit_changed(rng: Random, numbers: list[int]) -> list[int]:
    trees = real_trees(rng, numbers)
    return [max(1, tree ^ (1 << rng.randint(0, tree.bit_length()))) for tree in trees]


def random_tree(rng: Random, height: int) -> str:
    if height == 1:
        return "1"
    dummies: str = "0" * (2 ** (height - 1) - 1)
    left, right = (random_tree(rng, height - 1) if rng.randrange(4) else dummies for _ in range(2))
    return left + "1" + right


def solution(numbers: list[int]) -> list[int]:
    return [int(is_tree(padded(number))) for number in numbers]


def padded(number: int) -> str:
    """The binary digits, with zeros in front until they fill a perfect tree."""
    nodes = 1
    while nodes < number.bit_length():
        nodes = 2 * nodes + 1
    return f"{number:b}".zfill(nodes)


def is_tree(bits: str) -> bool:
    """The root is in the middle, and a dummy has only dummies below it."""
    if "1" not in bits:
        return True
    root = len(bits) // 2
    return bits[root] == "1" and is_tree(bits[:root]) and is_tree(bits[root + 1 :])
