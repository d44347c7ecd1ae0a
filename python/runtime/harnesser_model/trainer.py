"""Supervised fine-tuning of a LoRA adapter, with the settings of HarnessForge."""

import json
import math
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import torch
from peft import LoraConfig, get_peft_model

from .faults import Refusal
from .player import Player

RANK, ALPHA, DROPOUT = 8, 16, 0.05
#: Queries and values, as in the paper that introduced LoRA.
TARGETS = ["q_proj", "v_proj"]
LARGEST_GRADIENT = 1.0
#: The loss is measured on this many of the examples, before and after.
MEASURED = 6
#: Past this many tokens, activations are computed again instead of kept.
LONG = 1024
PARENT, NEW, SAVED = "parent", "new", "default"


class Example(NamedTuple):
    prompt: list[int]
    reply: list[int]


class Trainer:
    def __init__(self, player: Player, on_step: Callable[[int, int], None]) -> None:
        self.player, self.on_step = player, on_step

    def train(
        self,
        examples: str,
        parent: str | None,
        out: str,
        learning_rate: float,
        seed: int,
        seconds: float | None,
    ) -> dict[str, object]:
        """One epoch on top of `parent`. The adapter in `out` holds both."""
        began = time.monotonic()
        encoded = [self.encode(line) for line in Path(examples).read_bytes().splitlines()]
        random.Random(seed).shuffle(encoded)
        torch.manual_seed(seed)
        model = self.prepare(parent)
        before = self.mean_loss(model, encoded[:MEASURED])
        # The second measurement takes as long as the first.
        deadline = 2 * began - time.monotonic() + (math.inf if seconds is None else seconds)
        steps = self.descend(model, encoded, learning_rate, deadline)
        if parent:
            # Side by side, two low-rank updates are exactly their sum.
            model.add_weighted_adapter([PARENT, NEW], [1.0, 1.0], SAVED, combination_type="cat")
            model.set_adapter(SAVED)
        after = self.mean_loss(model, encoded[:MEASURED])
        if not math.isfinite(after):
            raise Refusal("training diverged: pass a lower --learning-rate")
        model.save_pretrained(out, selected_adapters=[SAVED], save_embedding_layers=False)
        rank = model.peft_config[SAVED].r
        self.player.undress()
        return {"steps": steps, "rank": rank, "loss_before": before, "loss_after": after}

    def encode(self, line: bytes) -> Example:
        """The prompt's tokens are the very ones that the model plays from."""
        prompt, reply = (message["content"] for message in json.loads(line)["messages"])
        tokenizer = self.player.tokenizer
        written = tokenizer.encode(reply, add_special_tokens=False)
        return Example(self.player.encode(prompt), [*written, tokenizer.eos_token_id])

    def prepare(self, parent: str | None) -> Any:
        """The base with its parent's adapter, both frozen, and a new adapter to train."""
        player, name = self.player, NEW if parent else SAVED
        player.undress()
        names = {path.rpartition(".")[2] for path, _ in player.base.named_modules()}
        config = LoraConfig(
            r=RANK,
            lora_alpha=ALPHA,
            lora_dropout=DROPOUT,
            target_modules=TARGETS if names.issuperset(TARGETS) else "all-linear",
            task_type="CAUSAL_LM",
        )
        model = player.wrapped = get_peft_model(player.base, config, adapter_name=name)
        if parent:
            model.load_adapter(parent, PARENT)
            model.base_model.set_adapter([PARENT, NEW])
        for path, parameter in model.named_parameters():
            parameter.requires_grad_(f".{name}." in path)
        return model

    def descend(self, model: Any, examples: list[Example], rate: float, deadline: float) -> int:
        """A step for each example until `deadline`, at a rate that falls to nothing."""
        trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
        optimizer = torch.optim.AdamW(trained, lr=rate, weight_decay=0.0, foreach=True)
        if any(len(example.prompt) > LONG for example in examples):
            model.gradient_checkpointing_enable({"use_reentrant": False})
        model.train()
        for path, module in model.named_modules():
            if path.endswith(f"lora_dropout.{PARENT}"):
                module.eval()
        began, steps, done = time.monotonic(), 0, 0.0
        while done < 1:
            optimizer.param_groups[0]["lr"] = rate * (1 - done)
            self.loss(model, examples[steps]).backward()
            torch.nn.utils.clip_grad_norm_(trained, LARGEST_GRADIENT)
            optimizer.step()
            optimizer.zero_grad()
            steps += 1
            self.on_step(steps, len(examples))
            spent = (time.monotonic() - began) / max(deadline - began, 1e-9)
            done = max(steps / len(examples), spent)
        model.gradient_checkpointing_disable()
        return steps

    def mean_loss(self, model: Any, examples: list[Example]) -> float:
        model.eval()
        with torch.no_grad():
            return statistics.fmean(self.loss(model, example).item() for example in examples)

    def loss(self, model: Any, example: Example) -> Any:
        """On the reply alone, so only its logits are computed."""
        tokens = torch.tensor([example.prompt + example.reply], device=self.player.device)
        count = len(example.reply)
        logits = model(input_ids=tokens[:, :-1], logits_to_keep=count, use_cache=False).logits
        return torch.nn.functional.cross_entropy(logits[0, -count:].float(), tokens[0, -count:])
