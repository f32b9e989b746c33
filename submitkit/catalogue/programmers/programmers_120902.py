"""문자열 계산하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    with x.string(" "):
        first = x.int(1, 20_000)
        total, length = first, len(str(first))
        for _ in x.items((1, 24)):
            sign = x.pick("+", "-")
            number = x.int(1, 20_000)
            change = number if sign == "+" else -number
            assert abs(total + change) <= 100_000, (
                "every result midway must be from -100,000 to 100,000"
            )
            total += change
            length += len(f" {sign} {number}")
    assert total >= 1 and length <= 100, (
        "my_string must have at most 100 characters and a positive result"
    )


def solution(my_string: str) -> int:
    first, *rest = my_string.split()
    return int(first) + sum(int(sign + number) for sign, number in zip(rest[::2], rest[1::2]))
