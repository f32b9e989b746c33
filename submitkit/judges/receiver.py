"""Receive problems from a browser, as Competitive Companion or the kit's bookmarklet sends them.

The server only reads them and answers. It also serves the page that offers the bookmarklet.
"""

import contextlib
import errno
import html
import json
import os
import re
import socket
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from string import Template
from typing import Any, NamedTuple
from urllib.parse import quote

from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.judges import JUDGES, of_url
from submitkit.judges.judge import Judge
from submitkit.judges.page import (
    MOST_EXAMPLES,
    PAGE_MEGABYTES,
    WANTS_FILES,
    Page,
    StatedLimit,
    as_file,
)
from submitkit.judges.read import NoProblem, read_page
from submitkit.translation import tr, translatable

# A browser gives every POST an origin, and a web page cannot take one of these.
EXTENSIONS = "chrome-extension://", "moz-extension://", "safari-web-extension://"
LOOPBACK = {socket.AF_INET: "127.0.0.1", socket.AF_INET6: "::1"}  # `localhost` may be either.
BACKLOG = 128  # A contest's problems come all at once, each on its own connection.
LONGEST_URL = 2000

BOOKMARKLET_PATH = "/page"
# The script shows the reply as text, never as markup. A failure stays until it is clicked.
BOOKMARKLET_SCRIPT = """(async () => {
  document.getElementById("submitkit")?.remove();
  const body = JSON.stringify({url: location.href, html: document.documentElement.outerHTML});
  const box = document.body.appendChild(document.createElement("pre"));
  box.id = "submitkit";
  box.style.cssText = "position:fixed;top:12px;right:12px;z-index:2147483647;max-width:70%;"
    + "margin:0;padding:12px;white-space:pre-wrap;font:13px monospace;color:white;background:#444";
  box.onclick = () => box.remove();
  box.textContent = $reading;
  let ok = false;
  try {
    const reply = await fetch($address, {method: "POST", body});
    box.textContent = await reply.text();
    ok = reply.ok;
  } catch {
    box.textContent = $not_taken;
  }
  box.style.background = ok ? "#16602c" : "#a01c1c";
  if (ok) setTimeout(() => box.remove(), 8000);
})()"""
NOT_TAKEN = translatable(
    "submitkit did not take this page. If `submitkit listen` is running, the likely cause is the"
    " browser's permission for local addresses: allow local network access in this site's settings,"
    " beside the address bar. Safari always refuses, so use Chrome, Edge or Firefox. The page must"
    " be a problem of BOJ, Programmers, AtCoder or Codeforces. In any browser you can save the page"
    " and run `submitkit new FILE`."
)
INSTALL_PAGE = """<!doctype html>
<html lang="{language}"><meta charset="utf-8"><title>submitkit</title>
<body style="font:18px/1.5 sans-serif;max-width:36em;margin:3em auto">
<p>{drag} <a href="{link}">submitkit</a></p>
<p>{click}</p>
<p>{allow}</p>
"""


class Sent(NamedTuple):
    page: Page
    reply: Future[str] | None = None  # The bookmarklet waits for the report, or for a KitError.


class Server(ThreadingHTTPServer):
    def __init__(
        self, family: socket.AddressFamily, port: int, take: Callable[[Sent], None]
    ) -> None:
        self.take = take
        # HTTPServer's own binding looks up a host name, which can stall, and on Windows it takes
        # a port that is in use.
        super().__init__((LOOPBACK[family], port), Handler, bind_and_activate=False)
        self.socket.close()
        self.socket = socket.create_server((LOOPBACK[family], port), family=family, backlog=BACKLOG)

    def handle_error(self, *_: Any) -> None:
        """Ignore the error, since a sender that hangs up is not worth reporting."""


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def do_GET(self) -> None:
        if "Origin" in self.headers:
            self._answer(HTTPStatus.FORBIDDEN)
        else:
            self._answer(HTTPStatus.OK, _install_page(self.server.server_address[1]), "html")

    def do_OPTIONS(self) -> None:
        """Answer a browser that asks first whether a site is allowed to reach this machine."""
        self._answer(HTTPStatus.OK if self._bookmarklet_origin else HTTPStatus.FORBIDDEN)

    def do_POST(self) -> None:
        is_extension = self.headers.get("Origin", EXTENSIONS[0]).startswith(EXTENSIONS)
        if not (is_extension or self._bookmarklet_origin):
            return self._answer(HTTPStatus.FORBIDDEN)
        try:
            length = int(self.headers.get("Content-Length", ""))
            if length > PAGE_MEGABYTES * MB:
                words = tr("this page is larger than the limit of {most} MB", most=PAGE_MEGABYTES)
                return self._answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, words)
            self._answer(HTTPStatus.OK, self._receive(self.rfile.read(max(length, 0))))
        except (ValueError, KitError) as error:
            self._answer(HTTPStatus.BAD_REQUEST, f"submitkit: {error}")

    @property
    def _bookmarklet_origin(self) -> str | None:
        """The request's origin if the bookmarklet sent it from a judge's page, or else None."""
        origin = self.headers.get("Origin", "")
        return origin if self.path == BOOKMARKLET_PATH and _judge_at(origin) else None

    def _receive(self, body: bytes) -> str:
        if origin := self._bookmarklet_origin:
            reply = Future[str]()
            self.server.take(Sent(_read_bookmarklet(body, origin), reply))
            return reply.result()
        self.server.take(Sent(_read_companion(body)))
        return ""

    def _answer(self, status: HTTPStatus, text: str = "", kind: str = "plain") -> None:
        body = text.encode(errors="replace")
        self.send_response(status)
        self.send_header("Content-Type", f"text/{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        if origin := self._bookmarklet_origin:
            self.send_header("Access-Control-Allow-Origin", origin)
            self.send_header("Access-Control-Allow-Private-Network", "true")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        """Log nothing, so that nothing that a sender wrote is printed."""


@contextlib.contextmanager
def receiving(port: int, take: Callable[[Sent], None]) -> Iterator[None]:
    """Listen on the port, and pass each problem that arrives to `take`.

    `take` is called on other threads, and must be quick: the extension waits half a second.
    """
    with contextlib.ExitStack() as stack:
        for family in LOOPBACK:
            try:
                server = stack.enter_context(Server(family, port, take))
            except OSError as error:
                if family == socket.AF_INET6 and error.errno != errno.EADDRINUSE:
                    continue  # This machine has no IPv6.
                cause = str(error.strerror).partition(" (while")[0]
                raise KitError(
                    tr(
                        "cannot listen on port {port}: {cause}. Close the program that uses it,"
                        " or add another port in the extension's options and give it with `--port`",
                        port=port,
                        cause=cause,
                    )
                ) from None
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            stack.callback(server.shutdown)
        yield


def _read_companion(body: bytes) -> Page:
    """Read a problem as Competitive Companion sends it. Raise ValueError for anything else."""
    try:
        sent = json.loads(body)
        page = Page(title=_text(sent["name"]), url=_text(sent["url"]).strip())
        if type(sent["tests"]) is not list or len(sent["tests"]) > MOST_EXAMPLES:
            raise ValueError("not a list of tests")
        tests = [(_text(test["input"]), _text(test["output"])) for test in sent["tests"]]
        streams = [sent.get(side, {}).get("type", "std") for side in ("input", "output")]
        wants_files = not all(stream.startswith("std") for stream in streams)
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("not a problem") from error
    if not 0 < len(page.url) <= LONGEST_URL:
        raise ValueError("no address")
    if judge := of_url(page.url):
        page.judge, page.id = judge.name, judge.id_in_url(page.url) or ""
    page.time = StatedLimit(round(_limit(sent.get("timeLimit")) / 1000, 6) or None)
    page.memory = StatedLimit(round(_limit(sent.get("memoryLimit")), 6) or None)
    page.is_interactive = bool(sent.get("interactive"))
    if not page.is_interactive:  # An interactive problem's tests are transcripts.
        page.examples = [(as_file(given), as_file(answer)) for given, answer in tests]
    if wants_files:
        page.warnings.append(tr(WANTS_FILES))
    return page


def _text(value: Any) -> str:
    if type(value) is not str or "\0" in value:
        raise ValueError("not text")
    value.encode()  # This raises for half a surrogate pair, which could not be saved.
    return value.replace("\r\n", "\n")


def _limit(value: Any) -> float:
    """Return a limit as a float, or 0 if the extension found none."""
    if value and not (type(value) in (int, float) and 0.1 <= value < 1e8):
        raise ValueError("not a limit")
    return float(value or 0)


def _install_page(port: int) -> str:
    return INSTALL_PAGE.format(
        language=os.environ.get("LANGUAGE", "en"),
        drag=tr("Drag this link to the bookmarks bar:"),
        link=html.escape(_bookmarklet(port)),
        click=tr(
            "Click the bookmark on a problem's page at {judges}, while {command} runs. It writes"
            " the starter, the samples and the checker, and says so in a corner of the page.",
            judges=", ".join(judge.name for judge in JUDGES),
            command="<code>submitkit listen</code>",
        ),
        allow=tr(
            "If the browser asks whether the site may reach this computer, allow it. Safari does"
            " not ask, and refuses."
        ),
    )


def _bookmarklet(port: int) -> str:
    script = Template(" ".join(BOOKMARKLET_SCRIPT.split())).substitute(
        address=json.dumps(f"http://127.0.0.1:{port}{BOOKMARKLET_PATH}"),
        reading=json.dumps(tr("submitkit is reading this page")),
        not_taken=json.dumps(tr(NOT_TAKEN)),
    )
    return "javascript:" + quote(f"void {script}", safe="(){}[]=,.;:/'")


def _judge_at(origin: str) -> Judge | None:
    """Return the judge at an https origin, or None.

    Plain http is refused, since anyone on the network can pose as a site that is served over it.
    """
    return of_url(origin) if re.fullmatch(r"https://[\w.-]+", origin, re.A) else None


def _read_bookmarklet(body: bytes, origin: str) -> Page:
    try:
        sent = json.loads(body)
        url, text = re.split("[?#]", sent["url"])[0], sent["html"].encode(errors="replace")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise KitError(tr("this is not what the bookmarklet sends")) from None
    if not (url.startswith(origin + "/") and url.isascii() and len(url) <= LONGEST_URL):
        raise KitError(tr("this is not the address of a page at {origin}", origin=origin))
    refusal = KitError(tr("this page holds no single problem; open one, and click again"))
    try:
        judge, page = read_page(text, tr("this page"))
    except NoProblem:
        raise refusal from None
    if judge is not _judge_at(origin) or not re.search(judge.problem_urls, url):
        raise refusal
    page.id, page.url = judge.id_in_url(url) or "", url
    return page
