"""Parsing formulas into expressions and claims. Python's parser reads them; nothing is run."""

import ast
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise, product

from submitkit.draft.expr import Expr, Op, has, op
from submitkit.draft.refusal import MALFORMED, Unread, require
from submitkit.draft.spec import Claim
from submitkit.translation import translatable

MOST_TOKENS, DEEPEST, MOST_DIGITS = 150, 8, 120
TOO_LARGE = translatable("a number has too many digits")
TOKEN = re.compile(
    r"([^\W\d_][^\W_]*'*)(?:_\{((?:[^{}]|\{[^{}]*\})*)\}|_(\d+|\w)|((?:\[[^\[\]]*\])+))?"
    r"|\d+(?:\.\d+)?(?:e\d\d?)?|[<>!=]=|‹[^›]*›|\S"
)
BETWEEN = r"(?:[<>]=?|[,+]) "
RUN = re.compile(
    rf"(?<!\S)(\w+)_(\S+) (?:(?:{BETWEEN})?\1_\S+ )*({BETWEEN})?(?:… )+"
    rf"(?:{BETWEEN})?(?:\1_\S+ (?:{BETWEEN})?)*\1_?(\S+)"
)
AMONG = re.compile(r"([^\W\d][\w{}]*) ?(?:∈ ?\{([^{}…]*)\}|= ?(\d(?:, ?\d)+)(?!, ?…| ?[<\d]))")
SUBSCRIPT_RANGE = re.compile(
    r"\(?\b[a-z] ?(?:=[^()<>]*…[^()<>]*|∈ ?[\[{][^()<>]*…[^()<>]*)\)?(?=$|\))"
)
FUNCTIONS = "min", "max", "len", "sum", "abs", "item", "gcd", "prime"
SYMBOLS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**", ast.Mod: "%"}
RELATIONS = {ast.Lt: "<", ast.LtE: "<=", ast.Eq: "==", ast.NotEq: "!=", ast.Gt: ">", ast.GtE: ">="}


def tokens(math: str) -> list[str]:
    def token(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        index = found[2] or found[3] or (found[4] or "")[1:-1].replace("][", ",")
        name = re.sub(r"^([A-Za-z])(\d+|[ij])$", r"\1_\2", found[1])  # a1 is a flattened a_1.
        return f"{found[1]}_{re.sub('[ {}]', '', index)}" if index else name

    def run(found: re.Match[str]) -> str:
        name, first, between, last = found.groups("")
        whole = f"{name}_{first}…{last}"
        forms = {"+ ": f"sum ( {whole} )", ", ": whole, "": whole}
        return forms.get(between, f"{whole} ( {name}_i {between}{name}_i+1 )")

    math = re.sub(
        r"∑(?:[_^](?:\{[^{}]*\}|\w))*((?:[^<>=(),{]|\([^()]*\)|\{[^{}]*\})*)", r" sum(\1)", math
    )
    found = [token(one) for one in TOKEN.finditer(math)]
    require(len(found) <= MOST_TOKENS, MALFORMED)
    return RUN.sub(run, " ".join(found)).split()


def is_name(token: str) -> bool:
    return token[0].isalpha() and token not in FUNCTIONS


def names_of(math: str) -> list[str]:
    return [*filter(is_name, tokens(math))]


def has_relation(math: str) -> bool:
    return re.search("[<>=∈]", re.sub(r"∑_\{[^{}]*\}", "", math)) is not None


def terms_of(math: str) -> tuple[Expr, ...]:
    """Parse a list of terms such as `a, b`."""
    return tuple(map(_term, _parse(tokens(math))))


def run_length(first: str, last: str) -> Expr:
    """Return the number of items from one subscript to another, both included."""
    return terms_of(f"({last}) - ({first}) + 1")[0]


def claims_of(math: str) -> list[Claim]:
    math = SUBSCRIPT_RANGE.sub("", math)
    if found := AMONG.search(math):
        words = tuple(word.strip(" ‹›") for word in (found[2] or found[3]).split(","))
        rest = math[: found.start()] + math[found.end() :]
        return [Claim("among", (term,), words) for term in terms_of(found[1])] + claims_of(rest)
    math = re.sub(r"\|(\w+)_[^|]*\|(?: ?\+ ?(?:\|\1_[^|]*\||…)){2,}", r"sum(len(\1_i))", math)
    math = re.sub(r"\\(?:Rightarrow|implies|Longrightarrow|land|forall)|[;⇒⟹]", ",", math)
    return [claim for one in _split_relations(tokens(math)) for claim in _chains(_parse(one))]


def _split_relations(found: list[str]) -> Iterator[list[str]]:
    """Split tokens into formulas. A relation in brackets is a formula of its own."""
    open_ones: list[list[str]] = [[]]
    for token in found:
        if token == "(":
            open_ones.append([])
        elif token != ")":
            open_ones[-1].append(token)
        elif len(open_ones) > 1:
            inner = open_ones.pop()
            if any(one in ("<", "<=", ">", ">=", "=", "==", "!=") for one in inner):
                yield inner
            else:
                open_ones[-1] += ["(", *inner, ")"]
    yield from filter(None, open_ones)


def _parse(found: list[str]) -> list[ast.expr]:
    """Parse tokens into the parts between their commas.

    A name becomes a string, so that it may have any subscript.
    """
    source, bars, has_ended, depth = "", 0, False, 0
    for token in filter(lambda token: token != "'", found):
        if token == "|":
            token, bars = (")", bars - 1) if bars and has_ended else ("abs(", bars + 1)
        token = {"{": "(", "}": ")", "[": "(", "]": ")", "^": "**", "=": "=="}.get(token, token)
        if token[0].isdigit():
            token = _number(token)
        elif token != "abs(" and is_name(token):
            token = repr(token)
        elif not re.fullmatch(r"[a-z]+\(?|[-+*/%(),]|\*\*|[<>!=]=?", token):
            raise Unread(MALFORMED)
        if has_ended and (token[0].isalnum() or token[0] in "('\""):
            source += "*"  # 2n is a product.
        source += token + " "
        has_ended, depth = token[-1] in ")'\"" or token[-1].isdigit(), depth + token.count("(")
        depth -= token.count(")")
        require(depth <= DEEPEST, MALFORMED)
    try:
        tree = ast.parse(f"[{re.sub(r'(, )+', ', ', source).strip(', ')}]", mode="eval").body
    except SyntaxError:
        raise Unread(MALFORMED) from None
    if not isinstance(tree, ast.List):
        raise Unread(MALFORMED)
    return tree.elts


def _number(token: str) -> str:
    """Write a number as Python source. A decimal becomes a fraction, which is exact."""
    require(len(token) <= MOST_DIGITS and token.isascii(), TOO_LARGE)
    top, bottom = Decimal(token).as_integer_ratio()
    return str(top) if bottom == 1 else f"({top}/{bottom})"


def _term(node: ast.expr) -> Expr:
    match node:
        case ast.Constant(int(value) | str(value)):
            return value
        case ast.UnaryOp(ast.USub(), operand):
            return _folded("-", 0, _term(operand))
        case ast.BinOp(left, symbol, right) if type(symbol) in SYMBOLS:
            return _folded(SYMBOLS[type(symbol)], _term(left), _term(right))
        case ast.Call(ast.Name(name), operands) if operands:
            parts = operands[0].elts if isinstance(operands[0], ast.Tuple) else operands
            if len(parts) > 1 if name in ("min", "max", "gcd") else len(parts) == 1:
                return op(name, *map(_term, parts))
        case ast.Tuple(operands):
            return op("tuple", *map(_term, operands))
    raise Unread(MALFORMED)


def _folded(symbol: str, left: Expr, right: Expr) -> Expr:
    require(not has(op(symbol, left, right), "tuple"), MALFORMED)
    match symbol, left, right:
        case "**", int(base), int(power) if 0 <= power * (len(str(base)) - 0.7) < 2 * MOST_DIGITS:
            number = int(base**power)
        case "**", int(), int():
            raise Unread(TOO_LARGE)
        case "+" | "-" | "*", int(a), int(b):
            number = {"+": a + b, "-": a - b, "*": a * b}[symbol]
        case "*", Op("/", (int(top), int(bottom))), int(b) if bottom and top * b % bottom == 0:
            number = top * b // bottom  # 2.5 * 10^5
        case _:
            return op(symbol, left, right)
    require(len(str(number)) <= MOST_DIGITS, TOO_LARGE)
    return number


def _chains(parts: list[ast.expr]) -> Iterator[Claim]:
    """Yield the claims of chains of comparisons.

    `1 <= a, b <= n` is one chain, with two terms in its middle link; `a < 5, 1 < b` is two.
    """
    chains: list[tuple[list[list[Expr]], list[str]]] = []
    for part in parts:
        nodes, symbols = [part], []
        if isinstance(part, ast.Compare):
            nodes = [part.left, *part.comparators]
            symbols = [RELATIONS[type(one)] for one in part.ops]
        links = [[_term(node)] for node in nodes]
        if chains and _continues(*chains[-1], links, symbols):
            chains[-1][0][-1] += links[0]
            chains[-1][0].extend(links[1:])
            chains[-1][1].extend(symbols)
        else:
            chains.append((links, symbols))
    for links, symbols in chains:
        for symbol, (lefts, rights) in zip(symbols, pairwise(links)):
            for left, right in product(lefts, rights):
                pair = (right, left) if ">" in symbol else (left, right)
                yield Claim(symbol.replace(">", "<"), pair)


def _continues(
    old: list[list[Expr]], had: list[str], new: list[list[Expr]], has: list[str]
) -> bool:
    first, last = new[0][0], old[-1][-1]
    if isinstance(first, int) or isinstance(last, int) or any(first in link for link in old):
        return False
    if len(had) == len(has) == 1 and not any(isinstance(x, int) for x in (old[0][0], new[-1][0])):
        return False  # x_1 <= x_2, y_1 <= y_2
    is_open = len(had) < 2 or not has or (len(has) == 1 and isinstance(new[-1][0], int))
    return is_open and all("<" in symbol or ">" in symbol for symbol in had + has)
