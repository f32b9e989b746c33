"""The bookmarklet's way into `listen`: over HTTP, and from a real browser where there is one."""

import html
import json
import re
import shutil
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pages
import pytest

ORIGIN = "https://atcoder.jp"
URL = f"{ORIGIN}/contests/abc1/tasks/abc1_a"
PAGE = pages.atcoder("A B", ["1 \\leq A, B \\leq 100"], ("1 2\n", "3\n"))
WRITTEN = [f"samples/atcoder_abc1_a/{name}" for name in (".page", "sample-1.in", "sample-1.out")]
WRITTEN += ["solutions/atcoder_abc1_a.py", "tests/checkers/atcoder_abc1_a.py"]


def click(listener, origin=ORIGIN, url=URL, page=PAGE):
    body = json.dumps({"url": url, "html": page})
    return listener.ask("POST", "/page", body, {"Origin": origin})


def test_a_click_writes_all_and_says_so(work, listener):
    reply = click(listener, url=URL + "?lang=en#top")
    assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (200, ORIGIN)
    assert "every constraint was understood" in reply.text and reply.text in listener.end()
    assert work.files() == WRITTEN


def test_after_the_extension_it_adds_the_checker_and_changes_nothing(work, listener):
    listener.send(url=URL + "?lang=ja", name="A - 和")
    assert "kept  solutions/atcoder_abc1_a.py" in click(listener).text
    mine = {name: work.write(name, "# mine\n") for name in WRITTEN[2:]}
    assert click(listener).status == 200
    assert work.files() == WRITTEN and {work.read(name) for name in mine} == {"# mine\n"}


def test_a_function_comes_in_one_click(work, listener):
    origin = "https://school.programmers.co.kr"
    page = pages.lesson(pages.examples("a|result", "[1]|1"))
    assert click(listener, origin, f"{origin}/learn/courses/30/lessons/7", page).status == 200
    assert "def solution(a):" in work.read("solutions/programmers_7.py")


def test_only_the_judges_own_origins_are_heard(work, listener):
    others = "null", "http://atcoder.jp", "https://atcoder.jp.example", "https://notatcoder.jp"
    for origin in *others, "https://atcoder.jp:8443", "https://example.org/atcoder.jp":
        for method in "POST", "OPTIONS", "GET":
            reply = listener.ask(method, "/page", None, {"Origin": origin})
            assert reply.status == 403 and "Access-Control-Allow-Origin" not in reply.headers
    assert listener.ask("OPTIONS", "/page", None, {"Origin": ORIGIN}).status == 200
    assert listener.post(b"{}", origin=ORIGIN) == 403
    assert work.files() == []


def test_what_is_no_problem_of_that_judge_is_refused_with_the_reason(work, listener):
    for changes, why in [
        ({"page": "<html><p>Standings"}, "no single problem"),
        ({"url": f"{ORIGIN}/contests/abc1/tasks_print"}, "no single problem"),
        ({"page": pages.boj(("1", "2"))}, "no single problem"),
        ({"url": "https://www.acmicpc.net/problem/1"}, "not the address"),
        ({"page": 5}, "not what the bookmarklet sends"),
    ]:
        reply = click(listener, **changes)
        assert reply.status == 400 and why in reply.text
    work.write("template.py", '"Time limit: soon"')
    assert "template.py: cannot read" in click(listener).text
    assert work.files() == ["template.py"] and "template.py" in listener.end()


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
@pytest.mark.parametrize(
    "url, shows, written",
    [
        (URL, "every constraint was understood", WRITTEN),
        ("https://blog.example/", "did not take this page", []),
        ("https://blog.example/", "permission for local addresses", []),
    ],
)
def test_in_a_browser(work, listener, tmp_path, url, shows, written):
    link = html.unescape(re.search('href="(.*?)"', listener.ask("GET", "/").text)[1])
    served = f"{PAGE}<script>onload = () => location.href = {json.dumps(link)}</script>"

    class StandIn(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(f"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{served}".encode())

    key, tls = tmp_path / "key.pem", ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=stand-in"]
    subprocess.run([*request, "-keyout", key, "-out", key], check=True, capture_output=True)
    tls.load_cert_chain(key)
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = [
            *["chromium", "--headless", "--no-sandbox", "--no-proxy-server", "--dump-dom"],
            *["--ignore-certificate-errors", "--virtual-time-budget=3000"],
            f"--host-resolver-rules=MAP * 127.0.0.1:{server.server_port}, EXCLUDE 127.0.0.1",
            f"--user-data-dir={tmp_path / 'profile'}",
        ]
        shown = subprocess.run([*browser, url], capture_output=True, text=True, timeout=100).stdout
        server.shutdown()
    assert shows in shown.partition('<pre id="submitkit"')[2]
    assert work.files() == written
