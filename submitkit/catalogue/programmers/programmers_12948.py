"""핸드폰 번호 가리기"""

from string import digits

from submitkit.catalogue import X

MAX_SIZE = 17


def describe(x: X) -> None:
    x.word((4, 20), digits)


def solution(phone_number: str) -> str:
    return "*" * (len(phone_number) - 4) + phone_number[-4:]
