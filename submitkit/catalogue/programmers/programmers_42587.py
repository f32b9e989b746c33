"""프로세스"""

from collections import deque

from submitkit.catalogue import X


def describe(x: X) -> None:
    priorities = x.ints((1, 100), 1, 9)
    x.int(0, len(priorities) - 1)


def solution(priorities: list[int], location: int) -> int:
    """Turn the queue until the highest priority that is left stands at its front."""
    queue, order = deque(range(len(priorities))), []
    for highest in sorted(priorities, reverse=True):
        while priorities[queue[0]] != highest:
            queue.rotate(-1)
        order.append(queue.popleft())
    return order.index(location) + 1
