"""Fetch a problem from a site in one request, with limits on time and size."""

import logging
import queue
import threading
from collections.abc import Callable
from http.cookiejar import LWPCookieJar
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

import requests

from submitkit import __version__
from submitkit.errors import KitError
from submitkit.judges import of_url
from submitkit.judges.judge import Judge
from submitkit.judges.page import Page, as_file, digits
from submitkit.judges.read import ADVICE, check_size, read_page
from submitkit.translation import tr, translatable

FETCH_SECONDS = 15
MOST_REDIRECTS = 5
REFUSED = translatable("the site answered {status}")
T = TypeVar("T")


class Session(requests.Session):
    def __init__(self) -> None:
        super().__init__()
        self.headers["User-Agent"] = f"submitkit/{__version__}"
        self.hooks["response"].append(self._read_within_limit)
        self.max_redirects = MOST_REDIRECTS

    def get_redirect_target(self, resp: requests.Response) -> str | None:
        """Follow a redirect only if it stays on the site and keeps its encryption."""
        target = super().get_redirect_target(resp)
        here, there = resp.url, urljoin(resp.url, target or "")
        is_safe = urlsplit(there).scheme in ("https", urlsplit(here).scheme)
        return target if is_safe and _site(there) == _site(here) else None

    @staticmethod
    def _read_within_limit(response: requests.Response, **_: Any) -> None:
        body = bytearray()
        for chunk in response.iter_content(1 << 16):
            body += chunk
            check_size(len(body), response.url)
        response._content = bytes(body)


def _site(url: str) -> str:
    """Return a name for a URL's site.

    A judge may have several hosts. Any other site has one, with or without its www.
    """
    judge = of_url(url)
    return judge.name if judge else urlsplit(url).netloc.lower().removeprefix("www.")


def fetch(judge: Judge, address: str, tab: str = "python3") -> Page:
    """Fetch a problem. `address` is its number, or its URL if the judge has no numbers.

    `tab` is the language of the starter to ask for.
    """
    url, query = (
        judge.url_of(address) or address,
        judge.pages.query.format(tab) if judge.pages else "",
    )
    session = Session() if judge.pages else _session_with_cookies()
    advice = tr(ADVICE)
    response = _with_deadline(url, advice, lambda: session.get(url + query))
    if response.status_code != 200:
        raise _failure(url, tr(REFUSED, status=response.status_code), advice)
    found, page = read_page(response.content, url)
    if found is not judge or page.id not in ("", address.lstrip("0")):
        raise _failure(url, tr("the site answered with another problem"), advice)
    page.id = digits(address)
    return page


def _session_with_cookies() -> Session:
    """Return a session with the cookies of oj's jar, since a running contest needs a login."""
    from onlinejudge.utils import default_cookie_path

    session, jar = Session(), LWPCookieJar()
    try:
        if default_cookie_path.exists():
            jar.load(str(default_cookie_path), ignore_discard=True)
    except (OSError, ValueError):
        raise KitError(
            tr(
                "{file}: cannot be read as a file of cookies; delete it and log in again",
                file=default_cookie_path,
            )
        ) from None
    session.cookies.update(jar)
    return session


def fetch_through_oj(url: str) -> Page:
    """Fetch the examples from any other site that oj can read."""
    from onlinejudge.dispatch import problem_from_url

    logging.disable()
    advice = tr(
        "Run `submitkit listen` and click Competitive Companion on the page;"
        " or run `submitkit new NAME`, then paste and save the examples in samples/NAME."
    )
    try:
        problem = problem_from_url(url)
    except ValueError:
        problem = None
    if problem is None:
        raise _failure(url, tr("not a problem of BOJ, Programmers or a site that oj knows"), advice)
    session = _session_with_cookies()
    cases = _with_deadline(url, advice, lambda: problem.download_sample_cases(session=session))
    pairs = [(case.input_data, case.output_data) for case in cases if case.output_data is not None]
    texts = [
        [as_file(data.decode(errors="replace").replace("\r\n", "\n")) for data in pair]
        for pair in pairs
    ]
    if not texts:
        raise _failure(url, tr("oj found no examples there"), advice)
    return Page(examples=[(given, answer) for given, answer in texts])


def _with_deadline(url: str, advice: str, ask: Callable[[], T]) -> T:
    """Return the result of `ask`, or raise KitError if it fails or takes too long.

    A thread keeps the deadline even against a stalled name lookup or a trickling answer.
    """
    outcome: queue.SimpleQueue[T | Exception] = queue.SimpleQueue()

    def work() -> None:
        try:
            outcome.put(ask())
        except Exception as error:  # A changed page can make oj's readers raise anything.
            outcome.put(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        result = outcome.get(timeout=FETCH_SECONDS)
    except queue.Empty:
        cause = tr("no answer within {seconds} s", seconds=FETCH_SECONDS)
        raise _failure(url, cause, advice) from None
    if not isinstance(result, Exception):
        return result
    if isinstance(result, KitError):
        raise KitError(f"{result}.\n{advice}")
    if isinstance(result, requests.HTTPError) and result.response is not None:
        cause = tr(REFUSED, status=result.response.status_code)
    elif isinstance(result, requests.RequestException):
        cause = tr("cannot be reached ({error})", error=type(result).__name__)
    else:
        cause = tr("cannot be read ({error})", error=type(result).__name__)
    raise _failure(url, cause, advice)


def _failure(url: str, cause: str, advice: str) -> KitError:
    return KitError(f"{url}: {cause}.\n{advice}")
