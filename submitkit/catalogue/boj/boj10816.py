"""숫자 카드 2"""

from collections import Counter
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 500_000)
    x.line()
    cards = x.ints(n, -10_000_000, 10_000_000)
    x.line()
    m = x.size(1, 500_000)
    x.line()
    queries = x.ints(m, -10_000_000, 10_000_000)
    x.build(queries_that_hit, few_different_cards)


def asked_about(rng: Random, cards: list[int], count: int) -> list[object]:
    """Most queries name a card, and the others its neighbour or its negative."""
    near = [max(-10_000_000, card - 1) for card in cards[::4]]
    near += [min(10_000_000, card + 1) for card in cards[::5]]
    near += [-card for card in cards[::6]]
    return [len(cards), cards, count, rng.choices(cards + near, k=count)]


def queries_that_hit(rng: Random, text: str) -> list[object]:
    """The queries are among the cards, or close to them."""
    _, cards, m, _ = text.splitlines()
    return asked_about(rng, list(map(int, cards.split())), int(m))


def few_different_cards(rng: Random, text: str) -> list[object]:
    """Each number is on many cards and is asked for often."""
    n, cards, m, _ = text.splitlines()
    numbers = list(map(int, cards.split()[:3]))
    return asked_about(rng, rng.choices(numbers, k=int(n)), int(m))


def solution(stdin: str) -> str:
    """Count the cards in a hash table."""
    n, *numbers = map(int, stdin.split())
    counts = Counter(numbers[:n])
    return " ".join(str(counts.get(query, 0)) for query in numbers[n + 1 :])
