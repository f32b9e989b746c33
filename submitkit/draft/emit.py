"""A Spec as a checker that a person can read and edit. It infers nothing."""

import ast
import re
from dataclasses import replace
from pathlib import Path

from submitkit.draft import toolbox
from submitkit.draft.notes import GUESSED, UNREAD
from submitkit.draft.shape import Count, Line, Until
from submitkit.draft.spec import (
    DRAWN,
    INDEX,
    Chain,
    Choice,
    Commands,
    Domain,
    Edges,
    Expr,
    Fixed,
    Grid,
    List,
    Op,
    Pattern,
    Real,
    Row,
    Rule,
    Size,
    Spec,
    Value,
    Whole,
    Word,
    names_in,
    op,
    plus,
    uses,
    walk,
)
from submitkit.draft.worst import MANY_CASES, can_collide, range_starts, worst_cases

MODULES = "contextlib", "itertools", "math", "random"
WIDTH = 96  # of a statement in a function
BREAK = "\0"  # a space, or a new line; no literal holds one
# How tightly an operator binds. The others are functions.
BINDING = {"or": 1, "<=": 2, "==": 2, "!=": 2, "+": 3, "-": 3, "*": 4, "//": 4, "%": 4, "**": 5}
DRAFT = (
    "DRAFT = True  # Check the bounds and rules below against the statement, then delete this line."
)
AS_TEXT = 'return "".join(" ".join(map(str, line)) + "\\n" for line in lines)'
SMALL = "make(rng, lambda low, high: rng.randint(min(low, high), min(high, low + size - 1)))"
TAIL = """def generate(rng, size):
    {}


def largest(rng):
    for title in WORST_CASES:
        leaning = Leaning(title)
        {}


# Helpers. There is no need to read on.
"""


def emit(spec: Spec, is_hacked: bool = False) -> str:
    """`is_hacked`: on this judge, rivals send inputs that are made to slow a dict down."""
    writer, titles = Writer(spec, is_hacked), worst_cases(spec, is_hacked)
    body = [line for value in spec.values for line in writer.statements(value)]
    if spec.arguments is not None:
        names = ", ".join(spec.arguments) if spec.arguments[1:] else f"({spec.arguments[0]},)"
        functions = [_function("make(rng, count)", "One input", [*body, f"return {names}"])]
    elif spec.cases is None:
        body += [f"lines = {_lines(spec)}", AS_TEXT]
        functions = [_function("make(rng, count)", "One input", body)]
    else:
        functions = [
            _function(
                "case(rng, count, cases)", "One test case", [*body, f"return {_lines(spec)}"]
            ),
            _function("make(rng, count, is_many=True)", "One input", writer.frame(spec.cases)),
        ]
    code = "\n\n".join([*functions, _tail(titles, writer.may_fail)])
    helpers = _helpers(code)
    modules = [name for name in MODULES if re.search(rf"(?<![\w\"]){name}\.\w", code + helpers)]
    top = '"""A generator of inputs, from small ones to the worst that the bounds allow."""\n\n'
    top += "".join(f"import {name}\n" for name in modules)
    return "\n\n".join([f"{top}\n{_constants(spec, titles, code)}", code, helpers])


def _tail(titles: list[str], may_fail: bool) -> str:
    is_many = f", title == {literal(MANY_CASES)}" if MANY_CASES in titles else ""
    large = [
        f"given = make(leaning, lambda low, high: high{is_many})",
        "rng.title = title + leaning.extent  # for the report",
        "yield given",
    ]
    if not may_fail:
        return TAIL.format(f"return {SMALL}", "\n        ".join(large))
    small = f"def attempt(size):\n        return {SMALL}\n\n    return retried(attempt, size)"
    return TAIL.format(small, "\n            ".join(["with contextlib.suppress(Unlucky):", *large]))


def literal(value: object) -> str:
    """A sample's text reaches the source only through this."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    text = f"{value:_}" if type(value) is int and abs(value) >= 10**5 else repr(value)
    return text.replace("'", '"') if text.count("'") == 2 and '"' not in text else text


def spelled(expr: Expr, binding: int = 0) -> str:
    if not isinstance(expr, Op):
        text = expr if isinstance(expr, str) else literal(expr)
        return f"({text})" if text[0] == "-" and binding >= BINDING["**"] else text
    if expr.symbol == "at":
        return "{}[{}]".format(*map(spelled, expr.operands))
    if expr.symbol not in BINDING:
        return f"{expr.symbol.removeprefix('tuple')}({', '.join(map(spelled, expr.operands))})"
    own, (left, right) = BINDING[expr.symbol], expr.operands
    text = f"{spelled(left, own + (expr.symbol == '**'))} {expr.symbol} {spelled(right, own + 1)}"
    return f"({text})" if own < binding else text


def _constants(spec: Spec, titles: list[str], code: str) -> str:
    lines = [f"{UNREAD}{literal(sentence)}" for sentence in spec.unread]
    lines += [f"{GUESSED}{', '.join(spec.guessed)}"] if spec.guessed else []
    lines += [] if spec.is_sure else [DRAFT, ""]
    for names, values, remark in spec.constants:
        line = f"{', '.join(names)} = {', '.join(map(literal, values))}"
        if re.search(rf"\b({'|'.join(names)})\b", code):
            lines.append(f"{line}  # {remark}" if remark else line)
    listing = "".join(f"    {literal(title)},\n" for title in titles)
    short = f"WORST_CASES = {literal(titles)}"
    lines.append(short if len(short) <= WIDTH else f"WORST_CASES = [\n{listing}]")
    rules = {
        name: ", ".join(rule.value for one in walk(domain) for rule in getattr(one, "rules", ()))
        for name, domain in spec.values
    }
    if kept := [f"#   {name}: {words}" for name, words in rules.items() if words]:
        how = "" if spec.is_stated else " that are kept wherever the bounds leave room for them"
        lines += ["", f"# Rules{how}:", *kept]
    return "".join(f"{line}\n" for line in lines)


def _lines(spec: Spec) -> str:
    lines = []
    for part, names in zip(spec.shape.parts, spec.parts):
        listing = ", ".join(names)
        if part.rows is None:
            lines.append(f"[{listing}]" if part.is_scalars else listing)
        else:
            lines.append(f"*zip({listing})" if part.is_column else f"*{listing}")
        if isinstance(part.rows, Until) and part.rows.terminator:
            lines.append(literal(part.rows.terminator))
    return f"[{', '.join(lines)}]"


def _function(head: str, what: str, statements: list[str]) -> str:
    lines = "\n".join(map(_wrapped, statements)).split("\n")
    body = "".join(f"    {line}\n" for line in lines)
    return f'def {head}:\n    """{what}. count(low, high) picks a size."""\n{body}'


def _wrapped(statement: str) -> str:
    """A long one is broken inside its outer brackets, and at each BREAK if that is not enough."""
    match = re.fullmatch(r"(\w+ = \w*[\[(])(.*)([\])])", statement)
    if len(statement) <= WIDTH or not match:
        return statement.replace(BREAK, " ")
    inside = match[2].replace(BREAK, " " if len(match[2]) <= WIDTH - 4 else "\n    ")
    return f"{match[1]}\n    {inside}\n{match[3]}"


def _helpers(code: str) -> str:
    """Those of the toolbox that the code comes to use."""
    text = Path(toolbox.__file__).read_text(encoding="utf-8")
    lines, tree = text.split("\n"), ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            for argument in ast.walk(node.args):
                vars(argument)["annotation"] = None
            signature = f"def {node.name}({ast.unparse(node.args)}):"
            lines[node.lineno - 1] = " " * node.col_offset + signature
        elif isinstance(node, ast.AnnAssign):
            lines[node.lineno - 1] = re.sub(r": .* =", " =", lines[node.lineno - 1])
    found: list[str] = []
    for node in reversed(tree.body):  # each uses only those above it
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and re.search(
            rf"\b{node.name}[()]", "".join([code, *found])
        ):
            found.insert(0, "\n".join(lines[node.lineno - 1 : node.end_lineno]) + "\n")
    return "\n\n".join(found)


class Writer:
    """`times` is how often a domain is drawn for one input, by which a total is shared out."""

    def __init__(self, spec: Spec, is_hacked: bool) -> None:
        self.spec, self.is_hacked = spec, is_hacked
        self.starts = range_starts(spec)
        self.sizes = {name for name, domain in spec.values if isinstance(domain, Size)}
        self.may_fail = False  # the code so far may raise Unlucky
        ends = (getattr(part.rows, "terminator", None) for part in spec.shape.parts)
        self.terminators = dict(zip(spec.parts, ends))

    def frame(self, cases: Size) -> list[str]:
        """The statements around the test cases."""
        frame = self.spec.shape.cases
        lines = [f"cases = {self.draw(cases, 1)} if is_many else {spelled(cases.low)}"]
        lines += ["lines = [[cases]]" if isinstance(frame, Count) else "lines = []"]
        lines += ["for _ in range(cases):", "    lines += case(rng, count, cases)"]
        if isinstance(frame, Until) and frame.terminator:
            lines.append(f"lines.append({literal(frame.terminator)})")
        return [*lines, AS_TEXT]

    def statements(self, value: Value) -> list[str]:
        name, domain = value
        times = "cases" if self.spec.cases else 1
        if isinstance(domain, Grid):
            steps = self.grid(name, domain, times)
        elif isinstance(domain, Edges):
            steps = self.edges(name, domain, times)
        elif isinstance(domain, List):
            steps = [self.items(domain, times, self.terminators.get((name,)))]
            if domain.total_in and isinstance(domain.item, Whole):
                low, high = spelled(domain.total_in.low), spelled(domain.total_in.high)
                total = self.allowed(f"max({low}, min(sum({name}), {high}))", domain.total_in)
                steps.append(f"with_total({name}, {_ends(domain.item)},{BREAK}{total})")
            elif self.is_hacked and can_collide(domain) and isinstance(domain.item, Whole):
                steps.append(f"colliding(rng, {name}, {_ends(domain.item)})")
        else:
            steps = [self.draw(domain, times, name)]
        return [f"{name} = {step}" for step in steps]

    def draw(self, domain: Domain, times: Expr, name: str = "") -> str:
        """An expression."""
        match domain:
            case Whole(conditions=(_, *_)) | Size(conditions=(_, *_)):
                return self.allowed(self.draw(replace(domain, conditions=()), times, name), domain)
            case Whole(low, high, 0) | Size(low, high) if low == high:
                return spelled(low)
            case Whole(_, _, width) if width:
                return f"str(rng.randint({_ends(domain)})).zfill({width})"
            case Whole(low) if name in self.starts or self.starts & set(names_in(low)):
                return f"{'start' if name in self.starts else 'end'}(rng, {_ends(domain)})"
            case Whole():
                return f"rng.randint({_ends(domain)})"
            case Size(low, _, total, weight) if total and _product(times, weight) != 1:
                parts = spelled(_product(times, weight))
                return f"count({spelled(low)}, share({_ends(domain)}, {total}, {parts}))"
            case Size(low, str(high)) if high in self.sizes and name in self.sizes:
                return f"count({spelled(low)}, partly(rng, {_ends(domain)}))"
            case Size():
                return f"count({_ends(domain)})"
            case Real(_, _, places):
                text = f"decimal(rng, {_ends(domain)}, {places})"
                return text if self.spec.arguments is None else f"float({text})"
            case Fixed(value):
                return literal(value)
            case Choice(options):
                return f"rng.choice({options})"
            case Word(letter, length):
                helper = "unrepeated" if domain.is_unrepeated else "word"
                text = f"{helper}(rng, {letter.options}, {self.length(length, times)})"
                marked = f'"".join(with_marks(rng, [list({text})], {domain.marks}, 0)[0])'
                return marked if domain.marks else text
            case Pattern(pieces):
                return f'"".join(map(str, [{", ".join(self.draw(one, times) for one in pieces)}]))'
            case Chain(piece, separator, length):
                return f"joined(rng, {separator.options}, {self.draw(List(piece, length), times)})"
            case Row():
                return f"[{', '.join(self.fields(domain, times))}]"
            case Commands(rows):
                kinds = (f"{literal(verb)}: lambda: {self.draw(row, times)}" for verb, row in rows)
                return f"command(rng, {{{f',{BREAK}'.join(kinds)}}})"
            case List():
                return self.items(domain, times)
        raise TypeError(f"{type(domain).__name__} stands only at the top of a Spec")

    def allowed(self, pick: str, domain: Whole | Size) -> str:
        if not domain.conditions:
            return pick
        test, self.may_fail = " and ".join(map(spelled, domain.conditions)), True
        return f"near({pick},{BREAK}{_ends(domain)},{BREAK}lambda {DRAWN}: {test})"

    def fields(self, row: Row, times: Expr) -> list[str]:
        codes = []
        for name, domain in row.fields:
            before = "*" if isinstance(domain, List) else f"{name} := " if name in uses(row) else ""
            codes.append(before + self.draw(domain, times, name))
        return codes

    def length(self, length: Expr | Size, times: Expr) -> str:
        return self.draw(length, times) if isinstance(length, Size) else spelled(length)

    def items(self, domain: List, times: Expr, terminator: Line | None = None) -> str:
        item, rules, length = domain.item, domain.rules, self.length(domain.length, times)
        most = domain.length.high if isinstance(domain.length, Size) else domain.length
        one = self.draw(item, _product(times, most))
        one = f"other_than({literal(terminator)}, lambda: {one})" if terminator else one
        if Rule.PARENTS in rules:
            code = f"[1 + parent(rng, i + 1) for i in range({length})]"
        elif (
            Rule.DISTINCT in rules
            and isinstance(item, Whole)
            and not (terminator or item.conditions)
        ):
            code = f"distinct(rng, {_ends(item)}, {length})"
        elif Rule.DISTINCT in rules:
            options = f",{BREAK}{list(domain.keys)}" if domain.keys else ""
            options += f",{BREAK}is_strict=True" if self.spec.is_stated else ""
            code = f"unique(rng, {length},{BREAK}lambda: {one}{options})"
            self.may_fail |= self.spec.is_stated
        else:
            index = INDEX if INDEX in uses(item) else "_"
            code = f"[{one}{BREAK}for {index} in each(rng, range({length}))]"
        if Rule.RISING in rules or Rule.FALLING in rules:
            key = f",{BREAK}key=lambda row: row[0]" if isinstance(item, Row) else ""
            code = f"sorted({code}{key}{', reverse=True' if Rule.FALLING in rules else ''})"
        return f"counted({code})" if domain.is_counted else code

    def edges(self, name: str, domain: Edges, times: Expr) -> list[str]:
        rules, low, high = domain.rules, domain.vertex.low, domain.vertex.high
        stop = plus(high, 1)
        vertices = f"range({spelled(low)}, {spelled(stop)})"
        arguments = f"rng, {vertices}, {spelled(domain.length)}"
        if Rule.CONNECTED in rules or Rule.ROOTED in rules:
            order = ", is_in_order=True" if Rule.ORDERED in rules and Rule.ROOTED in rules else ""
            arguments += f", tree(rng, {vertices}{order})"
        steps = [f"graph({arguments}{'' if Rule.SIMPLE in rules else ', is_simple=False'})"]
        steps += [f"with_loops(rng, {name})"] if Rule.LOOPS in rules else []
        ends = "edge" if Rule.ROOTED in rules else "edge[:: rng.choice([1, -1])]"
        ends = "sorted(edge)" if Rule.ORDERED in rules else ends
        fields = ", ".join([f"*{ends}", *self.fields(domain.more, _product(times, domain.length))])
        return [*steps, f"[[{fields}]{BREAK}for edge in each(rng, {name})]"]

    def grid(self, name: str, domain: Grid, times: Expr) -> list[str]:
        row = self.draw(List(domain.cell, domain.width), _product(times, domain.length))
        steps = [f"[{row}{BREAK}for _ in range({spelled(domain.length)})]"]
        if Rule.SYMMETRIC in domain.rules:
            steps.append(f"symmetric({name})")
        for helper, cell in ("with_diagonal", domain.diagonal), ("with_border", domain.border):
            steps += [f"{helper}({name}, {literal(cell.value)})"] if cell else []
        if domain.marks:
            steps.append(f"with_marks(rng, {name}, {domain.marks}, {int(bool(domain.border))})")
        return steps + ([f'["".join(row) for row in {name}]'] if domain.is_text else [])


def _ends(domain: Whole | Size | Real) -> str:
    return f"{spelled(domain.low)}, {spelled(domain.high)}"


def _product(a: Expr, b: Expr) -> Expr:
    return b if a == 1 else a if b == 1 else op("*", a, b)
