"""영어가 싫어요"""

from submitkit.catalogue import X

NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
MAX_SIZE = 14


def describe(x: X) -> None:
    numbers = x.text(f"({'|'.join(NAMES[1:])})({'|'.join(NAMES)}){{0,15}}")
    assert len(numbers) <= 50, "numbers must have at most 50 characters"


def solution(numbers: str) -> int:
    for digit, name in enumerate(NAMES):
        numbers = numbers.replace(name, str(digit))
    return int(numbers)
