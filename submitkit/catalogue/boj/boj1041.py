"""주사위"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 10**6)
    x.line()
    faces = x.ints(6, 1, 50)


def solution(stdin: str) -> str:
    """Count the dice that show a first, a second and a third face, each from its own pair."""
    n, *faces = map(int, stdin.split())
    if n == 1:
        return str(sum(faces) - max(faces))
    first, second, third = sorted(map(min, faces[:3], reversed(faces)))
    # The top has four edges, and four more run down from it.
    on_an_edge = 8 * (n - 1)
    visible = n**3 - (n - 2) ** 2 * (n - 1)
    return str(visible * first + on_an_edge * second + 4 * third)
