"""A real `submitkit listen`, over loopback."""

import json
import os
import signal
import socket
import sys
from pathlib import Path

import pytest
from listener import PLAIN, Listener
from workspace import wait_for


def names(work):
    return [path[len("solutions/") : -3] for path in work.files("solutions/*")]


def test_a_problem_becomes_a_starter_that_runs(work, listener):
    assert listener.send(url="https://www.acmicpc.net/problem/7") == 200
    assert "(1 sample); next: submitkit watch boj7" in listener.end()
    assert "Time limit: 6.5 s\nMemory limit: 544 MB" in work.read("solutions/boj7.py")
    assert (work.root / "samples/boj7/sample-1.in").read_bytes() == b"1 2\n"
    assert "WA  sample-1" in work.run("test").out


def test_names_are_short_apart_and_stable(work):
    problems = [
        {"url": "https://codeforces.com/contest/1/problems?locale=en", "name": "A. One"},
        {"url": "https://codeforces.com/contest/1/problems?locale=en", "name": "B. Two"},
        {"url": "https://codeforces.com/problemset/problem/1/A?locale=ru", "name": "A. Один"},
        {"url": "https://atcoder.jp/contests/abc1/tasks/abc1_a?lang=en"},
        {"url": "https://acm.judge.edu.cn/show.php?pid=1"},
        {"url": "https://acm.judge.edu.cn/show.php?pid=2"},
        {"url": "https://judge.example/all", "name": "Cats"},
        {"url": "https://judge.example/all", "name": "Dogs"},
        {"url": "https://judge.example/all", "name": "개"},
        {"url": "https://judge.example/" + "long/" * 50},
    ]
    states = []
    for order in problems, problems[::-1]:
        listener = Listener(work)
        assert {listener.send(**problem) for problem in order} == {200}
        listener.end()
        states.append({path: work.read(path) for path in work.files()})
    assert states[0] == states[1]
    assert len(names(work)) == 9 and max(map(len, names(work))) < 30
    wanted = (
        "codeforces_1_A codeforces_1_B atcoder_abc1_a judge_show_pid_1 judge_all judge_all_dogs"
    )
    assert set(wanted.split()) < set(names(work))


def test_a_solution_without_its_header_is_still_the_same_problem(work, listener):
    work.problem("# mine", ("1 2", "3"), name="judge_7")
    listener.send()
    assert "there already" in listener.end()
    assert (names(work), work.read("solutions/judge_7.py")) == (["judge_7"], "# mine")


def test_interactive_problems_and_those_that_want_files(work, listener):
    listener.send(interactive=True)
    listener.send(url="https://judge.example/8", input={"type": "file", "fileName": "in"})
    said = listener.end()
    assert "Style: interactive\n" in work.read("solutions/judge_7.py")
    assert "(interactive)" in said and "warning: the judge wants files" in said
    assert work.files("samples/*/*.in") == ["samples/judge_8/sample-1.in"]


def test_what_is_refused_writes_nothing_and_stops_nothing(work, listener):
    body = json.dumps(PLAIN).encode()
    assert [listener.post(body, origin) for origin in ("https://a.example", "null")] == [403, 403]
    assert {listener.post(bad) for bad in (b"", b"{", b"[]", b"\xff", b"[" * 99_999)} == {400}
    bad = {"url": 1}, {"tests": "a"}, {"tests": [1]}, {"timeLimit": "1"}, {"name": "\ud800"}
    assert {listener.send(**change) for change in (*bad, {"memoryLimit": 1e999})} == {400}
    assert [listener.post(b"{}", length=length) for length in (10**10, -1)] == [413, 400]
    with socket.create_connection(("127.0.0.1", listener.port)):
        assert listener.send() == 200
        listener.end()
    assert names(work) == ["judge_7"]


def test_a_title_and_an_address_stay_text(work, listener):
    listener.send(url='https://a.example/../../x"""\\', name='"""\n1 // 0\n\x1b[2JTime limit: 1 ms')
    assert "\x1b" not in listener.end()
    assert len(work.files("../**/*.py")) == 1
    assert "1.5 s, 256 MB\n  WA" in work.run("test").out


def test_localhost_may_be_ipv6(listener):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("no IPv6")
    assert listener.post(json.dumps(PLAIN).encode(), host="::1") == 200


def test_a_port_in_use(work, listener):
    ran = work.run("listen", "--port", str(listener.port))
    assert (ran.status, f"port {listener.port}" in ran.err) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_ctrl_c_ends_it_whichever_thread_gets_the_signal(listener):
    assert listener.send() == 200 and listener.kit.stdout.readline()
    pid = listener.kit.pid
    main_thread = Path(f"/proc/{pid}/task/{pid}/stat")
    wait_for(lambda: ") S " in main_thread.read_text())  # It sleeps until the next problem.
    server = min({*map(int, os.listdir(f"/proc/{pid}/task"))} - {pid})
    os.kill(server, signal.SIGINT)  # Linux prefers the thread that is named
    assert listener.kit.wait(20) == 0
