"""A checker's `describe`, from outside: what it gives, what it holds to account, and its slips."""

import re

import pytest

CHECKER = "tests/checkers/boj1.py"
READ = "n, *a = map(int, open(0).read().split())\n"
RIGHT, WRONG = READ + "print(max(a))", READ + "print(max(a[:2]))"
LIST = "def describe(x):\n    n = x.size(1, 500)\n    x.line()\n    a = x.ints(n, 1, 99)\n"
SLOW = "def slow(text):\n    return max(map(int, text.split()[1:]))\n"
SAMPLE = "2\n7 50\n", "50\n"


def stress(work, *options):
    return work.run("stress", "boj1", "--seed", "1", "--cases", "500", *options)


@pytest.mark.parametrize(
    ("promise", "found"), [("", "1 1 2"), ("    assert min(a) > 1\n", "2 2 3")]
)
def test_a_counterexample_shrinks_and_keeps_the_promises(work, promise, found):
    assert stress(work.problem(WRONG, SAMPLE, checker=LIST + promise + SLOW)).status == 1
    assert work.read("samples/boj1/stress-1.in") == f"3\n{found}\n"


def test_a_checkers_own_largest_runs_beside_the_worst_cases(work):
    own = "def largest(rng):\n    rng.title = 'mine'\n    yield '1\\n5\\n'\n"
    ran = work.problem(RIGHT, SAMPLE, checker=LIST + own).run("bench", "boj1")
    assert ran.status == 0 and re.search("(?s)mine.*random.*all highest.*falling", ran.out)


def test_a_refusal_names_the_file_the_line_the_value_and_the_bound(work):
    ran = work.problem(RIGHT, SAMPLE, checker=LIST.replace("99", "49")).run("test", "boj1")
    assert ran.status == 2
    assert "sample-1.in, line 2: 50 is above the bound 49 (line 4 of the checker)" in ran.err


def test_add_is_held_to_it_but_not_to_a_draft(work):
    work.problem(RIGHT, SAMPLE, checker=LIST).write("new.in", "1\n100\n")
    ran = work.run("add", "boj1", "new.in", "--answer", "100")
    assert (ran.status, "new.in, line 2: 100 is above" in ran.err) == (2, True)
    work.write(CHECKER, LIST + "DRAFT = True\n")
    assert work.run("add", "boj1", "new.in", "--answer", "100").status == 0
    ran = work.run("bench", "boj1")
    assert (ran.status, ran.out.count("does not allow sample-2, line 2")) == (0, 1)


@pytest.mark.parametrize(
    ("more", "command", "maker"),
    [
        ("generate = lambda rng, size: '1\\n0'", ["stress"], "generate"),
        ("largest = lambda rng: ['1\\n0']", ["bench"], "largest"),
        ("", ["stress", "--generator", "gen.py"], "gen.py"),
    ],
)
def test_other_generators_are_held_to_it(work, more, command, maker):
    work.problem(READ + "print(1 // a[0] * 0 + max(a))", SAMPLE, checker=LIST + SLOW + more)
    work.write("gen.py", "print(1); print(0)")
    ran = work.run(*command, "boj1")
    assert (ran.status, f"an input from `{maker}`, line 2: 0 is below" in ran.err) == (2, True)


def test_an_input_of_generate_that_only_breaks_a_promise_is_dropped(work):
    generate = "generate = lambda rng, size: f'1\\n{rng.randint(1, 9)}'\n"
    checker = LIST + "    assert a != [3]\n" + SLOW + generate
    ran = stress(work.problem(READ + "print(max(a) + (a == [3]))", SAMPLE, checker=checker))
    assert (ran.status, bool(re.search(" 8 inputs .* no other could be found", ran.out))) == (
        0,
        True,
    )


@pytest.mark.parametrize(
    ("checker", "command", "message"),
    [
        (LIST.replace("ints(n", "ints(m"), "test", "boj1.py, line 4: `describe` raised NameError"),
        (LIST.replace("99", "9.5"), "test", "line 4: `describe` raised TypeError: a bound or a"),
        (LIST.replace("500", "10**12"), "bench", "line 4: `describe` asks for too large an input"),
        (LIST + "    assert a == [7, 50] or n > 500\n", "bench", "dropped every large input"),
        (LIST.replace("99", "10**9") + "    assert a == [7, 50]", "test", "dropped all of 2,000"),
        (LIST.replace("size(1, 500", "int(1, 10**9"), "test", "give each count by `x.size`"),
    ],
)
def test_a_slip_gets_one_message(work, checker, command, message):
    ran = work.problem(RIGHT, SAMPLE, checker=checker).run(command, "boj1")
    assert (ran.status, ran.err.count("error: "), message in ran.err) == (2, 1, True), ran.err


def test_correcting_a_draft_rules_out_its_counterexample(work):
    work.problem(READ + "print(max(a) + (n == 3))", ("4\n7 50 2 7\n", "50\n")).run("draft", "boj1")
    work.write("other.py", RIGHT)
    assert "correct `describe`" in stress(work, "--against", "other.py").out
    assert "failed.txt" in work.run("test", "boj1").out
    work.write(CHECKER, work.read(CHECKER).replace("N_MAX = 3,", "N_MAX = 4,"))
    assert "failed.txt" not in work.run("test", "boj1").out


def test_the_last_line_tells_of_sizes_that_are_too_large_to_try(work):
    checker = "def describe(x):\n    x.word((1, 10**8), 'a')\n"
    work.problem("input()\nprint(1)", ("a", "1"), checker=checker, header="Time limit: 10 s")
    ran = work.run("bench", "boj1")
    assert ran.out.endswith("went unchecked\n") and "more than the kit can make" in ran.out


def test_one_that_drops_nearly_all_says_so(work):
    checker = LIST + "    assert sum(a) % 60 == 57\n" + SLOW
    ran = work.problem(RIGHT, SAMPLE, checker=checker).run("stress", "boj1", "--cases", "50")
    assert ran.status == 0 and re.search(r"dropped [\d,]+ inputs and kept 50", ran.out)


@pytest.mark.parametrize("body", ["describe([1])", "'1\\n1'"])
def test_a_stored_checker_with_a_helper_named_describe(work, body):
    checker = "def describe(a):\n    return f'1\\n{a[0]}'\n"
    checker += f"def generate(rng, size):\n    return {body}\n{SLOW}"
    assert work.problem(RIGHT, SAMPLE, checker=checker).run("test", "boj1").status == 0


def test_generate_prints_inputs_alone_and_repeats_them_by_their_seed(work):
    work.problem(RIGHT, SAMPLE, checker=LIST)
    first, second = (work.run("generate", "boj1", "--seed", "4") for _ in range(2))
    assert first == second and first.err.split() == ["small-1", "small-2", "small-3"]
    assert re.fullmatch(r"1\n\d+\n(\d+\n[\d ]+\n){2}", first.out)


def test_generate_overwrites_nothing(work):
    work.problem(RIGHT, SAMPLE, checker=LIST).write("made/largest-1.in", "mine")
    assert work.run("generate", "boj1", "--largest", "--cases", "2", "--into", "made").status == 0
    files = {path.name: path.read_text()[:4] for path in (work.root / "made").iterdir()}
    assert files == {"largest-1.in": "mine", "largest-1-2.in": "500\n", "largest-2.in": "500\n"}


def test_generate_shows_an_older_checker_too_and_needs_one(work):
    ran = work.problem(RIGHT, SAMPLE).run("generate", "boj1")
    assert (ran.status, "def describe" in ran.err) == (2, True)
    work.write(CHECKER, "generate = lambda rng, size: str(size)\n")
    assert work.run("generate", "boj1", "--cases", "4").out.split() == ["1", "4", "7", "10"]
