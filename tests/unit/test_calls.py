"""Each call of `x`: what it makes is legal by a rule written here, and it refuses what is not.

In a description, / ends a line. So it does in an input.
"""

import json
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from law import described, made, named, refusal, small, worst
from shapes import connected, distinct, simple
from statements import parsed


def description_of(body, is_called=False):
    lines = "".join(f"    {line}\n" for line in re.split(r"(?<!/)/(?!/)", body))
    return described(f"def describe(x):\n{lines}", is_called)


def has_cycle(edges):
    while sources := {a for a, _ in edges} - {b for _, b in edges}:
        edges = [edge for edge in edges if edge[0] not in sources]
    return bool(edges)


def cells(lines):
    return "".join(str(line[0]) for line in lines)


GRAPH = "n, m = x.size(1, 9), x.size(0, 30)/x.edges(n, m, {})"
NAMES = json.dumps([a + b + c for a in "abcd" for b in "abcd" for c in "abcd"])
LINES = {  # a description; the rule; an input that it refuses, and words of the reason
    "a list": (
        "n = x.size(0, 40)/x.line()/x.ints(n, -5, 1e9)",
        lambda x: len(x[1]) == x[0][0] and all(-5 <= v <= 10**9 for v in x[1]),
        ("2/3 -6", "line 2: -6 is below the bound -5"),
        ("2/3 4 5", "line 2: '5' is left over"),
        ("3/3 4", "line 2: expected 3 numbers, but found 2"),
        ("1/3/4", "line 3: the input should end before '4'"),
        ("1//3", "line 2: expected 1 number, but found 0"),
        ("1.5/3", "line 1: '1.5' is not a whole number"),
    ),
    "a strictly falling list": (
        "x.ints((1, 30), 1, 50, distinct=True, order='falling')",
        lambda x: x[0] == sorted(set(x[0]), reverse=True),
        ("3 3", "3 comes twice"),
        ("3 4", "4 comes after 3"),
    ),
    "a list with a sum": (
        "x.ints((2, 30), 1, 50, total=(100, 100))/x.line()/x.ints(3, 0, 50, total=20)",
        lambda x: sum(x[0]) == 100 and sum(x[1]) <= 20 and min(x[0]) >= 1,
        ("50 49/0 0 0", "the sum is 99, but must be 100"),
        ("50 50/20 0 1", "line 2: the sum 21 is above the bound 20"),
    ),
    "odd numbers": (
        "x.ints(x.size(1, 30, where=lambda n: n % 2), 1, 99, where=lambda v: v % 2)",
        lambda x: all(v % 2 for v in x[0]),
        ("1 4", "4 is not among the values"),
    ),
    "a permutation down the lines": (
        "n = x.size(1, 300)/for _ in x.rows(n):/  x.int(1, n, distinct=True)"
        "/  x.int(0, 9, order='rising')",
        lambda x: (
            sorted(a for a, _ in x[1:]) == [*range(1, len(x))]
            and x[1:] == sorted(x[1:], key=lambda r: r[1])
        ),
        ("2/1 0/1 0", "line 3: 1 comes twice"),
        ("2/1 0", "line 3: the input ends"),
    ),
    "an assert in each of many turns": (
        "for _ in x.rows(x.size(1, 3000)):/  a, b = x.int(1, 3), x.int(1, 3)/  assert a < b",
        lambda x: len(x) == x[0][0] + 1 and all(a < b for a, b in x[1:]),
        ("1/2 2", "line 2"),
    ),
    "a variable that a failed turn has changed": (
        "held = 0/for _ in x.rows((1, 9)):/  held += (step := x.int(-2, 2))"
        "/  assert held >= 0 and step",
        lambda x: all(sum(r[0] for r in x[: i + 1]) >= 0 for i in range(len(x))),
        ("1/-2", "line 2"),
    ),
    "a list that a failed turn has emptied": (
        "left = [1, 2, 3]/for _ in x.rows(3):/  assert x.int(0, 9) >= left.pop()",
        lambda x: x[0] >= [3] and x[1] >= [2] and x[2] >= [1],
        ("2/2/1", "line 1"),
    ),
    "distinct rows": (
        "for _ in x.rows(x.size(1, 16)):/  x.unique(x.int(1, 4), x.pick(*'abcd'))",
        lambda x: distinct(x[1:]),
        ("2/1 a/1 a", "line 3: 1, 'a' has come before"),
        ("1/1 e", "'e' is not one of"),
    ),
    "a total": (
        "for _ in x.rows(x.size(1, 20)):/  x.size(2, 50, total=60)",
        lambda x: sum(r[0] for r in x[1:]) <= 60 and min(x[1:]) >= [2],
        ("2/50/11", "line 3: 11 brings the sum to 61, above the limit 60"),
    ),
    "rows until zeros": (
        "for _ in x.rows((1, 30), until='0 0'):/  x.int(0, 1), x.int(0, 1)",
        lambda x: x.index([0, 0]) == len(x) - 1 > 0,
        ("1 1", "the input ends too soon: '0 0' is missing"),
        ("0 0", "the length 0 is below the bound 1"),
    ),
    "items until a zero": (
        "for _ in x.items((0, 3), until=0):/  x.int(0, 2)",
        lambda x: x[0].index(0) == len(x[0]) - 1 < 4,
        ("1 1 1 1 0", "lines or items is above the bound 3"),
    ),
    "a word with marks": (
        "x.word((2, 30), 'ab', once='Sa')/x.word((1, 3), 'xyz', distinct=True)",
        lambda x: x[0][0].count("S") == 1 and "a" in x[0][0] and distinct(x[0][1]),
        ("SSa x", "'S' occurs 2 times"),
        ("Sb x", "'a' occurs 0 times"),
        ("Sac x", "'Sac' may only have the letters"),
        ("Sa xx", "has a letter twice"),
    ),
    "a line with spaces": (
        "x.word((1, 20), 'a ')",
        lambda x: x[0] and set("".join(x[0])) == {"a"},
        ("a" * 21, "the length 21 is above the bound 20"),
    ),
    "decimals": (
        "x.decimal(-1, 2.5, 2)",
        lambda x: re.fullmatch(r"-?\d\.\d\d", x[0][0]) and -1 <= float(x[0][0]) <= 2.5,
        ("2.51", "2.51 is above the bound 2.5"),
    ),
    "one string of several values": (
        "with x.string(':'):/  x.int(0, 23, digits=2), x.int(0, 59, digits=2)/x.pick('IN', 'INN')",
        lambda x: re.fullmatch(r"([01]\d|2[0-3]):[0-5]\d", x[0][0]) and x[0][1] in ("IN", "INN"),
        ("24:00 IN", "24 is above the bound 23"),
        ("9:00 IN", "'9' does not match the regular expression"),
        ("09:00:01 IN", "'01' is left over at the end of the string"),
    ),
    "a pattern": (
        r"x.text(r'(a|bc)+[^a-z]\d{2,3}\1? \w')",
        lambda x: re.fullmatch(r"(a|bc)+[^a-z]\d{2,3}\1? \w", " ".join(map(str, x[0]))),
        ("aZ1 x", "does not match the regular expression"),
    ),
    "a maze": (
        "x.grid(x.size(3, 9), (4, 9), '.#', once='SG', border='#')",
        lambda x: (
            Counter(re.sub("[.#]", "", cells(x[1:]))) == {"S": 1, "G": 1}
            and {*x[1][0], *x[-1][0], *(r[0][0] + r[0][-1] for r in x[1:])} == {"#", "##"}
        ),
        ("3/####/#SG#/##.#", "row 3 has '.' in column 3"),
        ("3/####/#SG##/####", "line 3: the length is 5, but must be 4"),
    ),
    "a maze with open corners": (
        "x.grid(x.size(1, 9), (1, 9), '.#', given={(0, 0): '.', (-1, -1): '.'})",
        lambda x: x[1][0][0] == x[-1][0][-1] == ".",
        ("2/.#/.#", "row 2 has '#' in column 2"),
    ),
    "words with single spaces": (
        "x.word((1, 30), 'ab ', lone=' ')",
        lambda x: all(word.strip("ab") == "" for word in x[0]),
        ("a  b", "twice in a row"),
    ),
    "a table of costs": (
        "n = x.size(1, 9)/x.grid(n, n, range(1, 100), symmetric=True, diagonal=0)",
        lambda x: x[1:] == [*map(list, zip(*x[1:]))] and sum(x[1:], []).count(0) == x[0][0],
        ("2/0 1/2 0", "not symmetric"),
        ("2/0 0/0 0", "0 is not one of range(1, 100)"),
        ("2/0 100/100 0", "line 2: 100 is above the bound 99"),
    ),
    "a tree from 0": (
        "x.tree(x.size(1, 30), first=0)",
        lambda x: len(x) == x[0][0] and connected([[a + 1, b + 1] for a, b in x[1:]], x[0][0]),
        ("3/0 1/1 0", "line 3: the edge 1 0 closes a cycle"),
        ("2/1 2", "line 2: 2 is above the bound 1"),
    ),
    "a rooted tree": (
        "x.tree(x.size(1, 30), rooted=True)",
        lambda x: sorted(b for _, b in x[1:]) == [*range(2, x[0][0] + 1)],
        ("3/1 2/3 2", "a second parent"),
    ),
    "a simple, connected graph": (
        GRAPH.format("simple=True, connected=True"),
        lambda x: simple(x[1:]) and connected(x[1:], x[0][0]) and len(x) == x[0][1] + 1,
        ("3 2/1 2/2 1", "line 3: the edge 2 1 comes twice"),
        ("3 1/1 2", "in 2 parts"),
        ("1 1/1 1", "1 1 joins a vertex to itself"),
    ),
    "a directed graph without cycles": (
        GRAPH.format("directed=True, simple=True, acyclic=True"),
        lambda x: distinct(x[1:]) and not has_cycle(x[1:]),
        ("3 3/1 2/2 3/3 1", "has a cycle"),
    ),
    "the lower end first": (
        GRAPH.format("ordered=True, loops=False"),
        lambda x: all(1 <= a < b <= x[0][0] for a, b in x[1:]),
        ("2 1/2 1", "must have the lower vertex first"),
    ),
    "times in order": (
        "x.clock(0, 99 * 3600, 3)"
        "/for _ in x.rows((1, 30)):/  x.clock(60, 1439, order='rising', distinct=True)",
        lambda x: (
            x[1:] == sorted(x[1:])
            and distinct(x[1:])
            and all(re.fullmatch(r"(0[1-9]|1\d|2[0-3]):[0-5]\d", row[0]) for row in x[1:])
            and re.fullmatch(r"\d\d(:[0-5]\d){2}", x[0][0])
        ),
        ("00:00:00/00:59", "00:59 is below the bound 01:00"),
        ("00:01:60", "does not match the regular expression"),
    ),
    "lines of distinct words": (
        "x.words(x.size(0, 14), (1, 3), 'ab', distinct=True)",
        lambda x: (
            len(x) == x[0][0] + 1
            and distinct(x[1:])
            and all(re.fullmatch("[ab]{1,3}", word) for [word] in x[1:])
        ),
        ("2/ab/ab", "'ab' comes twice"),
        ("2/ab/abab", "the length of 'abab' is above the bound 3"),
        ("2/ab ba", "line 2: 'ba' is left over"),
    ),
    "a text that is built": (
        "word = x.word((2, 40), 'abc')"
        "/x.build(lambda rng, text: text.strip() + text.strip()[::-1], always=True)"
        "/assert word == word[::-1]",
        lambda x: x[0][0] == x[0][0][::-1] and len(x[0][0]) <= 40,
        ("ab", "line 1"),
    ),
    "a blank line": (
        "x.int(1, 9)/x.line()/x.text('')/x.line()/x.int(1, 9)",
        lambda x: [*map(len, x)] == [1, 0, 1],
        ("1///2", "line 3: the line ends"),
    ),
}
ARGUMENTS = {
    "a number, a list and a word": (
        "x.int(1, 9)/x.ints((0, 9), 1, 9)/x.word((0, 9), 'a \"')",
        lambda n, a, s: (type(n), type(a), type(s)) == (int, list, str),
        ('1/[true]/""', "line 2: True is not a whole number"),
        ("1/[]", "line 3: the input ends"),
        ('1/[]/""/2', "line 4: the checker does not expect the argument 2"),
    ),
    "lists of values, of rows and of lists": (
        "for _ in x.rows((1, 5)):/  x.pick(True, False)"
        "/for _ in x.rows((1, 5)):/  x.int(1, 9), x.ints((0, 2), 1, 9)"
        "/for _ in x.rows((1, 5)):/  x.ints((0, 2), 1, 9)",
        lambda a, b, c: (
            {*map(type, a)} == {bool}
            and all([*map(type, row)] == [int, list] for row in b)
            and all(type(v) is int for row in c for v in row)
        ),
        ("[1]/[[1, []]]/[[]]", "1 is not one of"),
        ("[true]/[[1, [], 2]]/[[]]", "line 2: 2 is left over at the end of its list"),
    ),
    "rows of one value": (
        "for _ in x.rows((1, 5)):/  for _ in x.items(1):/    x.pick('O', 'X')",
        lambda a: all(row in (["O"], ["X"]) for row in a),
        ('["O"]', "'O' is not a list"),
    ),
    "an argument that depends on a later one": (
        "x.argument(2)/n = x.size(2, 9)/x.argument(1)/for a, b in x.tree(n):/  x.decimal(0, 1, 1)",
        lambda edges, n: len(edges) == n - 1 and all(type(w) is float for _, _, w in edges),
        ("[[1, 3, 0]]/2", "line 1: 3 is above the bound 2"),
    ),
    "a length that comes before its list": (
        "n = x.size(1, 9, length_of=2)/w = x.size(2, 9, width_of=2)/x.int(1, n)/x.grid(n, w, 'ab')",
        lambda k, rows: k <= len(rows) and len({*map(len, rows)}) == 1,
        ('2/["ab"]', "line 1: the value is 2, but must be 1"),
        ('1/["a"]', "line 2: the length 1 is below the bound 2"),
    ),
    "a list of words, and a choice among very many": (
        "names = x.words((40, 90), (0, 4), 'abcd', distinct=True)"
        "/for _ in x.rows((1, 5)):/  with x.string('-'):/    x.int(1, 9), x.pick(names[1:])"
        "/x.pick(names[:-1])",
        lambda names, log, name: (
            distinct(names)
            and all(line[2:] in names[1:] for line in log)
            and name in names[:-1]
            and all(re.fullmatch("[a-d]{0,4}", one) for one in names)
        ),
        ("[1]", "1 is not a string"),
        ('["a"]', "the length 1 is below the bound 40"),
        (f'{NAMES}/["1-aaa"]/"aab"', "line 2: 'aaa' is not one of"),
        (f'{NAMES}/["1-aab"]/"ddd"', "line 3: 'ddd' is not one of"),
        (NAMES.replace("ddd", "dde"), "'e' is not among the letters"),
    ),
    "a list of texts": (
        "x.texts((1, 9000), 'push [1-9][0-9]?|pop')",
        lambda lines: all(re.fullmatch(r"push [1-9]\d?|pop", line) for line in lines),
        ('["pop", "push"]', "'push' does not match the regular expression"),
        ("[]", "the length 0 is below the bound 1"),
    ),
    "strings of names from an earlier list": (
        "names = [x.word((1, 3), 'ab') for _ in x.items((1, 5))]"
        "/for _ in x.rows((1, 5)):/  with x.string():/    x.pick(names), x.int(1, 9)",
        lambda names, log: all(line.split(" ")[0] in names for line in log),
        ('["a"]/["b 1"]', "line 2: 'b' is not one of ['a']"),
    ),
}


@pytest.mark.parametrize("name", LINES | ARGUMENTS)
def test_what_it_makes_is_legal_and_what_is_not_legal_is_refused(name):
    body, rule, *broken = (LINES | ARGUMENTS)[name]
    description = description_of(body, name in ARGUMENTS)
    inputs = small(description, 200) + [*worst(description).values()]
    assert len(set(map(str, inputs))) > 10
    for one in inputs:
        assert rule(*parsed(one)) if description.is_called else rule(parsed(one)), one
        assert not refusal(description, json.loads(json.dumps(one)))
    for text, reason in broken:
        assert reason in refusal(description, text.replace("/", "\n") + "\n")


def test_a_plain_graph_has_loops_and_repeats_and_a_directed_one_has_both_ways():
    graphs = [x[1:] for x in map(parsed, small(description_of(GRAPH.format("")), 100))]
    assert any(a == b for x in graphs for a, b in x) and not all(map(distinct, graphs))
    graphs = [x[1:] for x in map(parsed, small(description_of(GRAPH.format("True, True")), 100))]
    assert any([b, a] in x for x in graphs for a, b in x) and all(map(distinct, graphs))


BUILT = """
def describe(x):
    a = x.ints((1, 500), 1, 10**6)
    x.int(1, 10**9)
    x.build(their_sum, too_much)

def their_sum(rng, a, wanted):
    return a, sum(a)

def too_much(rng, a, wanted):
    return a, 10**9 + 1
"""


def test_builders_make_some_small_inputs_and_a_worst_case_each_if_that_is_legal():
    description = described(BUILT, is_called=True)
    is_built = [sum(a) == wanted for a, wanted in small(description, 300)]
    assert 50 < sum(is_built) < 200
    cases = worst(description)
    assert [title for title, (a, wanted) in cases.items() if sum(a) == wanted] == ["their sum"]
    assert len(cases["their sum"][0]) == 500 and "too much" not in cases
    assert len(named(description, "their sum", 30)[0]) == 30


def test_a_builder_may_have_the_name_of_a_general_case():
    assert "a star" in worst(described(BUILT.replace("their_sum", "a_star"), is_called=True))


def test_what_is_always_built_keeps_the_kits_worst_cases():
    description = described(BUILT.replace("too_much)", "always=True)"), is_called=True)
    assert all(sum(a) == wanted for a, wanted in made(description))
    assert worst(description)["all lowest"] == ([1] * 500, 500)


def test_a_builder_may_return_lines_of_values():
    body = "x.ints(2, 1, 9)/x.line()/x.word(2, 'ab')"
    body += "/x.build(lambda rng, text: [(4, 5), 'ba'], always=True)"
    assert set(small(description_of(body))) == {"4 5\nba\n"}


def test_a_builder_cannot_stand_in_a_loop():
    with pytest.raises(TypeError, match="outside any loop"):
        small(description_of("for _ in x.rows(2):/  x.int(1, 2)/  x.build(max)"))


def test_a_tree_with_its_lower_ends_first_may_have_any_shape():
    trees = {str(sorted(parsed(x))) for x in small(description_of("x.tree(3, ordered=True)"), 100)}
    assert trees == {"[[1, 2], [1, 3]]", "[[1, 2], [2, 3]]", "[[1, 3], [2, 3]]"}


def test_a_distinct_column_beside_words_leaves_the_loop_its_size():
    body = "for _ in x.rows((3, 900)):/  x.word((2, 9), 'ab'), x.clock(0, 1439, distinct=True)"
    assert len(worst(description_of(body, is_called=True))["random"][0]) == 900


def test_an_input_may_be_saved_with_other_spaces():
    assert not refusal(description_of("x.int(1, 9)/x.line()/x.ints(2, 1, 9)"), " 1 \n2\t 3  \n\n\n")


CALLS = [
    "x.int(-n, n)",
    "x.ints(m, 1, n, distinct=True)",
    "x.ints(n, 0, 10**30, order='rising', total=10**30)",
    "x.word(n, 'a]^-')",
    "x.text('[ab]{1,3}(-x)?')",
    "x.pick('a', 'ab', 7)",
    "x.words(m, (1, n), 'ab', distinct=True)",
    "x.clock(n, 3599)",
    "x.texts(m, 'a+ [01]')",
    "x.decimal(-1, 1, 3)",
    "x.size(1, n, total=2 * n)",
    "x.tree(n)",
    "x.edges(n, m, simple=True)",
    "x.edges(n, m, directed=True, connected=True)",
    "x.grid(n, m, '.#', once='S')",
    "x.grid(m, n, [0, 2])",
    "assert x.int(0, 3) % 2",
    "x.line()",
]
bodies = st.recursive(
    st.lists(st.sampled_from(CALLS), min_size=1, max_size=3),
    lambda inner: st.builds(
        lambda before, count, body: (
            [*before, f"for _ in x.rows({count}):", "  x.int(0, 1)"]
            + [f"  {line}" for line in body]
        ),
        inner,
        st.sampled_from(["n", "m - 1"]),
        inner,
    ),
    max_leaves=3,
)


@settings(max_examples=60)
@given(bodies, st.booleans())
def test_any_description_reads_what_it_makes(body, is_called):
    description = description_of("/".join(["n, m = x.size(1, 6), x.size(1, 4)", *body]), is_called)
    for one in made(description):
        assert not refusal(description, one), one
