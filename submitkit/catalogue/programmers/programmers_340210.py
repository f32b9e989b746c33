"""[PCCP 기출문제] 4번 / 수식 복원하기"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"
MAX_SIZE = 6


def describe(x: X) -> None:
    pattern = "(0|[1-8][0-8]?) [-+] (0|[1-8][0-8]?) = (X|0|[1-8][0-8]{0,2})"
    expressions = [x.text(pattern) for _ in x.rows((2, 100))]
    x.build(true_in_some_base, few_clues, always=True)
    assert any(expression.endswith("X") for expression in expressions), (
        "at least one result must be X"
    )
    assert any(
        all(fits(expression, base) for expression in expressions) for base in range(2, 10)
    ), "all expressions must hold in one base from 2 to 9, with no negative result"


def true_in_some_base(rng: Random, expressions: list[str]) -> list[str]:
    count = len(expressions)
    return written_down(rng, count, rng.randint(1, count))


def few_clues(rng: Random, expressions: list[str]) -> list[str]:
    count = len(expressions)
    return written_down(rng, count, count - rng.randint(0, 1))


def written_down(rng: Random, count: int, erased: int) -> list[str]:
    """The operands need not show the highest digit of the base."""
    base = rng.randint(2, 9)
    digits = range(rng.choice([base, rng.randint(2, base)]))
    expressions = []
    for i in range(count):
        a, b = (rng.choice([0, rng.choice(digits)]) * 10 + rng.choice(digits) for _ in range(2))
        left = rng.choice([f"{a} + {b}", f"{max(a, b)} - {min(a, b)}"])
        expressions.append(f"{left} = {'X' if i < erased else result(left, base)}")
    return rng.sample(expressions, count)


def result(expression: str, base: int) -> str:
    a, sign, b = expression.split()[:3]
    value = int(a, base) + int(sign + b, base)
    return str(value // base**2 * 100 + value // base % base * 10 + value % base)


def fits(expression: str, base: int) -> bool:
    a, sign, b, _, c = expression.split()
    if int(max(a + b)) >= base or (sign == "-" and int(a) < int(b)):
        return False
    return c in ("X", result(expression, base))


def solution(expressions: list[str]) -> list[str]:
    """A result is certain if it is written alike in every base that fits."""
    bases = [base for base in range(2, 10) if all(fits(one, base) for one in expressions)]
    restored = []
    for expression in expressions:
        if expression.endswith("X"):
            results = {result(expression, base) for base in bases}
            restored.append(expression.replace("X", results.pop() if len(results) == 1 else "?"))
    return restored
