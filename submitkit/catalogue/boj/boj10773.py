"""제로"""

from random import Random

from submitkit.catalogue import X

LARGEST_SUM = 2**31 - 1


def describe(x: X) -> None:
    k = x.size(1, 100_000)
    calls = []
    for _ in x.rows(k):
        call = x.int(0, 1_000_000)
        calls.append(call)
    x.build(within_the_promises, many_mistakes, a_pile_that_is_erased, always=True)
    assert sum(kept(calls)) <= LARGEST_SUM, "the final sum must be at most 2^31 - 1"


def kept(calls: list[int]) -> list[int]:
    stack = []
    for call in calls:
        if call:
            stack.append(call)
        else:
            assert stack, "a 0 may come only when there is a number to erase"
            stack.pop()
    return stack


def mended(rng: Random, calls: list[int]) -> list[object]:
    """Replace each zero that has nothing to erase, and scale down a sum that is too large."""
    depth = 0
    for i, call in enumerate(calls):
        if call == 0 and depth == 0:
            calls[i] = rng.randint(1, 1_000_000)
        depth += 1 if calls[i] else -1
    total = sum(kept(calls))
    if total > LARGEST_SUM:
        calls = [max(1, call * (LARGEST_SUM - depth) // total) if call else 0 for call in calls]
    return [len(calls), *calls]


def within_the_promises(rng: Random, text: str) -> list[object]:
    _, *calls = map(int, text.split())
    return mended(rng, calls)


def many_mistakes(rng: Random, text: str) -> list[object]:
    _, *calls = map(int, text.split())
    return mended(rng, [0 if rng.random() < 0.45 else call for call in calls])


def a_pile_that_is_erased(rng: Random, text: str) -> list[object]:
    """One long run of zeros erases most of the numbers."""
    k, *calls = map(int, text.split())
    zeros = k * 49 // 100
    return mended(rng, calls[: k - zeros] + [0] * zeros)


def solution(stdin: str) -> str:
    """A stack."""
    _, *calls = map(int, stdin.split())
    return str(sum(kept(calls)))
