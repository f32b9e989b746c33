"""회전하는 큐"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 50)
    m = x.size(1, n)
    x.line()
    # What has been taken out cannot be taken again.
    positions = x.ints(m, 1, n, distinct=True)


def solution(stdin: str) -> str:
    """Turn the queue the shorter way to each element."""
    n, _, *positions = map(int, stdin.split())
    queue, turns = list(range(1, n + 1)), 0
    for position in positions:
        at = queue.index(position)
        turns += min(at, len(queue) - at)
        queue = queue[at + 1 :] + queue[:at]
    return str(turns)
