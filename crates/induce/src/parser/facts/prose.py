# SPDX-License-Identifier: MIT-0
"""Facts from running text, which is first rewritten as simple statements."""

import re
from functools import lru_cache
from typing import Any

from facts import Rows, items, plain

CONJUNCTION = re.compile(r", (is\b)")  # A harness gets its own.

PREDICATE = re.compile(r"^(is .*)")  # A harness gets its own.

SUBJECT = re.compile(r"^\S*")  # A harness gets its own.

SENTENCE_END = re.compile(r"(?m)[.!?;]\r?(?: +|$)| \| |[\n\u3002\uff1b\uff0c]")

AMOUNTS = re.compile(r"^(.*? )(\d+ [^\W\d]+(?:(?:,|,? [^\W\d]+) \d+ [^\W\d]+)+)$")


def said(board: str, pattern: str, listed: int = -1, without: Any = ()) -> Rows:
    """The groups of each statement that matches. The group `listed` is read as a list."""
    matches = re.finditer(f"(?m)^{pattern}$", statements(board))
    return [
        tuple(items(it, without) if at == listed else plain(it) for at, it in enumerate(m.groups()))
        for m in matches
    ]


@lru_cache(maxsize=16)
def statements(board: str) -> str:
    """A line for each clause, with the subject that it is about."""
    subject, found = "", []
    clauses = SENTENCE_END.split(CONJUNCTION.sub(r"\n\1", board.lower()))
    for clause in filter(None, (it.strip(" \t\r-*•") for it in clauses)):
        if predicate := PREDICATE.match(clause):
            clause = f"{subject} {predicate[1]}"
        else:
            subject = SUBJECT.findall(clause)[0]
        if amounts := AMOUNTS.match(clause):
            found += [amounts[1] + it for it in re.findall(r"\d+ [^\W\d]+", amounts[2])]
        else:
            found.append(clause)
    return "\n".join(found)
