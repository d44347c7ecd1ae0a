# SPDX-License-Identifier: MIT-0
"""Nesting by brackets and by indentation: JSON, YAML, s-expressions, calls and headed lists."""

import re
from typing import Any

from facts import plain
from tree import MOST_NESTED, Entries

LEXEME = re.compile(
    r"""\n[ \t]*|<\w+ \w+=["'][^<>\n]*>|"""
    r""""[^"\n]*"|\B'[^'\n]*'\B|\(:[\w-]+|-?\w+(?:[-./]\w+)*\(?|[-#:=,()\[\]{}]"""
)


def document(board: str) -> Entries:
    rows: list[list[Any]] = []
    for part in nested("\n" + board):
        if part[0] == "\n" and isinstance(part, str):
            rows.append([])
        rows[-1].append(part)
    stack: list[tuple[int, Entries]] = [(-1, [])]
    for above, (indent, *parts) in zip([[], *rows], rows, strict=False):
        level, is_bullet = 2 * len(indent), parts[:1] == ["-"]
        end = next((at for at, part in enumerate(parts) if part in (":", "=")), len(parts))
        label = tuple([word(part) for part in parts[:end] if is_word(part)][:7])
        rest = parts[end + 1 :] if end < len(parts) and 0 < len(label) < 7 else None
        if parts[:1] == ["#"]:
            label = tuple([it for it in label if re.search(r"\w{3}|\d|[^ -~]", it)])
            level, rest = 0, rest or []
        elif is_bullet or rest is None and len(above) > 1:
            level += 1
        while parts and (stack[-1][0] >= level or len(stack) >= MOST_NESTED):
            stack.pop()
        if rest is None and parts:
            is_item = is_bullet or len(stack) > 1
            stack[-1][1].extend(
                entries([it for it in parts if is_item or isinstance(it, list)], ())
            )
        elif rest is not None:
            if is_bullet:
                opened(stack, level, ())
                level += 3
            stack[-1][1].extend(entries(rest, label))
        if parts:
            opened(stack, level if rest == [] else level | 1, label)
    return stack[0][1]


def opened(stack: list[tuple[int, Entries]], level: int, keys: tuple[str, ...]) -> None:
    stack.append((level, []))
    stack[-2][1].append((keys, stack[-1][1]))


def nested(text: str) -> list[Any]:
    """The lexemes, with a list for each pair of brackets. It starts with the opening one."""
    stack: list[list[Any]] = [[""]]
    for lexeme in LEXEME.findall(text):
        if lexeme[0] == "<":
            continue
        if lexeme[-1] in "([{" or lexeme[0] == "(":
            stack.append([lexeme])
            if len(stack) > MOST_NESTED:
                return []
        elif lexeme not in ")]}":
            stack[-1].append(lexeme)
        elif "([{"[")]}".index(lexeme)] in stack[-1][0]:
            stack[-2].append(stack.pop())
    return [part for unclosed in stack for part in unclosed[1:]]


def entries(parts: list[Any], label: tuple[str, ...]) -> Entries:
    found: Entries = []
    keys, run = label, 0
    for before, part, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False):
        if isinstance(part, list):
            found.append(bracketed(keys, part))
            run = 0
        elif not is_word(part):
            keys = label if part == "," else keys
        elif after in (":", "="):
            keys, run = (*label, word(part)), 0
        elif before == "-" and run:  # As in `a b - block`.
            found[-run:] = [((*keys, name), word(part)) for _, name in found[-run:]]
            run = 0
        else:
            found.append((keys, word(part)))
            run += 1
    return found


def bracketed(keys: tuple[str, ...], parts: list[Any]) -> tuple[tuple[str, ...], Any]:
    """Words in round brackets, or in a list within a list, are one chain."""
    inner, head = entries(parts[1:], ()), parts[0].strip("([{:")
    words = [node for own, node in inner if not own and isinstance(node, str)]
    chain = (*keys, word(head)) if head else keys
    is_tuple = "(" in parts[0] and ":" not in parts[0] or not chain
    if is_tuple and 0 < len(words) == len(inner) < 9:
        return (*chain, *words[:-1]), words[-1]
    if head and not inner:
        return keys, chain[-1]
    if parts[0] == "(" and words and inner[0] == ((), words[0]):
        return (*keys, words[0]), inner[1:]
    return chain, inner


def is_word(part: Any) -> bool:
    return isinstance(part, str) and part[0] != "\n" and part not in ("-", "#", ":", "=", ",")


def word(lexeme: str) -> str:
    return plain(lexeme[1:-1] if lexeme[0] in "\"'" else lexeme)
