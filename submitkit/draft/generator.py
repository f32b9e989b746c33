"""Drafting a checker from samples.

1. lines.py or arguments.py finds the smallest shape (shape.py) that reads every sample.
2. parts.py writes statements that draw each part, keeping the invariants (invariants.py) that
   hold over enough values.
3. This module sets them in a file, below their bounds as named constants.

A careful draft stays close to the samples, so that its inputs are most likely legal. A bold one
has smaller sizes, larger values and fewer invariants, and finds what the careful one hides.
"""

import textwrap
from collections.abc import Callable

from submitkit.draft.arguments import read_arguments
from submitkit.draft.lines import read_lines
from submitkit.draft.parts import draw_parts
from submitkit.draft.shape import Count, Reading, Until
from submitkit.draft.sheet import Sheet, literal
from submitkit.problem.problem import Problem
from submitkit.problem.style import FUNCTION, STDIN, Style

MOST_BYTES = 1 << 20  # of the samples that are read, the shortest first
MOST_SAMPLES = 30
MOST_CASES = 3
LONGEST_DRAFT = 20_000  # characters; past that, the shape is no description but a copy
READERS: dict[Style, Callable[[list[str], list[str]], Reading | None]] = {
    STDIN: lambda texts, _: read_lines(texts),
    FUNCTION: read_arguments,
}
PREAMBLE = '''"""A generator, drafted from the samples alone."""

DRAFT = True  # Check the bounds and rules below against the statement, then delete this line.
'''
TAIL = """def generate(rng, size):
    return make(rng, lambda low, high: rng.randint(min(low, high), min(high, low + size - 1)))


def largest(rng):
    yield make(rng, lambda low, high: high)
"""
HELPERS = {
    "word": """def word(rng, letters, length):
    return "".join(rng.choices(letters, k=length))
""",
    "unique": """def unique(count, draw):
    found = {}
    while len(found) < count:
        found[draw()] = None
    return list(found)
""",
    "tree": '''def tree(rng, vertices):
    """Edges from parent to child. The first vertex is the root."""
    return [(vertices[rng.randrange(i)], vertices[i]) for i in range(1, len(vertices))]
''',
    "graph": '''def graph(rng, vertices, count, edges=()):
    """Those edges and more, with no loop and no pair twice."""
    found = {frozenset(edge): edge for edge in edges}
    while len(found) < count:
        edge = rng.sample(vertices, 2)
        found[frozenset(edge)] = edge
    return list(found.values())
''',
}
AS_TEXT = 'return "".join(" ".join(map(str, line)) + "\\n" for line in lines)'


def read_samples(problem: Problem) -> Reading | None:
    """Counterexamples are left out where there are others: they may be a wrong generator's."""
    given = [case for case in problem.samples if not case.is_counterexample] or problem.samples
    texts: list[str] = []
    for text in sorted(
        {case.input for case in given if case.input.strip()}, key=lambda t: (len(t), t)
    ):
        if len(texts) < MOST_SAMPLES and sum(map(len, texts)) + len(text) <= MOST_BYTES:
            texts.append(text.decode())
    return READERS[problem.style](texts, problem.source.parameters) if texts else None


def write_generator(reading: Reading, is_bold: bool = False) -> str | None:
    sheet = Sheet(reading, is_bold)
    statements, results = draw_parts(sheet)
    lines, cases = f"[{', '.join(results)}]", reading.shape.cases
    if reading.arguments is not None:
        names = list(sheet.arguments.values())
        functions = [_function("make", [*statements, f"return {_tuple(names)}"])]
    elif cases is None:
        functions = [_function("make", [*statements, f"lines = {lines}", AS_TEXT])]
    else:
        frame = _frame(sheet, cases)
        functions = [_function("case", [*statements, f"return {lines}"]), _function("make", frame)]
    constants = "".join(f"{line}\n" for line in sheet.constants)
    if sheet.rules:
        constants += "\n# Rules that the samples never break, and so are kept:\n"
        constants += "".join(
            f"#   {name}: {', '.join(rules)}\n" for name, rules in sheet.rules.items()
        )
    helpers = [HELPERS[name] for name in sheet.helpers]
    source = "\n\n".join([f"{PREAMBLE}\n{constants}", *functions, *helpers, TAIL])
    return source if len(source) <= LONGEST_DRAFT else None


def _frame(sheet: Sheet, cases: Count | Until) -> list[str]:
    """The statements around the test cases."""
    first, last = sheet.bounds("cases", 1, MOST_CASES, sheet.reading.case_counts)
    lines = [f"cases = count({first}, {last})"]
    lines += ["lines = [[cases]]" if isinstance(cases, Count) else "lines = []"]
    lines += ["for _ in range(cases):", "    lines += case(rng, count)"]
    if isinstance(cases, Until) and cases.terminator:
        lines.append(f"lines.append({literal(cases.terminator)})")
    return [*lines, AS_TEXT]


def _function(name: str, statements: list[str]) -> str:
    what = "One input" if name == "make" else "One test case, as lines of values"
    head = f'def {name}(rng, count):\n    """{what}. count(low, high) picks a size."""\n'
    return head + textwrap.indent("\n".join(statements), "    ") + "\n"


def _tuple(names: list[str]) -> str:
    return ", ".join(names) if len(names) > 1 else f"({names[0]},)"
