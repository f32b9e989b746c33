"""[PCCP 기출문제] 1번 / 동영상 재생기"""

from random import Random

from submitkit.catalogue import X

JUMPS = {"prev": -10, "next": 10}


def describe(x: X) -> None:
    length = x.clock(1, 59 * 60 + 59)
    x.clock(0, length)
    opening = x.clock(0, length - 1)
    x.clock(opening + 1, length)
    for _ in x.rows((1, 100)):
        x.pick("prev", "next")
    x.build(a_short_video)


def a_short_video(
    rng: Random, video_len: str, pos: str, op_start: str, op_end: str, commands: list[str]
) -> tuple[str, str, str, str, list[str]]:
    """The jumps often reach its ends, and land on those of the opening."""
    moments = range(0, rng.randint(6, 80), rng.choice([1, 5]))
    start, end = sorted(rng.sample(moments, 2))
    return clock(moments[-1]), clock(rng.choice(moments)), clock(start), clock(end), commands


def clock(time: int) -> str:
    return f"{time // 60:02}:{time % 60:02}"


def solution(video_len: str, pos: str, op_start: str, op_end: str, commands: list[str]) -> str:
    length, now, start, end = map(seconds, (video_len, pos, op_start, op_end))
    # The opening is skipped before the first command too, so begin with a jump of nothing.
    for jump in [0, *(JUMPS[command] for command in commands)]:
        now = min(max(now + jump, 0), length)
        if start <= now <= end:
            now = end
    return clock(now)


def seconds(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])
