"""Writing replies, with what earlier ones have left behind. Neither shortcut changes the odds.

A game's history only grows, so most of a prompt was computed for the call before. And a player
repeats itself, so its next tokens are guessed from its earlier replies, and checked in one pass.
"""

import inspect
import os
from typing import Any

import torch
from transformers import DynamicCache

#: A guess goes by this many tokens, and is at most so long.
LOOKBACK, LONGEST_GUESS = 3, 12


class Writer:
    """For one set of weights."""

    def __init__(self, model: Any, ends: set[int]) -> None:
        self.model, self.ends = model, ends
        #: The tokens whose keys and values are in `cache`.
        self.known: list[int] = []
        self.cache: Any = None
        self.followers: dict[tuple[int, ...], int] = {}
        # transformers 5 renames the argument.
        takes_cache = "cache" in inspect.signature(model.forward).parameters
        self.cache_name = "cache" if takes_cache else "past_key_values"
        # A sliding window or a recurrent state cannot be cut back.
        layers = DynamicCache(config=model.config).layers
        self.can_rewind = all(type(layer).__name__ == "DynamicLayer" for layer in layers)

    def write(self, prompt: list[int], most: int, temperature: float) -> list[int]:
        written: list[int] = []
        while len(written) < most:
            guess = self.guess(written, most) if self.can_rewind else []
            logits = self.logits(prompt + written + guess, len(guess) + 1)
            for token, guessed in zip(draw(logits, temperature), [*guess, None], strict=True):
                self.followers[tuple(written[-LOOKBACK:])] = token
                written.append(token)
                if token in self.ends:
                    return written
                if token != guessed:
                    break
        return written

    def pick(self, prompt: list[int], endings: list[list[int]], temperature: float) -> int:
        """The index of the ending that the model writes, when it may write no other."""
        left = list(range(len(endings)))
        while True:
            shared = list(os.path.commonprefix([endings[it] for it in left]))
            place = len(shared)
            # An ending that another goes on from is chosen by stopping.
            ways: dict[int, list[int]] = {}
            for it in left:
                for token in endings[it][place : place + 1] or self.ends:
                    ways.setdefault(token, []).append(it)
            if all(len(endings[it]) == place for it in left):
                return left[0]
            allowed = list(ways)
            logits = self.logits(prompt + shared, 1)[:, allowed]
            left = ways[allowed[draw(logits, temperature)[0]]]

    def guess(self, written: list[int], most: int) -> list[int]:
        tokens = list(written)
        while len(tokens) < min(most - 1, len(written) + LONGEST_GUESS):
            follower = self.followers.get(tuple(tokens[-LOOKBACK:]))
            if follower is None or follower in self.ends:
                break
            tokens.append(follower)
        return tokens[len(written) :]

    def logits(self, tokens: list[int], count: int) -> Any:
        """For what follows each of the last `count` tokens."""
        shared = len(os.path.commonprefix([self.known, tokens[:-count]]))
        if shared == 0 or shared < len(self.known) and not self.can_rewind:
            shared, self.cache = 0, None
        elif shared < len(self.known):
            self.cache.crop(shared - len(self.known))
        with torch.inference_mode():
            output = self.model(
                input_ids=torch.tensor([tokens[shared:]], device=self.model.device),
                use_cache=True,
                logits_to_keep=count,
                **{self.cache_name: self.cache},
            )
        self.cache = output.get(self.cache_name, output.get("past_key_values"))
        self.known = [] if self.cache is None else tokens
        return output.logits[0, -count:].float()


def draw(logits: Any, temperature: float) -> list[int]:
    """A column for each row."""
    if temperature > 0:
        return list(torch.multinomial((logits / temperature).softmax(-1), 1)[:, 0].tolist())
    return list(logits.argmax(-1).tolist())
