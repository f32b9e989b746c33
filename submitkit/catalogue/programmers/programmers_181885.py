"""할 일 목록"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    todo_list = x.words((1, 100), (2, 20), ascii_lowercase, distinct=True)
    finished = [x.pick(False, True) for _ in x.items(len(todo_list))]
    assert not all(finished), "at least one task must be unfinished"


def solution(todo_list: list[str], finished: list[bool]) -> list[str]:
    return [task for task, is_done in zip(todo_list, finished) if not is_done]
