"""A checker as a reward for reinforcement learning."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from ._errors import UsageError
from ._harness import Harness, HarnessLike, as_harness, as_text

#: Plain text, or a chat.
Turns: TypeAlias = str | Sequence[Mapping[str, Any]]


class LegalityReward:
    """A class, so that a trainer can pickle it for its other processes."""

    def __init__(self, harness: Harness) -> None:
        self.harness = harness
        #: TRL logs a reward under this.
        self.__name__ = "legality"

    def __call__(
        self, prompts: Sequence[Turns], completions: Sequence[Turns], **columns: Any
    ) -> list[float]:
        boards = columns.get("board", prompts)
        if len(boards) != len(completions):
            raise UsageError(f"got {len(boards)} prompts for {len(completions)} completions")
        read = self.harness._worker().read_move
        return [
            float(read(_last(board, "user"), _last(reply, "assistant"))[1])
            for board, reply in zip(boards, completions, strict=True)
        ]


def legality_reward(harness: HarnessLike) -> LegalityReward:
    """A reward function in TRL's form: `(prompts, completions, **kwargs) -> list[float]`.

    A completion earns 1 if `extract_action` finds a legal move in it, and otherwise 0. The
    observation is the dataset's `board` column if it has one, or else the prompt, or the last
    user message of a chat. The function raises `HarnessError` if the harness cannot read that.
    """
    loaded = as_harness(harness)
    loaded._worker()
    return LegalityReward(loaded)


def _last(turns: Turns, role: str) -> str:
    """The text, or that of the chat's last message from `role`."""
    if not isinstance(turns, list | tuple):
        return as_text(turns, "a prompt or a completion")
    content = next((it.get("content") for it in reversed(turns) if it.get("role") == role), None)
    if isinstance(content, list):
        content = "".join(part.get("text") or "" for part in content)
    return as_text(content or "", "a message")
