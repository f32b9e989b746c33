"""Starting a problem: its name, its starter and its samples, without overwriting anything.

A name is short, the same each time, and never another problem's.
"""

import contextlib
import os
import re
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from submitkit.core.header import parse_header
from submitkit.core.style import STDIN
from submitkit.errors import KitError
from submitkit.files import create, shown
from submitkit.judges import named, of_name, of_url
from submitkit.judges.page import Page
from submitkit.judges.starters import guessed_types
from submitkit.languages.registry import SOLUTIONS, read_solution
from submitkit.problem import samples
from submitkit.problem.page_file import read_page_file, save_page
from submitkit.problem.templates import in_docstring, starter, style_of, template_for, title_line
from submitkit.problem.workspace import Layout, language_for, solution_path, solutions_named
from submitkit.translation import tr

LONGEST = 28  # before any ending that sets two problems apart
LETTER = re.compile(r"(?:Problem )?([A-Z][a-z]?\d?|\d{1,5})\s*[.:)-]")  # "B2. Title"
LANGUAGE = re.compile(r"[?&](lang|language|locale)=[\w-]*")
NOISE = re.compile(
    r"www|acm|com?|org|net|edu|ac|php|aspx|jsp|html|index|(show|view)?_?problem\w*|contest\w*|tasks?"
)


def name_in(root: Path, page: Page) -> str:
    """Return the name that a page has in this workspace already, or else the first free one."""
    base, label = _base_name(page.url, page.title), LETTER.match(page.title)
    ending = label[1] if label else "_".join(re.findall("[a-z0-9]+", page.title.lower())[:2])[:10]
    digest = _digest(str(_identity(page.url, page.title)))
    names = [base, *([f"{base}_{ending}"] if ending else []), f"{base}_{digest[:8]}"]
    taken = [name for name in names if solutions_named(root, name)]
    ours = [name for name in taken if _is_this_problem(root, name, page) or name == names[-1]]
    return [*ours, *(name for name in names if name not in taken)][0]


def name_for(url: str) -> str:
    """Return boj<id> or programmers_<id>; or the site's name and the telling words of the path."""
    judge = of_url(url)
    if judge and (number := judge.id_in_url(url)):
        return judge.prefix + number
    # On a known judge, a query only picks a language.
    host, _, rest = _plain_url(re.split("[?#]", url)[0] if judge else url).partition("/")
    names = re.findall("[a-z0-9]+", host.partition(":")[0])[:-1]
    site = [word[:12] for word in names if not NOISE.fullmatch(word)][-1:] or ["problem"]
    words = [word for word in re.findall(r"\w+", rest, re.A) if not NOISE.fullmatch(word)]
    if judge:  # contests/abc100/tasks/abc100_a
        words = [
            word for word, after in zip(words, [*words[1:], ""]) if not after.startswith(word + "_")
        ]
    name = "_".join(site + words)[:80]
    is_short = judge or len(name) <= LONGEST
    return name if is_short else f"{site[0]}_{words[-1][-10:]}_{_digest(_plain_url(url))[:4]}"


def require_same_problem(layout: Layout, page: Page) -> None:
    """Raise if a page is another problem's, since its samples would blame a right solution."""
    ours = ""
    with contextlib.suppress(KitError):  # There is no solution yet, or `test` says what is wrong.
        ours = read_page_file(layout.folder).header.url
        source = read_solution(layout.solution)
        ours = parse_header(source.header, source.name).url or ours
    if of_url(ours) and of_url(page.url):
        is_other = name_for(ours) != name_for(page.url)
        why = tr("it is {url:.100}", url=ours)
    else:
        style = style_of(page)
        known = samples.by_meaning(layout.folder, style)
        is_shared = any(style.meaning(given) in known for given, _ in page.examples)
        is_named_so = bool(page.url) and name_for(page.url) == layout.name
        is_other = bool(known and page.examples) and not (is_shared or is_named_so)
        why = tr("the page has none of the samples in {folder}", folder=shown(layout.folder))
    if is_other:
        raise KitError(
            tr(
                "{file} is another problem ({why}); choose another name",
                file=shown(layout.solution),
                why=why,
            )
        )


def _base_name(url: str, title: str) -> str:
    """Return a page's name, with its letter if a contest's problems share one address."""
    is_shared = of_url(url) and re.search(r"/problems/?([?#]|$)", url)
    label = LETTER.match(title) if is_shared else None
    return name_for(url) + (f"_{label[1]}" if label else "")


def _plain_url(url: str) -> str:
    """Return a URL without what does not tell one problem from another."""
    host, slash, rest = re.sub(r"^\w+://(www\.)?", "", LANGUAGE.sub("", url)).partition("/")
    return host.lower() + slash + rest.rstrip("/")


def _identity(url: str, title: str) -> tuple[str, str]:
    """Return what identifies a problem. A title may be translated, so its letter is preferred."""
    judge, label, title = of_url(url), LETTER.match(title), title_line(title)
    if judge is None:
        return _plain_url(in_docstring(url)), title
    return _base_name(url, title), "" if judge.id_in_url(url) else label[1] if label else title


def _is_this_problem(root: Path, name: str, page: Page) -> bool:
    try:
        source = read_solution(solutions_named(root, name)[0])
    except KitError:
        return False
    url = re.search(r"^[ \t]*URL: *(\S.*)", source.text, re.M)
    if url is None:  # The user has replaced the header.
        known = samples.by_meaning(root / "samples" / name, STDIN)
        has_samples = all(STDIN.meaning(given) in known for given, _ in page.examples)
        return bool(of_url(page.url) or (page.examples and has_samples))
    title = re.match(r"(?:Problem \S+|\w+ \d+): (.*)", source.header)
    return _identity(url[1], title[1] if title else page.title) == _identity(page.url, page.title)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


class Started(NamedTuple):
    page: Page
    path: Path
    is_new: bool
    folder: Path
    saved: list[Path]


def start(root: Path, name: str, page: Page, language: str | None = None) -> Started:
    path = solution_path(root, name, language_for(root, language, page.tab).endings[0])
    folder = root / "samples" / name
    if SOLUTIONS[path.suffix].needs_types and not path.exists():
        _supply_types(page)
    judge = named(page.judge) or (of_url(page.url) if page.url else of_name(name))
    style = style_of(page)
    known = samples.by_meaning(folder, style)
    missing = [pair for pair in page.examples if style.meaning(pair[0]) not in known]
    template = template_for(root, path.suffix)
    uses_template = os.path.lexists(template) and not (page.signature or path.exists())
    text = starter(
        page, name, judge, read_solution(template) if uses_template else None, path.suffix
    )
    folder.mkdir(parents=True, exist_ok=True)
    try:
        create(path, text.encode())
        is_new = True
    except FileExistsError as error:
        if Path(error.filename) != path:
            raise
        is_new = False
    saved = [samples.save(folder, style, "sample", a.encode(), b.encode()) for a, b in missing]
    if page.examples or page.time.stated or any(page.statement):  # A bare name has no page.
        save_page(folder, page)
    return Started(page, path, is_new, folder, saved)


def _supply_types(page: Page) -> None:
    if page.signature and not page.signature.types:
        page.signature = page.signature._replace(types=guessed_types(page))
        page.warnings.append(
            tr(
                "the page has no starter in this language, so the signature is guessed from the"
                " examples; compare it with the judge's, which may have wider integers"
            )
        )
