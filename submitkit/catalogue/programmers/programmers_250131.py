"""[PCCE 기출문제] 3번 / 나이 계산"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    year = x.int(1950, 2030)
    x.line()
    age_type = x.pick("Korea", "Year")


def solution(stdin: str) -> str:
    year, age_type = stdin.split()
    return str(2030 - int(year) + (age_type == "Korea"))
