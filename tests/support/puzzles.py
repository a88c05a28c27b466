"""Finding `x * condition`, where an `if` would be plainer.

python -m tests.support.puzzles cogs/hougan games/hougan
"""

import ast
import sys

from tests.support.prose import ROOT, sources


def puzzles(path):
    """Yields the line of each product with a comparison or a truth in it."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.BinOp(left, ast.Mult(), right) if _is_condition(left) or _is_condition(right):
                yield node.lineno, ast.unparse(node)


def _is_condition(node):
    match node:
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.BinOp(op=ast.BitAnd(), right=ast.Constant(1)):
            return True
        case ast.Call(ast.Name("bool" | "any" | "all" | "isinstance")):
            return True
        case ast.BoolOp():
            return any(map(_is_condition, node.values))
    return False


if __name__ == "__main__":
    for source in sources(*sys.argv[1:]):
        for number, text in puzzles(source):
            print(f"{source.relative_to(ROOT)}:{number}: {text[:90]}")
