"""비밀번호 찾기"""

from collections.abc import Callable
from random import Random
from string import ascii_letters

from submitkit.catalogue import X

LETTERS = ascii_letters + "-."


def describe(x: X) -> None:
    saved = x.size(1, 100_000)
    wanted = x.size(1, 100_000)
    notes = x.texts(saved, "[-.A-Za-z]{1,20} [A-Z]{1,20}")
    asked = x.words(wanted, (1, 20), LETTERS)
    x.build(drawn_sites, sites_that_look_alike, sites_that_begin_others, always=True)
    sites = {note.split()[0] for note in notes}
    assert len(sites) == saved and sites.issuperset(asked), (
        "the saved sites must all differ, and only they may be asked for"
    )


def notebook(rng: Random, text: str, changed: Callable[[str], str]) -> list[object]:
    """Change each site, add letters until it is new, and ask for saved ones."""
    saved, wanted, *words = text.split()
    passwords: dict[str, str] = {}
    for drawn, password in zip(words[: 2 * int(saved) : 2], words[1::2]):
        site = changed(drawn)
        while site in passwords:
            site = site[-19:] + rng.choice(LETTERS)
        passwords[site] = password
    return [(saved, wanted), *passwords.items(), *rng.choices(list(passwords), k=int(wanted))]


def drawn_sites(rng: Random, text: str) -> list[object]:
    return notebook(rng, text, lambda site: site)


def sites_that_look_alike(rng: Random, text: str) -> list[object]:
    """The sites have the full length, and differ only in case or in their last letters."""
    bits = min(20, text.count("\n").bit_length() + 2)
    return notebook(rng, text, lambda _: "".join(rng.choices("aA", k=bits)).rjust(20, "w"))


def sites_that_begin_others(rng: Random, text: str) -> list[object]:
    return notebook(rng, text, lambda _: "".join(rng.choices("a-.", k=rng.randint(1, 2))))


def solution(stdin: str) -> str:
    """A hash map."""
    saved, _, *words = stdin.split()
    end = 2 * int(saved)
    passwords = dict(zip(words[:end:2], words[1:end:2]))
    return "\n".join(passwords[site] for site in words[end:])
