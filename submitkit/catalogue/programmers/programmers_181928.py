"""이어 붙인 수"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((2, 10), 1, 9)
    assert len({number % 2 for number in num_list}) == 2, (
        "num_list must have both an odd and an even number"
    )


def solution(num_list: list[int]) -> int:
    odd = "".join(str(number) for number in num_list if number % 2)
    even = "".join(str(number) for number in num_list if number % 2 == 0)
    return int(odd) + int(even)
