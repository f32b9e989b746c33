"""잘라서 배열로 저장하기"""

from string import ascii_letters, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_str = x.word((1, 100), ascii_letters + digits)
    n = x.int(1, len(my_str))


def solution(my_str: str, n: int) -> list[str]:
    return [my_str[start : start + n] for start in range(0, len(my_str), n)]
