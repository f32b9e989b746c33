"""코딩 테스트 공부"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 15

Problems = list[list[int]]


def describe(x: X) -> None:
    x.size(0, 150)
    x.size(0, 150)
    for _ in x.rows((1, 100)):
        x.size(0, 150)
        x.size(0, 150)
        x.int(0, 30)
        x.int(0, 30)
        x.int(1, 100)
    x.build(a_beginner_with_cheap_problems, a_beginner_with_any_rewards, one_skill_to_spare)


def a_beginner_with_cheap_problems(
    rng: Random, alp: int, cop: int, problems: Problems
) -> tuple[int, int, Problems]:
    """One problem stays as hard as it was, and the others are steps on the way to it."""
    for problem in problems[1:]:
        needs = [rng.randint(0, need // 2) for need in problem[:2]]
        problem[:] = [*needs, rng.randint(0, 6), rng.randint(0, 6), rng.randint(1, 6)]
    rng.shuffle(problems)
    return rng.randint(0, 2), rng.randint(0, 2), problems


def a_beginner_with_any_rewards(
    rng: Random, alp: int, cop: int, problems: Problems
) -> tuple[int, int, Problems]:
    """The last reward may carry a skill far past all that is needed."""
    for problem in problems[1:]:
        problem[:2] = [rng.randint(0, need) for need in problem[:2]]
    rng.shuffle(problems)
    return rng.randint(0, alp // 3), rng.randint(0, cop // 3), problems


def one_skill_to_spare(
    rng: Random, alp: int, cop: int, problems: Problems
) -> tuple[int, int, Problems]:
    """It is higher than any problem needs, while the other starts from nothing."""
    skills, spare = [0, 0], rng.randrange(2)
    skills[spare] = 150
    for problem in problems:
        problem[spare] //= 2
    return skills[0], skills[1], problems


def solution(alp: int, cop: int, problems: Problems) -> int:
    """Find the least time for each pair of skills. Skill beyond the goal counts as the goal."""
    alp_goal = max(alp, *(problem[0] for problem in problems))
    cop_goal = max(cop, *(problem[1] for problem in problems))
    # To study is like solving a problem that needs nothing.
    options = [*problems, [0, 0, 1, 0, 1], [0, 0, 0, 1, 1]]
    time = [[alp_goal + cop_goal] * (cop_goal + 1) for _ in range(alp_goal + 1)]
    time[alp][cop] = 0
    for a in range(alp, alp_goal + 1):
        for c in range(cop, cop_goal + 1):
            for alp_need, cop_need, alp_gain, cop_gain, cost in options:
                if a >= alp_need and c >= cop_need:
                    new_a, new_c = min(a + alp_gain, alp_goal), min(c + cop_gain, cop_goal)
                    time[new_a][new_c] = min(time[new_a][new_c], time[a][c] + cost)
    return time[alp_goal][cop_goal]
