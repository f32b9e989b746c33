"""사칙연산"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 16


def describe(x: X) -> None:
    length = x.size(3, 201, where=lambda length: length % 2 == 1, length_of=1)
    for place in x.items(length):
        if place % 2:
            x.pick("+", "-")
        else:
            with x.string():
                x.int(1, 1000)


def solution(arr: list[str]) -> int:
    """Find the lowest and the highest value of every stretch, by trying each last operator."""
    numbers, operators = [int(number) for number in arr[::2]], arr[1::2]
    count = len(numbers)
    lowest = [[number] * count for number in numbers]
    highest = [[number] * count for number in numbers]
    for first in reversed(range(count)):
        for last in range(first + 1, count):
            lows, highs = [], []
            for cut in range(first, last):
                if operators[cut] == "+":
                    lows.append(lowest[first][cut] + lowest[cut + 1][last])
                    highs.append(highest[first][cut] + highest[cut + 1][last])
                else:
                    lows.append(lowest[first][cut] - highest[cut + 1][last])
                    highs.append(highest[first][cut] - lowest[cut + 1][last])
            lowest[first][last], highest[first][last] = min(lows), max(highs)
    return highest[0][-1]
