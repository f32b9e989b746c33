"""The server to which a browser sends problems. It only reads them and answers."""

import contextlib
import errno
import socket
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.judges import bookmarklet
from submitkit.judges.companion import read_problem
from submitkit.judges.page import PAGE_MEGABYTES, Page

# A browser gives every POST an origin, and a web page cannot take one of these.
EXTENSIONS = "chrome-extension://", "moz-extension://", "safari-web-extension://"
LOOPBACK = {socket.AF_INET: "127.0.0.1", socket.AF_INET6: "::1"}  # `localhost` may be either
WAITING = 128  # connections, since a contest's problems come at once


class Sent(NamedTuple):
    page: Page
    reply: Future[str] | None = None  # the bookmarklet waits for the report, or for a KitError


class Server(ThreadingHTTPServer):
    def __init__(
        self, family: socket.AddressFamily, port: int, take: Callable[[Sent], None]
    ) -> None:
        self.take = take
        # HTTPServer's own binding looks up a host name, which can stall, and on Windows it takes
        # a port that is in use.
        super().__init__((LOOPBACK[family], port), Handler, bind_and_activate=False)
        self.socket.close()
        self.socket = socket.create_server((LOOPBACK[family], port), family=family, backlog=WAITING)

    def handle_error(self, *_: Any) -> None:
        """A sender that hangs up is no news."""


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def do_GET(self) -> None:
        if "Origin" in self.headers:
            self._answer(HTTPStatus.FORBIDDEN)
        else:
            self._answer(HTTPStatus.OK, bookmarklet.offer(self.server.server_address[1]), "html")

    def do_OPTIONS(self) -> None:
        """A browser may ask first whether a site is allowed to reach this machine."""
        self._answer(HTTPStatus.OK if self._judges_origin else HTTPStatus.FORBIDDEN)

    def do_POST(self) -> None:
        is_extension = self.headers.get("Origin", EXTENSIONS[0]).startswith(EXTENSIONS)
        if not (is_extension or self._judges_origin):
            return self._answer(HTTPStatus.FORBIDDEN)
        try:
            length = int(self.headers.get("Content-Length", ""))
            if length > PAGE_MEGABYTES * MB:
                words = f"this page is larger than the limit of {PAGE_MEGABYTES} MB"
                return self._answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, words)
            self._answer(HTTPStatus.OK, self._receive(self.rfile.read(max(length, 0))))
        except (ValueError, KitError) as error:
            self._answer(HTTPStatus.BAD_REQUEST, f"submitkit: {error}")

    @property
    def _judges_origin(self) -> str | None:
        """If this is the bookmarklet's request, from a judge's page."""
        origin = self.headers.get("Origin", "")
        return origin if self.path == bookmarklet.PATH and bookmarklet.judge_at(origin) else None

    def _receive(self, body: bytes) -> str:
        if origin := self._judges_origin:
            reply = Future[str]()
            self.server.take(Sent(bookmarklet.read_sent(body, origin), reply))
            return reply.result()
        self.server.take(Sent(read_problem(body)))
        return ""

    def _answer(self, status: HTTPStatus, text: str = "", kind: str = "plain") -> None:
        body = text.encode(errors="replace")
        self.send_response(status)
        self.send_header("Content-Type", f"text/{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        if origin := self._judges_origin:
            self.send_header("Access-Control-Allow-Origin", origin)
            self.send_header("Access-Control-Allow-Private-Network", "true")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        """Nothing that a sender wrote is printed."""


@contextlib.contextmanager
def receiving(port: int, take: Callable[[Sent], None]) -> Iterator[None]:
    """`take` is called on other threads, and must be quick: the extension waits half a second."""
    with contextlib.ExitStack() as stack:
        for family in LOOPBACK:
            try:
                server = stack.enter_context(Server(family, port, take))
            except OSError as error:
                if family == socket.AF_INET6 and error.errno != errno.EADDRINUSE:
                    continue  # this machine has no IPv6
                cause = str(error.strerror).partition(" (while")[0]
                raise KitError(
                    f"cannot listen on port {port}: {cause}. End what listens there, or"
                    " add another port in the extension's options and give it with --port"
                ) from None
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            stack.callback(server.shutdown)
        yield
