"""n + 1 카드게임"""

from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    n = x.size(6, 996, where=lambda n: n % 6 == 0, length_of=2)
    x.int(0, n)
    x.ints(n, 1, n, distinct=True)
    x.build(scarce_coins)


def scarce_coins(rng: Random, coin: int, cards: list[int]) -> tuple[int, list[int]]:
    return rng.randint(len(cards) // 6, len(cards) // 2), rng.sample(cards, len(cards))


def solution(coin: int, cards: list[int]) -> int:
    """A card need not be paid for until it is played, so each round takes the cheapest pair."""
    n = len(cards)
    hand = set(cards[: n // 3])
    prices = [0 for card in hand if card <= n // 2 and n + 1 - card in hand]
    drawn = set()
    rounds = 1
    for start in range(n // 3, n, 2):
        for card in cards[start : start + 2]:
            if n + 1 - card in hand:
                heappush(prices, 1)
            elif n + 1 - card in drawn:
                heappush(prices, 2)
            drawn.add(card)
        if not prices or prices[0] > coin:
            break
        coin -= heappop(prices)
        rounds += 1
    return rounds
