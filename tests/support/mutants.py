"""Copies of a source with one small slip each, of the kinds that people make."""

import ast

SWAPS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.And: ast.Or}
SWAPS |= {ast.Or: ast.And}


def mutants(source):
    """Each after a line that says what has changed."""
    for index in range(sum(1 for _ in ast.walk(ast.parse(source)))):
        tree = ast.parse(source)
        node = [*ast.walk(tree)][index]
        before = ast.unparse(node).partition("\n")[0]
        if _mutate(node):
            after = ast.unparse(node).partition("\n")[0]
            yield f"{before} → {after}", ast.unparse(tree)


def _mutate(node):
    match node:
        case ast.Compare(_, [*_, last]) if type(last) in SWAPS:
            node.ops[-1] = SWAPS[type(last)]()
        case ast.BoolOp(operator):
            node.op = SWAPS[type(operator)]()
        case ast.BinOp(_, ast.Add() | ast.Sub(), ast.Constant(1)):
            node.right = ast.Constant(0)
        case ast.BinOp(_, ast.Mod(), ast.Name("MODULUS")):
            node.op, node.right = ast.Add(), ast.Constant(0)
        case ast.If() | ast.IfExp():
            node.test = ast.Constant(False)
        case _:
            return False
    return True
