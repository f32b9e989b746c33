"""`submitkit new` and `oj download`, against a stand-in for the sites on this machine."""

import pty
import sys
import termios
import threading
import tty
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from pages import atcoder, boj, examples, lesson
from workspace import ONE_PLUS_TWO, finish

BOJ = "https://www.acmicpc.net/problem/"
LESSON = "https://school.programmers.co.kr/learn/courses/30/lessons/9"
POJ = "http://poj.org/problem?id=5"
PAGES = {
    "/problem/6": boj(ONE_PLUS_TWO).replace('content="7"', 'content="6"'),
    "/problem/7": boj(ONE_PLUS_TWO),
    "/problem/8": boj(ONE_PLUS_TWO),  # which says that it is number 7
    "/problem/200": "<h1>닫았습니다</h1>",
    "/problem/413": boj() + " " * (9 << 20),
    "/learn/courses/30/lessons/9?language=python3": lesson(examples("a|result", "[1]|2")),
    "/learn/courses/30/lessons/9?language=cpp": lesson(examples("a|result", "[1]|2")),
    "/contests/abc1/tasks/abc1_a": atcoder("$A$ $B$", ["$1 \\le A, B \\le 9$"], ONE_PLUS_TWO),
    "/problem?id=5": '<p class="pst">Sample Input</p><pre class="sio">1 2</pre>'
    '<p class="pst">Sample Output</p><pre class="sio">3</pre>',
}
MOVED = {
    "http://www.acmicpc.net/problem/6": "http://acmicpc.net/problem/6",
    "http://www.acmicpc.net/problem/301": "/problem/301",
    "http://www.acmicpc.net/problem/302": "http://elsewhere.example/problem/7",
    "http://www.acmicpc.net/problem/303": "http://acmicpc.net.elsewhere.example/problem/7",
    "http://www.acmicpc.net/problem/304": "http://atcoder.jp/problem/7",
}
# The kit as it is, but without TLS, which the stand-in does not speak, and with less timeout.
PLAIN_HTTP = """import sys
from submitkit import cli, judges
from submitkit.judges import fetch
for pages in filter(None, (judge.pages for judge in judges.JUDGES)):
    vars(pages)["url"] = pages.url.replace("https", "http")
fetch.FETCH_SECONDS = 3
sys.exit(cli.main())
"""


@pytest.fixture
def online(work):
    """Runs the kit behind a proxy that serves PAGES; `asked` lists its requests."""
    over = threading.Event()

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            path = "/" + self.path.split("/", 3)[3]
            run.asked.append(path)
            run.cookies.append(self.headers["Cookie"])
            if path == "/problem/408":
                over.wait()
            moved = MOVED.get(self.path)
            self.send_response(302 if moved else 200 if path in PAGES else 403)
            self.send_header("Location", moved or "")
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(PAGES.get(path, "").encode())

    def run(*arguments):
        return work.run(*arguments, program=(sys.executable, "-c", PLAIN_HTTP))

    run.asked, run.cookies = [], []
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        work.env["http_proxy"] = f"http://127.0.0.1:{server.server_port}"
        yield run
        over.set()
        server.shutdown()


@pytest.mark.parametrize(
    ("url", "name", "given"),
    [
        (BOJ + "7", "boj7", "1 2\n"),
        (LESSON + "?language=c", "programmers_9", "[1]\n"),
        (POJ, "poj_id_5", "1 2\n"),
        ("http://atcoder.jp/contests/abc1/tasks/abc1_a", "atcoder_abc1_a", "1 2\n"),
    ],
)
def test_one_request_gives_a_starter_that_runs(work, online, url, name, given):
    assert f"submitkit test {name}" in online("new", url).out
    assert (len(online.asked), work.read(f"samples/{name}/sample-1.in")) == (1, given)
    assert "WA  sample-1" in work.run("test", name).out


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (200, "no problem"),
        (403, "403"),
        (302, "302"),
        (303, "302"),
        (304, "302"),
        (408, "no answer"),
        (413, "8 MB"),
        (8, "another"),
    ],
)
def test_a_failed_download_writes_nothing_and_says_what_to_do(work, online, number, cause):
    ran = online("new", f"{BOJ}{number}")
    assert (ran.status, len(online.asked), work.files()) == (2, 1, [])
    assert cause in ran.err and "paste" in ran.err


def test_a_redirect_to_another_of_the_judges_hosts_is_followed(work, online):
    assert online("new", BOJ + "6").status == 0
    assert (len(online.asked), work.read("samples/boj6/sample-1.in")) == (2, "1 2\n")


def test_a_redirect_that_goes_round_is_given_up(work, online):
    ran = online("new", BOJ + "301")
    assert (ran.status, len(online.asked), work.files()) == (2, 6, [])
    assert "paste" in ran.err


def test_a_lesson_is_asked_for_in_the_language_of_the_solution(work, online):
    assert online("new", LESSON, "--language", "cpp").status == 0
    assert online.asked == ["/learn/courses/30/lessons/9?language=cpp"]


def test_oj_download(work, online):
    assert online("oj", "download", BOJ + "7").status == 0
    assert (len(online.asked), work.read("test/sample-1.out")) == (1, "3\n")
    refused = online("oj", "download", BOJ + "403")
    assert refused.status == 2 and "Traceback" not in refused.said


def test_oj_test_asks_no_network(work, online):
    work.env["https_proxy"] = work.env["http_proxy"]
    work.problem("", ("1\n", "1\n"))
    ran = online("oj", "test", "-c", "cat", "-d", "samples/boj1")
    assert (ran.status, online.asked) == (0, [])
    assert "update" not in ran.said


def test_nothing_is_overwritten_and_a_second_run_adds_nothing(work):
    work.problem("# mine\n", ("5 5\n", "10\n"), name="boj7").write("page.html", boj(ONE_PLUS_TWO))
    for _ in range(2):
        assert work.run("new", "page.html").status == 0
        texts = [*map(work.read, work.files("s*/**/[!.]*"))]
        assert texts == ["5 5\n", "10\n", "1 2\n", "3\n", "# mine\n"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_saved_page_in_any_encoding(work, encoding):
    work.write("page.html", boj(("가\n", "나\n")).replace("\n", "\r\n").encode(encoding))
    work.run("new", "page.html")
    assert (work.root / "samples/boj7/sample-1.in").read_bytes() == "가\n".encode()
    assert f"URL: {BOJ}7\nTime limit: 5 s\nMemory limit: 288 MB" in work.read("solutions/boj7.py")


def test_copied_text_needs_a_name_where_it_has_no_number(work):
    text = "제목\n문제 설명\n입출력 예\nxs\tresult\n[1]\t2\n"
    assert "--name programmers_" in work.run("new", "-", stdin=text).err
    assert work.run("new", "-", "--name", "programmers_9", stdin=text).status == 0
    assert "def solution(xs):" in work.read("solutions/programmers_9.py")


def test_a_bare_name_gives_the_starter_alone(work):
    assert "no examples" in work.run("new", "boj7").out
    assert work.files() == ["solutions/boj7.py"]
    assert (work.root / "samples/boj7").is_dir()


@pytest.mark.parametrize(
    "arguments", [["../x"], ["x", "--name", "../y"], ["gone.html"], ["7"], ["http://x.invalid/1"]]
)
def test_a_bad_source_or_name_writes_nothing(work, arguments):
    assert (work.run("new", *arguments).status, work.files("../**/*.py")) == (2, [])


def test_a_long_line_pasted_into_a_terminal_arrives_whole(work):
    ours, theirs = pty.openpty()
    mode = termios.tcgetattr(theirs)
    mode[tty.LFLAG] &= ~termios.ECHO
    termios.tcsetattr(theirs, termios.TCSANOW, mode)
    kit = work.start("new", "-", "--name", "boj7", stdin=theirs)
    assert b"Paste" in kit.stdout.readline()
    with open(ours, "w") as keyboard, open(theirs):
        print(f"예제 입력 1\n{'7' * 9999}\n예제 출력 1\n1\x04", end="", file=keyboard, flush=True)
        assert finish(kit).status == 0
    assert work.read("samples/boj7/sample-1.in") == "7" * 9999 + "\n"


@pytest.mark.parametrize("below", ["notes/old", "samples/boj1", "solutions"])
def test_a_subfolder_belongs_to_the_workspace(work, below):
    (work.problem("").root / below).mkdir(parents=True, exist_ok=True)
    work.run("new", "boj7", cwd=work.root / below)
    assert work.files("**/boj7.py") == ["solutions/boj7.py"]


@pytest.mark.parametrize("border", ["repository", "home"])
def test_a_workspace_is_not_sought_too_far_up(work, border):
    work.problem("").write("other/.git/HEAD" if border == "repository" else "other/a", "")
    work.env["HOME"] = str(work.root if border == "home" else work.root.parent)
    work.run("new", "boj7", cwd=work.root / "other")
    assert work.files("**/boj7.py") == ["other/solutions/boj7.py"]


def test_ojs_cookies_are_sent(work, online):
    cookie = 'Set-Cookie3: who=me; path="/"; domain="poj.org"; path_spec; discard; version=0'
    work.write("../online-judge-tools/cookie.jar", f"#LWP-Cookies-2.0\n{cookie}\n")
    assert online("new", POJ).status == 0
    assert online.cookies == ["who=me"]
