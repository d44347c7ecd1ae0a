"""Strings one edit away from an action. They owe nothing to the product's own probes."""

import re

TOKEN = re.compile(r"[A-Za-z]+|[0-9]+|.", re.DOTALL)
MARKS = "0123456789 .,-+*!?:;/()[]{}\"'xq"


def near_misses(action, others, text, rng, count):
    """`count` edits of `action`, with material from other actions and from the game's text."""
    words = re.findall(r"\w+", text[-1500:]) or ["x"]
    return [_edit(action, rng.choice(others), rng.choice(words), rng) for _ in range(count)]


def _edit(action, other, word, rng):
    pieces = list(action) if rng.random() < 0.3 else TOKEN.findall(action)
    theirs = TOKEN.findall(other)
    at = rng.randrange(len(pieces))
    before, piece, after = "".join(pieces[:at]), pieces[at], "".join(pieces[at + 1 :])
    span = "".join(pieces[max(0, at - rng.randint(1, 4)) : at + 1])
    mark = rng.choice(MARKS)
    if rng.random() < 0.25:
        return rng.choice(
            [
                *[action.upper(), action.lower(), action[1:-1], f"[{action}]"],
                *[action.replace(" ", ""), action.replace(" ", "  "), action + mark],
                *[f"{action} {other}", action + other, f"{word} {action}", f"{action} {word}"],
                before + "".join(theirs[rng.randrange(len(theirs)) :]),
                before + "".join(theirs[at:]),
                (before + piece).removesuffix(span) + after,
                before + piece + span * rng.randint(1, 6) + after,
                before + after[:1] + piece + after[1:],
            ]
        )
    choices = ["", piece * 2, piece + mark, mark + piece, mark, f" {piece}", word]
    choices += [rng.choice(theirs), theirs[at % len(theirs)]]
    if piece.isascii() and piece.isdigit():
        n = int(piece)
        choices += [str(it) for it in (n - 1, n + 1, n + 2, n * 2, n * 10, 0, rng.randrange(100))]
        choices += [f"-{n}", f"+{n}", f"0{n}", f"{n}.0", f"{n}.5", f"{n}.25"]
    elif piece.isalpha():
        shifted = [piece[:-1] + chr(ord(piece[-1]) + step) for step in (-1, 1, 2)]
        choices += [*shifted, piece.swapcase(), piece.title(), piece[:-1], piece[0]]
    return before + rng.choice(choices) + after
