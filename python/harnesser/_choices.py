"""A position's legal moves, in the forms that a model's server can be held to."""

import json
from collections.abc import Iterable
from typing import Any

from . import _native
from ._errors import UsageError
from ._harness import as_text
from ._request import require_counts


class Choices:
    """The moves of which a reply must make one, for constrained decoding in your own client.

    Both forms give a reply such as `{"analysis": "The centre is free.", "move": "[4]"}`.

    Args:
        moves: Such as `harness.legal_actions(board)`: from 1 to 1,000, of 15,000 characters in all.
        analysis: The most characters of reasoning before the move. With 0 there is none, and with
            `None` no limit, which Anthropic's server requires.
    """

    def __init__(self, moves: Iterable[str], *, analysis: int | None = None) -> None:
        if isinstance(moves, str):
            raise UsageError("expected a list of moves, such as `harness.legal_actions(board)`")
        if analysis is not None:
            require_counts(0, analysis=analysis)
        self.moves = list(dict.fromkeys(as_text(it, "a move") for it in moves))
        self._analysis, self._choices = analysis, _native.Choices(self.moves)

    def json_schema(self) -> dict[str, Any]:
        """For `response_format` and its like."""
        schema: dict[str, Any] = json.loads(self._choices.json_schema(self._analysis))
        return schema

    def gbnf(self) -> str:
        """For llama.cpp's `grammar`."""
        return self._choices.gbnf(self._analysis)

    def read(self, reply: str) -> str | None:
        """The move of a reply that kept to either form, and otherwise `None`."""
        return self._choices.read(as_text(reply, "a reply"))

    def __repr__(self) -> str:
        return f"<Choices of {len(self.moves)} moves>"
