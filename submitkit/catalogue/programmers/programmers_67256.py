"""키패드 누르기"""

from submitkit.catalogue import X

KEYPAD = "123456789*0#"


def describe(x: X) -> None:
    x.ints((1, 1000), 0, 9)
    x.pick("left", "right")


def solution(numbers: list[int], hand: str) -> str:
    thumbs = {"L": "*", "R": "#"}
    used = []
    for key in map(str, numbers):
        left, right = distance(thumbs["L"], key), distance(thumbs["R"], key)
        if key in "147":
            thumb = "L"
        elif key in "369":
            thumb = "R"
        elif left == right:
            thumb = "L" if hand == "left" else "R"
        else:
            thumb = "L" if left < right else "R"
        thumbs[thumb] = key
        used.append(thumb)
    return "".join(used)


def distance(key: str, other: str) -> int:
    row, column = divmod(KEYPAD.index(key), 3)
    other_row, other_column = divmod(KEYPAD.index(other), 3)
    return abs(row - other_row) + abs(column - other_column)
