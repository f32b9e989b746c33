"""[PCCE 기출문제] 9번 / 지폐 접기"""

from random import Random

from submitkit.catalogue import X

Sides = list[int]


def describe(x: X) -> None:
    x.ints(2, 10, 100)
    x.ints(2, 10, 2000)
    x.build(a_tight_fit)


def a_tight_fit(rng: Random, wallet: Sides, bill: Sides) -> tuple[Sides, Sides]:
    """After some folds, each side is as long as one of the wallet's, or longer by one."""
    bill = []
    for side in rng.sample(wallet, 2):
        layers = 2 ** rng.randint(0, 4)
        bill.append(side * layers + rng.randint(0, layers))
    return wallet, bill


def solution(wallet: Sides, bill: Sides) -> int:
    short, long = sorted(bill)
    folds = 0
    while short > min(wallet) or long > max(wallet):
        short, long = sorted([short, long // 2])
        folds += 1
    return folds
