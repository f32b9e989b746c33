"""스타트와 링크"""

from itertools import combinations
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    people = x.size(4, 20, where=lambda count: count % 2 == 0)
    skills = x.grid(people, people, range(1, 101), diagonal=0)
    x.build(one_star, a_star_among_the_weakest, two_levels_of_skill)


def with_a_star(rng: Random, text: str, star_skills: range, other_skills: range) -> list[object]:
    people = int(text.split()[0])
    star = rng.randrange(people)
    skills = [rng.choices(other_skills, k=people) for _ in range(people)]
    for i in range(people):
        skills[i][star], skills[star][i] = rng.choices(star_skills, k=2)
        skills[i][i] = 0
    return [people, *skills]


def one_star(rng: Random, text: str) -> list[object]:
    """No split is even, and the one best split puts the weakest people with the star."""
    return with_a_star(rng, text, range(80, 101), range(1, 21))


def a_star_among_the_weakest(rng: Random, text: str) -> list[object]:
    """The answer is very high."""
    return with_a_star(rng, text, range(100, 101), range(1, 2))


def two_levels_of_skill(rng: Random, text: str) -> list[object]:
    """Skills are near the ends of their range, so few differences are possible."""
    people = int(text.split()[0])
    skills = [rng.choices([1, 1, 1, 2, 100], k=people) for _ in range(people)]
    for i in range(people):
        skills[i][i] = 0
    return [people, *skills]


def solution(stdin: str) -> str:
    """Try every team, scoring each person by the sum of their row and their column."""
    people, *skills = map(int, stdin.split())
    scores = [sum(skills[i * people : (i + 1) * people] + skills[i::people]) for i in range(people)]
    # A team's scores count its own pairs twice and the mixed pairs once.
    total = sum(skills)
    return str(min(abs(sum(team) - total) for team in combinations(scores[1:], people // 2)))
