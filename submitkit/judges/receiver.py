"""The server to which Competitive Companion sends problems. It only reads them and answers."""

import contextlib
import errno
import socket
import threading
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any

from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.judges.companion import read_problem
from submitkit.judges.page import PAGE_MEGABYTES, Page

# A browser gives every POST an origin, and a web page cannot take one of these.
EXTENSIONS = "chrome-extension://", "moz-extension://", "safari-web-extension://"
LOOPBACK = {socket.AF_INET: "127.0.0.1", socket.AF_INET6: "::1"}  # `localhost` may be either


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # a contest's problems come at once

    def __init__(
        self, family: socket.AddressFamily, port: int, take: Callable[[Page], None]
    ) -> None:
        self.address_family, self.take = family, take
        super().__init__((LOOPBACK[family], port), Handler)

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would look up a host name, which can stall

    def handle_error(self, *_: Any) -> None:
        """A sender that hangs up is no news."""


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def do_POST(self) -> None:
        self.send_response(self._receive())
        self.send_header("Content-Length", "0")
        self.end_headers()

    def _receive(self) -> HTTPStatus:
        if not self.headers.get("Origin", EXTENSIONS[0]).startswith(EXTENSIONS):
            return HTTPStatus.FORBIDDEN
        try:
            length = int(self.headers.get("Content-Length", ""))
            if length > PAGE_MEGABYTES * MB:
                return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            self.server.take(read_problem(self.rfile.read(max(length, 0))))
        except ValueError:
            return HTTPStatus.BAD_REQUEST
        return HTTPStatus.OK

    def log_message(self, *_: Any) -> None:
        """Nothing that a sender wrote is printed."""


@contextlib.contextmanager
def receiving(port: int, take: Callable[[Page], None]) -> Iterator[None]:
    """`take` is called on other threads, and must be quick: the extension waits half a second."""
    with contextlib.ExitStack() as stack:
        for family in LOOPBACK:
            try:
                server = stack.enter_context(Server(family, port, take))
            except OSError as error:
                if family == socket.AF_INET6 and error.errno != errno.EADDRINUSE:
                    continue  # this machine has no IPv6
                raise KitError(
                    f"cannot listen on port {port}: {error.strerror}. End what listens there, or"
                    " add another port in the extension's options and give it with --port"
                ) from None
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            stack.callback(server.shutdown)
        yield
