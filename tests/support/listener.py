"""A real `submitkit listen`, and what a browser sends it over loopback."""

import contextlib
import http.client
import json
import signal
import socket

from workspace import finish

PLAIN = {
    "name": "A. 합",
    "url": "https://judge.example/problem/7",
    "interactive": False,
    "timeLimit": 1500,
    "memoryLimit": 256,
    "tests": [{"input": "1 2\r\n", "output": "3"}],
    "input": {"type": "stdin"},
    "output": {"type": "stdout"},
}


class Listener:
    def __init__(self, work, *options):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.kit = work.start("listen", "--port", str(self.port), *options)
        assert b"Listening" in self.kit.stdout.readline()

    def post(self, body, origin="moz-extension://a", length=None, host="127.0.0.1"):
        headers = {"Origin": origin, "Content-Length": str(length or len(body))}
        return self.ask("POST", "/", body, headers, host).status

    def ask(self, method, path, body=None, headers=(), host="127.0.0.1"):
        with contextlib.closing(http.client.HTTPConnection(host, self.port, timeout=60)) as link:
            link.request(method, path, body, dict(headers))
            reply = link.getresponse()
            reply.text = reply.read().decode()
            return reply

    def send(self, **changes):
        return self.post(json.dumps(PLAIN | changes).encode())

    def end(self):
        """What it printed."""
        self.kit.send_signal(signal.SIGINT)
        ran = finish(self.kit)
        assert (ran.status, ran.err) == (0, "")
        return ran.out
