"""숫자 문자열과 영단어"""

from submitkit.catalogue import X

NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def describe(x: X) -> None:
    first = "([1-9]|" + "|".join(NAMES[1:]) + ")"
    digit = "([0-9]|" + "|".join(NAMES) + ")"
    # The number has up to nine digits, or ten that start with 1, or else is 2,000,000,000.
    x.text(f"{first}{digit}{{0,8}}|(1|one){digit}{{9}}|(2|two)(0|zero){{9}}")


def solution(s: str) -> int:
    for digit, name in enumerate(NAMES):
        s = s.replace(name, str(digit))
    return int(s)
