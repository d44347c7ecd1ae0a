"""Every way to break a Python file in one small step, whatever its layout."""

import ast
import difflib
import re
import string
from collections.abc import Iterator
from typing import NamedTuple

#: These say nothing of which actions are legal.
SKIPPED = {"propose_action", "why_illegal"}
NARROWING = {"narrow the action pattern", "drop a shape"}
#: These make the mistakes that a learner makes, and that a verdict is likeliest to miss.
MAIN = {*NARROWING, "widen the action pattern", "drop a condition", "move a number by one"}
#: A learner that misses a form of action neither lists nor proposes it. A mutant that did would
#: give itself away.
CONSISTENT = """
original, mutant = {{"__name__": "original"}}, {{"__name__": "mutant"}}
exec({original!r}, original)
exec({mutant!r}, mutant)

def is_legal_action(board, action):
    return mutant["is_legal_action"](board, action)

def propose_action(board):
    for _ in range(50):
        if is_legal_action(board, action := original["propose_action"](board)):
            break
    return action

if "legal_actions" in original:
    def legal_actions(board):
        return [it for it in original["legal_actions"](board) if is_legal_action(board, it)]
"""
SWAPPED_NAMES = {"any": "all", "all": "any", "min": "max", "max": "min"}
COMPARISONS = {
    ast.Lt: [ast.LtE, ast.NotEq],
    ast.LtE: [ast.Lt, ast.Eq],
    ast.Gt: [ast.GtE, ast.NotEq],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
#: How a pattern is known that is not written in a call to `re`.
LOOKS_LIKE_PATTERN = re.compile(r"\\[dsw\[(.]|\(\?:|\[\w-\w|\][*+{]")
PATTERN_TOKEN = re.compile(
    r"""(?P<group>\(\?[a-z]+\)|\((?:\?(?:P<\w+>|<?[=!]|[a-z-]*:))?)
    |(?P<set>\[\^?\]?(?:\\.|[^\]\\])*\]|\\[dswDSW]|\.)
    |(?P<count>(?:[*+?]|\{\d+(?:,\d*)?\})[?+]?)
    |(?P<other>\\.|.)""",
    re.VERBOSE | re.DOTALL,
)
#: For each count, narrower ones and wider ones.
COUNTS = {
    "?": (["", "{0}"], ["*"]),
    "*": (["+", "?", "{0}", "{0,2}"], []),
    "+": (["", "{1,2}"], ["*"]),
}


class Edit(NamedTuple):
    operator: str
    node: ast.AST
    field: str
    value: object

    def apply(self, tree: ast.AST) -> str:
        """The mutant's source. The tree is left as it was."""
        before = getattr(self.node, self.field)
        setattr(self.node, self.field, self.value)
        try:
            return ast.unparse(tree)
        finally:
            setattr(self.node, self.field, before)

    def harness(self, original: str, mutant: str) -> str:
        """The file to check, given the source before and after this edit."""
        if self.operator in NARROWING:
            return CONSISTENT.format(original=original, mutant=mutant)
        return mutant


def diff(original: str, mutant: str) -> str:
    lines = difflib.unified_diff(original.splitlines(), mutant.splitlines(), n=0, lineterm="")
    return "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))


def edits(node: ast.AST, actions: list[str], in_pattern: bool = False) -> Iterator[Edit]:
    """`actions` are legal ones, by which the action pattern is told from the others."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or isinstance(node, ast.Raise) or getattr(node, "name", None) in SKIPPED:
        return
    for operator, field, value in _changes(node, actions, in_pattern):
        yield Edit(operator, node, field, value)
    calls_re = isinstance(node, ast.Call) and ast.unparse(node.func).startswith("re.")
    for field, held in ast.iter_fields(node):
        if field not in ("decorator_list", "annotation", "returns"):
            for index, child in enumerate(held if isinstance(held, list) else [held]):
                if isinstance(child, ast.AST):
                    is_pattern = calls_re and (field, index) == ("args", 0)
                    yield from edits(child, actions, in_pattern or is_pattern)


def _without(items: list, index: int) -> list:
    return items[:index] + items[index + 1 :]


def _replacing(items: list, index: int, item: object) -> list:
    return [*items[:index], item, *items[index + 1 :]]


def _negated(condition: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), condition)


def _reads_an_action(pattern: str, actions: list[str]) -> bool:
    try:
        return any(re.fullmatch(pattern, it, re.IGNORECASE) for it in actions)
    except re.error:
        return False


def _changes(
    node: ast.AST, actions: list[str], in_pattern: bool
) -> Iterator[tuple[str, str, object]]:
    match node:
        case ast.Constant(value=bool(truth)):
            yield "negate a condition", "value", not truth
        case ast.Constant(value=int(number) | float(number)):
            yield from (("move a number by one", "value", number + step) for step in (-1, 1))
        case ast.Constant(value=str(text)) if in_pattern or LOOKS_LIKE_PATTERN.search(text):
            is_action = _reads_an_action(text, actions)
            for verb, pattern in _patterns(text):
                change = "drop a shape" if verb == "drop" else f"{verb} the action pattern"
                yield change if is_action else "change another pattern", "value", pattern
            if is_action:
                yield "drop a shape", "value", f"{text}(?!)"
        case ast.Attribute(attr="fullmatch"):
            yield from (("match a part", "attr", it) for it in ("match", "search"))
        case ast.Name(id=name) if name in SWAPPED_NAMES:
            yield "swap a connective", "id", SWAPPED_NAMES[name]
        case ast.BoolOp(op=op, values=values):
            yield "swap a connective", "op", ast.Or() if isinstance(op, ast.And) else ast.And()
            for at, value in enumerate(values):
                yield "drop a condition", "values", _without(values, at)
                yield "negate a condition", "values", _replacing(values, at, _negated(value))
        case ast.If(test=test) | ast.IfExp(test=test):
            yield "drop a branch", "test", ast.BoolOp(ast.And(), [test, ast.Constant(False)])
            yield "drop a condition", "test", ast.BoolOp(ast.Or(), [test, ast.Constant(True)])
            yield "negate a condition", "test", _negated(test)
        case ast.comprehension(ifs=tests):
            for at, test in enumerate(tests):
                yield "drop a condition", "ifs", _without(tests, at)
                yield "negate a condition", "ifs", _replacing(tests, at, _negated(test))
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                for other in COMPARISONS[type(op)]:
                    yield "change a comparison", "ops", _replacing(ops, at, other())
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items) if len(items) > 1:
            if not isinstance(getattr(node, "ctx", None), ast.Store):
                for at in range(len(items)):
                    yield "drop an item", "elts", _without(items, at)
        case ast.Dict(keys=keys):
            for at, key in enumerate(keys):
                # An entry under a key that nothing looks up is as good as gone.
                if key is not None:
                    yield "drop an item", "keys", _replacing(keys, at, ast.Constant("dropped"))


def _patterns(pattern: str) -> Iterator[tuple[str, str]]:
    """A regular expression, or a piece of one, narrowed, widened, or less an alternative."""
    tokens = list(PATTERN_TOKEN.finditer(pattern))
    starts, alternatives = [0], set()
    yield "widen", f"(?i){pattern}"
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        text, narrower, wider = token[0], [], []
        if token.lastgroup == "group":
            starts += [] if text.endswith(")") else [token.end()]
        elif token.lastgroup == "count":
            narrower, wider = _counts(text)
        elif text == "|":
            alternatives |= {starts[-1], token.end()}
        elif text not in ("^", "$"):
            starts = starts[:-1] or [0] if text == ")" else starts
            if token.lastgroup == "set":
                narrower, wider = _sets(text)
            if following is None or following.lastgroup != "count":
                wider = [*wider, f"{text}?", f"{text}+"]
        for verb, others in [("narrow", narrower), ("widen", wider)]:
            for other in others:
                yield verb, pattern[: token.start()] + other + pattern[token.end() :]
    for at in sorted(alternatives):
        yield "drop", f"{pattern[:at]}(?!){pattern[at:]}"


def _counts(count: str) -> tuple[list[str], list[str]]:
    if count[0] in COUNTS:
        return COUNTS[count[0]]
    least, comma, most = count.rstrip("?+")[1:-1].partition(",")
    low, high = int(least), most if comma else least
    narrower, wider = [f"{{{low + 1},{high}}}"], [f"{{{max(low - 1, 0)},{high}}}"]
    if high:
        narrower.append(f"{{{low},{int(high) - 1}}}")
        wider.append(f"{{{low},{int(high) + 1}}}")
    return narrower, wider


def _sets(members: str) -> tuple[list[str], list[str]]:
    """A class of characters less its first, middle or last, and with a neighbour of either end."""
    try:
        inside = sorted(re.findall(members, string.printable[:95]))
    except re.error:
        return [], []
    if not inside:
        return [], []
    lost = sorted({inside[0], inside[len(inside) // 2], inside[-1]})
    gained = [chr(ord(inside[0]) - 1), chr(ord(inside[-1]) + 1), "-"]
    return (
        [f"(?:(?!{re.escape(it)}){members})" for it in lost],
        [f"(?:{members}|{re.escape(it)})" for it in gained if it.isprintable()],
    )
