"""The kit beside plain oj in one run; its memory over a long run; its drafts and its shrinking."""

import os
import re
import shlex
import signal
import statistics
import subprocess
import sys
import tempfile
import textwrap
import time
from itertools import product
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "support"))
import shapes
from copied import COPIED
from terminal import Terminal
from workspace import Workspace
from wrong_solutions import WRONG

from submitkit.languages.workers import cores
from submitkit.process.posix.supervisor import Family

SECONDS = 10
# The solution logs what it is given, so that both tools are counted alike.
SOLUTION = """import os
text = open(0).read()
log = os.open(os.environ["LOG"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
os.write(log, text.replace("\\n", " ").encode() + b"\\n")
os.close(log)
print(max(map(int, text.split()[1:])))
"""
CHECKER = """def generate(rng, size):
    a = [rng.randint(1, 10**9) for _ in range(rng.randint(1, size))]
    return f"{len(a)}\\n{' '.join(map(str, a))}\\n"
def slow(text):
    return sorted(map(int, text.split()[1:]))[-1]
"""
CPP = """#include <cstdio>
int main() {
    int n, x, best = 0;
    for (scanf("%d", &n); n-- && scanf("%d", &x);) best = x > best ? x : best;
    printf("%d", best);
}
"""
CPP_SOLUTION = """#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int &x : a) cin >> x;
    ofstream log(getenv("LOG"), ios::app);
    for (int x : a) log << x << ' ';
    log << '\\n';
    cout << *max_element(a.begin(), a.end()) << '\\n';
}
"""
JAVA_SOLUTION = """import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        String line = in.readLine();
        try (OutputStream log = new FileOutputStream(System.getenv("LOG"), true)) {
            log.write(line.concat("\\n").getBytes());
        }
        int best = 0;
        for (String word : line.split(" ")) best = Math.max(best, Integer.parseInt(word));
        System.out.println(best);
    }
}
"""
JS_SOLUTION = """const fs = require("fs");
const line = fs.readFileSync(0, "utf8").split("\\n")[1];
fs.appendFileSync(process.env.LOG, line + "\\n");
console.log(Math.max(...line.split(" ")));
"""
# Each language's source, and the commands that build it and run it by hand.
BY_HAND = {
    "cpp": (CPP_SOLUTION, "c++ -O2 -std=gnu++17 Main.cpp", "./a.out"),
    "java": (JAVA_SOLUTION, "javac Main.java", "java Main"),
    "js": (JS_SOLUTION, "true", "node Main.js"),
}


def python(script):
    return shlex.join([sys.executable, script])


def timed(work, *arguments):
    start = time.perf_counter()
    ran = work.run(*arguments)
    return ran.status, time.perf_counter() - start


def distinct_inputs(work):
    count = len(set(work.read("log").splitlines()))
    (work.root / "log").unlink()
    return count


def ojs_rate(work, solution):
    work.write("generate.py", CHECKER + "import random\nprint(generate(random, 10), end='')")
    work.write("slow.py", CHECKER + "print(slow(open(0).read()))")
    hack = "--hack-actual", solution, "--hack-expected", python("slow.py")
    command = "oj", "generate-input", "-j", str(cores()), *hack, python("generate.py")
    with work.start(*command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as oj:
        time.sleep(SECONDS)
        os.killpg(oj.pid, signal.SIGKILL)
    rate = distinct_inputs(work) / SECONDS
    print(f"oj generate-input --hack -j {cores()}: {rate:,.0f} distinct inputs a second")
    return rate


def in_language(work, ending, names=("boj1",)):
    """The first edit fills the cache, and is given by itself."""
    source, build, command = BY_HAND[ending]
    samples, pairs = [(f"1\n{i}\n", f"{i}\n") for i in range(4)], []
    for edit in range(8):
        work.braced(ending, f"{source}// edit {edit}\n", *samples, name="boj1")
        work.write(f"Main.{ending}", source)
        start = time.perf_counter()
        subprocess.run(build.split(), cwd=work.root, check=True)
        assert work.run("oj", "test", "-c", command, "-d", "samples/boj1").status == 0
        by_hand, (status, seconds) = time.perf_counter() - start, timed(work, "test", "boj1")
        assert status == 0
        pairs.append((seconds / by_hand, seconds))
    ratio, wait = statistics.median_low(pairs[1:])
    print(f"{ending}, from an edit to the verdict: {wait:.2f} s, {ratio:.2f}x the loop by hand")
    print(f"{ending}, the first time: {pairs[0][1]:.1f} s")
    distinct_inputs(work)
    theirs = ojs_rate(work, command)
    for name in names:
        work.braced(ending, source, *samples, name=name, checker=CHECKER)
        assert work.run("test", name).status == 0
        distinct_inputs(work)
        status, seconds = timed(work, "stress", name)
        assert status == 0
        ours = distinct_inputs(work) / seconds
        print(f"{ending}, stress on {name}: {ours:,.0f}, {ours / theirs:.0f}x oj")


def in_cpp(work):
    in_language(work, "cpp", ["boj1", "elsewhere"])  # Only the first is linked statically.


def in_java(work):
    in_language(work, "java")


def in_javascript(work):
    in_language(work, "js")


def stress_rate(work):
    work.problem(SOLUTION, name="a", checker=CHECKER)
    work.write("accepted.py", "input()\nprint(sorted(map(int, input().split()))[-1])")
    work.write("accepted.cpp", CPP)
    work.run("stress", "a", "--cases", "1", "--against", "accepted.cpp")  # builds it
    distinct_inputs(work)
    theirs = ojs_rate(work, python("solutions/a.py"))
    for options in [], ["--seed", "1"], ["--against", "accepted.py"], ["--against", "accepted.cpp"]:
        status, seconds = timed(work, "stress", "a", *options)
        assert status == 0
        ours = distinct_inputs(work) / seconds
        print(f"{' '.join(['stress', *options])}: {ours:,.0f}, {ours / theirs:.0f}x oj")


def describing(work):
    described = (
        "def describe(x):\n    n = x.size(1, 10**6)\n    x.line()\n    x.ints(n, 1, 10**9)\n"
    )
    described += CHECKER[CHECKER.index("def slow") :]

    def rate(checker):
        work.problem(SOLUTION, name="a", checker=checker)
        status, seconds = timed(work, "stress", "a", "--cases=80000")  # so, only small ones
        assert status == 0
        return distinct_inputs(work) / seconds

    ratio = statistics.median(rate(described) / rate(CHECKER) for _ in range(3))
    print(f"stress on a describe: {ratio:.2f}x the rate on a generate")
    waits = []
    own = "def largest(rng):\n    a = [rng.randint(1, 10**9) for _ in range(10**6)]\n"
    own += "    yield f\"{len(a)}\\n{' '.join(map(str, a))}\"\n"
    for turn in range(10):  # the comment keeps it out of the cache
        work.problem(SOLUTION, name="a", checker=f"{own if turn % 2 else described}# {turn}\n")
        status, seconds = timed(work, "generate", "a", "--largest", "--cases=1", "--into=made")
        assert status == 0
        waits.append(seconds)
    ratio = statistics.median(ours / theirs for ours, theirs in zip(waits[::2], waits[1::2]))
    print(f"a million numbers: {statistics.median(waits[::2]):.2f} s, {ratio:.2f}x a plain largest")


def wait_for_copy(work):
    """Beside the solution's own time on the largest inputs, as the report gives it."""
    for name, (described, solution, sample) in COPIED.items():
        checker = f"def describe(x):{textwrap.indent(described, '    ')}"
        work.problem(solution, sample, name="a", checker=checker)
        start, ran = time.perf_counter(), work.run("copy", "a", "--verbose")
        wait = time.perf_counter() - start
        assert ran.status == 0, ran.err
        own = sum(map(float, re.findall(r"largest-\d+ +([\d.]+) s", ran.err)))
        ratio = wait / (2 * own + 1)
        print(f"copy, {name}: {wait:.1f} s, of which {own:.1f} its own; {ratio:.2f}x the aim")


def every_command(work):
    """In each language, on ten numbers and on 100,000. A comment keeps each out of the cache."""
    sources = {"py": SOLUTION} | {ending: source for ending, (source, *_) in BY_HAND.items()}
    for (ending, source), most in product(sources.items(), (10, 100_000)):
        source = re.sub(
            r"(?s: *try \(Output.*?\})|.*(\blog\b[ ,)<]|LOG).*", "", source
        )  # No log is kept.
        name, remark = f"boj{ending}{most}", "#" if ending == "py" else "//"
        described = f"def describe(x):\n    n = x.size(1, {most})\n    x.line()\n"
        described += f"    x.ints(n, 1, 10**9)\n{CHECKER[CHECKER.index('def slow') :]}"
        work.braced(ending, source, ("1\n5\n", "5\n"), name=name, checker=described)
        assert work.run("run", name, "sample-1").status == 0  # It finds the language's tools.
        waits = []
        for command, *more in ["run", "sample-1"], ["test"], ["copy"], ["stress"], ["bench"]:
            work.write(f"solutions/{name}.{ending}", f"{source}{remark} {name} {command}\n")
            work.write(f"tests/checkers/{name}.py", f"{described}# {name} {command}\n")
            start, ran = time.perf_counter(), work.run(command, name, *more)
            assert ran.status == 0, ran.said
            waits.append(f"{command} {time.perf_counter() - start:.1f} s")
        print(f"{ending}, up to {most:,} numbers: {', '.join(waits)}")


def wait_for_test(work):
    work.problem("print(input())", *[(f"{i}\n", f"{i}\n") for i in range(4)], name="a")
    plain = "oj", "test", "-c", python("solutions/a.py"), "-d", "samples/a"
    pairs = [(timed(work, "test", "a"), timed(work, *plain)) for _ in range(15)]
    assert not any(ours[0] or theirs[0] for ours, theirs in pairs)
    ratio = statistics.median(ours[1] / theirs[1] for ours, theirs in pairs)
    print(f"test on four tiny samples: {ratio:.2f}x the wait of oj test")


def save_to_verdict(work):
    work.problem("print(input())", *[(f"{i}\n", f"{i}\n") for i in range(4)], name="a")
    plain = "oj", "test", "-c", python("solutions/a.py"), "-d", "samples/a"
    for checker in "", "generate = lambda rng, size: '1'\nslow = str\n":
        with Terminal(
            work.problem("print(input())", name="a", checker=checker), "watch", "a"
        ) as terminal:
            pairs = []
            for turn in range(15):
                terminal.until("waiting for a save")
                theirs, start = timed(work, *plain)[1], time.perf_counter()
                work.write("new", f"print(input())  # {turn}").replace(work.root / "solutions/a.py")
                terminal.until("passed 4 samples")
                pairs.append((time.perf_counter() - start, theirs))
        wait, ratio = (statistics.median(one) for one in zip(*((a, a / b) for a, b in pairs)))
        kind = "with a checker" if checker else "alone"
        print(
            f"watch, {kind}: {wait * 1000:.0f} ms from a save to the verdict, {ratio:.2f}x oj test"
        )


def dialogue(work):
    checker = """generate = lambda rng, size: str(rng.randint(1, 10**9))
def interact(text, send, receive):
    for _ in range(int(receive())):
        send(receive())
    return True
"""
    for questions in 1, 20_000:
        source = f"print({questions})\nfor i in range({questions}): print(i, flush=True); input()"
        work.problem(source, ("1",), name="a", header="Style: interactive", checker=checker)
        status, seconds = timed(work, "stress", "a", "--cases", "50")
        assert status == 0
        print(f"interactive, {questions:,} questions an input: {50 / seconds:.1f} inputs a second")


def drafts(_):
    names = [*shapes.STDIN, *shapes.FUNCTIONS]
    missed = [name for name in names if shapes.fault(name)]
    print(
        f"drafts with only legal inputs: {len(names) - len(missed)} of {len(names)}; not {missed}"
    )


def memory(work):
    work.problem(SOLUTION, name="a", checker=CHECKER)
    for seconds in SECONDS, 10 * SECONDS:
        with work.start("stress", "a", "--seconds", str(seconds)) as kit:
            family, peak = Family(kit.pid), 0
            while kit.poll() is None:
                peak = max(peak, sum(family.members().values()))
                time.sleep(0.2)
        assert kit.returncode == 0
        print(f"stress for {seconds} s: {peak >> 20} MB at the peak, all its processes together")


def shrinking(work):
    hits, waits = 0, []
    for number, (solution, checker, measure, smallest) in enumerate(WRONG.values()):
        for seed in "123":
            name = f"a{number}_{seed}"
            work.problem(solution, name=name, checker=checker)
            waits.append(timed(work, "stress", name, "--seed", seed)[1])
            hits += measure(work.read(f"samples/{name}/stress-1.in")) == smallest
    wait = f"{statistics.median(waits):.1f} s at the median, {max(waits):.1f} s at most"
    print(f"the smallest counterexample in {hits} of {len(waits)} runs; {wait}")


if __name__ == "__main__":
    rates = stress_rate, in_cpp, in_java, in_javascript, describing, dialogue
    waits = every_command, wait_for_copy, wait_for_test, save_to_verdict
    for benchmark in *rates, *waits, drafts, memory, shrinking:
        if benchmark.__name__ in sys.argv or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as scratch:
                work = Workspace(Path(scratch, "work"))
                work.can_fork = False  # The start is part of what is measured.
                work.env["LOG"] = str(work.root / "log")
                benchmark(work)
