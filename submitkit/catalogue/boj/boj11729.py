"""하노이 탑 이동 순서"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    discs = x.size(1, 20)


def solution(stdin: str) -> str:
    """The moves for one disc fewer come before and after the largest, with the pegs renamed."""
    discs, moves = int(stdin), ""
    for _ in range(discs):
        to_middle = moves.translate(str.maketrans("23", "32"))
        from_middle = moves.translate(str.maketrans("12", "21"))
        moves = f"{to_middle}1 3\n{from_middle}"
    return f"{2**discs - 1}\n{moves}"
