"""인사고과"""

from random import Random

from submitkit.catalogue import X

Scores = list[list[int]]


def describe(x: X) -> None:
    for _ in x.rows((1, 100_000)):
        x.int(0, 100_000)
        x.int(0, 100_000)
    x.build(close_scores, one_strong_score_first, nobody_is_left_out)


def close_scores(rng: Random, scores: Scores) -> Scores:
    return [rng.choices(range(6), k=2) for _ in scores]


def one_strong_score_first(rng: Random, scores: Scores) -> Scores:
    """Wanho is ranked, and many with a higher sum than his are not."""
    top = len(scores)
    first = rng.sample([top, rng.randint(0, top // 4)], 2)
    return [first] + [rng.choices(range(top + 1), k=2) for _ in scores[1:]]


def nobody_is_left_out(rng: Random, scores: Scores) -> Scores:
    attitudes = sorted(attitude for attitude, _ in scores)
    reviews = sorted((review for _, review in scores), reverse=True)
    scores = [list(pair) for pair in zip(attitudes, reviews)]
    return scores[:1] + rng.sample(scores[1:], len(scores) - 1)


def solution(scores: Scores) -> int:
    """By falling attitude and then rising review, any better review seen before beats both."""
    wanho, rank, best_review = scores[0], 1, 0
    for attitude, review in sorted(scores, key=lambda score: (-score[0], score[1])):
        if review >= best_review:
            best_review = review
            rank += attitude + review > sum(wanho)
        elif [attitude, review] == wanho:
            return -1
    return rank
