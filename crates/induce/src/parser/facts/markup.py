# SPDX-License-Identifier: MIT-0
"""Nesting by tags: XML and HTML."""

import re

from facts import plain
from tree import MOST_NESTED, Entries

TAG = re.compile(r"<(/?)([\w:-]+)([^<>]*?)(/?)>([^<]*)(</[\w:-]+>)?")

ATTRIBUTE = re.compile(r"""([\w:-]+)=(?:"([^"]*)"|'([^']*)')""")


def markup(board: str) -> Entries:
    stack: list[tuple[str, Entries]] = [("", [])]
    for closes, tag, attributes, is_empty, text, end in TAG.findall(board):
        pairs = ATTRIBUTE.findall(attributes)
        record = [entry for key, a, b in pairs for entry in words((plain(key),), a + b)]
        if not closes and not record and not is_empty and end == f"</{tag}>":
            stack[-1][1].extend(words((plain(tag),), text))
            continue
        if not closes and len(stack) < MOST_NESTED:
            stack[-1][1].append(((plain(tag),), [((), record)]))
            stack.append((tag, record))
            record.extend(words((), "" if is_empty else text))
        for name in [tag] * bool(closes or is_empty) + [end[2:-1]] * bool(end):
            tags = [each[0] for each in stack]
            del stack[len(tags) - 1 - tags[::-1].index(name) if name in tags else len(tags) :]
    return stack[0][1]


def words(keys: tuple[str, ...], text: str) -> Entries:
    return [(keys, plain(word)) for word in re.findall(r"-?\w+(?:[-./]\w+)*", text)]
