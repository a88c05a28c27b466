"""Finding English in the source that does not go through the catalogue.

    python -m tests.support.prose cogs/hougan games/hougan

A line that holds words which no player reads, or which are the same in every language, says `# untranslated`.
On the first line of an assignment, that covers all of it.
A module with nothing but such words begins a line with `# untranslated:` and the reason.
"""

import ast
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "cogs", "games", "rendering", "storage")
CATALOGUED = {"tr", "trn", "trc", "mark", "translated", "term", "Message"}
# Slash commands' descriptions are read from the command tree. The rest is for programs and operators.
OTHERS = {
    "command",
    "slash_command",
    "describe",
    "compile",
    "fullmatch",
    "TypeVar",
    "getLogger",
    "cast",
    "NewType",
}
_WORDS = re.compile(r"[A-Za-z]{2,}[,.:]? +[A-Za-z]{2,}|\b[A-Z][a-z]{2,}\b|\0 +[a-z]{2,}|[a-z]{2,}[,.:] +\0")
_TYPED = re.compile(r"`[^`]*`")


def unrouted(path):
    """Yields each line number and string."""
    source = path.read_text(encoding="utf-8")
    if re.search(r"^# untranslated: \w", source, re.MULTILINE):
        return
    excused = {number for number, line in enumerate(source.splitlines(), 1) if "# untranslated" in line}
    tree = ast.parse(source)
    for node in tree.body:
        if isinstance(node, ast.Assign) and node.lineno in excused:
            excused |= set(range(node.lineno, node.end_lineno + 1))
    for node, text in _strings(tree):
        if _WORDS.search(_TYPED.sub("", text)) and not excused & {node.lineno, node.end_lineno}:
            yield node.lineno, text.replace("\0", "{}")


def _strings(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node, node.value
    elif isinstance(node, ast.JoinedStr):
        yield node, "".join(part.value if isinstance(part, ast.Constant) else "\0" for part in node.values)
    for child in _worth_reading(node):
        yield from _strings(child)


def _worth_reading(node):
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.Compare() | ast.MatchValue():
            return []
        case ast.Assign([ast.Name("__all__" | "command")]) | ast.Call(ast.Attribute(ast.Name("log"))):
            return []
        case ast.JoinedStr() | ast.Subscript():
            return [child for child in children if not isinstance(child, ast.Constant)]
        case ast.Dict(keys=keys):
            return [child for child in children if child not in keys or not isinstance(child, ast.Constant)]
        case ast.arg() | ast.ClassDef() | ast.FunctionDef() | ast.AsyncFunctionDef() | ast.AnnAssign():
            skipped = [getattr(node, name, None) for name in ("annotation", "returns")]
            return [child for child in children if child not in (*skipped, *getattr(node, "keywords", ()))]
        case ast.Raise(ast.Call() as error) if called(error).endswith("Error"):
            return []
        case ast.Call() if called(node) in OTHERS:
            return []
        case ast.Call() if called(node) in CATALOGUED:
            return [child for child in children if not isinstance(child, ast.Constant)]
        case ast.Call(args=[first, *_]) if called(node) in ("play", "confirm") and _is_move(first):
            return [child for child in children if child is not first]
    return children


def _is_move(node):
    return isinstance(node, ast.Constant | ast.JoinedStr)


def called(call):
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def sources(*folders):
    for folder in folders:
        path = ROOT / folder
        yield from [path] if path.is_file() else sorted(path.rglob("*.py"))


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


if __name__ == "__main__":
    for source in sources(*sys.argv[1:]):
        for number, text in unrouted(source):
            print(f"{source.relative_to(ROOT)}:{number}: {text[:90]!r}")
