"""One base model that answers prompts, wearing any of its adapters or none."""

import json
from typing import Any

import torch
from peft import PeftModel
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from . import machine
from .faults import Overflow, Refusal
from .writer import Writer

#: What comes between a model's reasoning and the move that it is held to.
LEAD = "\nMove: "


class Player:
    def __init__(
        self,
        name: str,
        threads: int,
        seed: int | None,
        context: int | None,
        template: dict[str, Any],
    ) -> None:
        #: Values for the chat template.
        self.template = template
        torch.set_num_threads(min(threads, torch.get_num_threads()))
        try:
            config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        except (OSError, ValueError) as error:
            raise Refusal(
                "it is neither a model's folder nor a model that Hugging Face serves here: "
                + str(error).strip().partition("\n")[0]
            ) from error
        self.device = machine.device()
        dtype = machine.precision(self.device)
        machine.require_room(config, self.device, dtype)
        self.tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        self.base = AutoModelForCausalLM.from_pretrained(
            name, dtype=dtype, device_map=self.device, trust_remote_code=False
        )
        text_config = config.get_text_config()
        self.context: int = context or getattr(text_config, "max_position_embeddings", 1 << 30)
        ends = self.base.generation_config.eos_token_id
        self.ends = {self.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        self.ends.discard(None)
        self.wrapped: Any = None
        #: The folders of the adapters in `wrapped`. Each is named by its place here.
        self.adapters: list[str] = []
        self.worn: str | None = None
        self.writers: dict[str | None, Writer] = {}
        torch.seed() if seed is None else torch.manual_seed(seed)

    def reply(
        self,
        prompt: str,
        moves: list[str],
        adapter: str | None,
        max_tokens: int,
        temperature: float,
    ) -> dict[str, object]:
        tokens = self.encode(prompt)
        room = self.context - len(tokens)
        if room < min(max_tokens, self.context // 3):
            raise Overflow(
                f"a prompt of {len(tokens)} tokens overflows a context of {self.context}"
            )
        self.wear(adapter)
        if adapter not in self.writers:
            self.writers[adapter] = Writer(self.base, self.ends)
        writer, most = self.writers[adapter], min(max_tokens, room)
        if moves:
            return self.choose(writer, tokens, moves, most, temperature)
        written = writer.write(tokens, most, temperature)
        return {
            "text": self.tokenizer.decode(written, skip_special_tokens=True),
            "ending": "text" if written[-1] in self.ends else "truncated",
            "input": len(tokens),
            "output": len(written),
        }

    def choose(
        self, writer: Writer, prompt: list[int], moves: list[str], most: int, temperature: float
    ) -> dict[str, object]:
        """Lets the model write freely, then holds it to a move. Replies as a server does."""
        endings = self.tokenizer(
            [f"{LEAD}{it}" for it in moves], add_special_tokens=False
        ).input_ids
        thought = writer.write(prompt, most - max(map(len, endings)), temperature)
        thought = [token for token in thought if token not in self.ends]
        chosen = writer.pick(prompt + thought, endings, temperature)
        analysis = self.tokenizer.decode(thought, skip_special_tokens=True)
        return {
            "text": json.dumps({"analysis": analysis, "move": moves[chosen]}, ensure_ascii=False),
            "ending": "text",
            "input": len(prompt),
            "output": len(thought) + len(endings[chosen]),
        }

    def encode(self, prompt: str) -> list[int]:
        """The tokens after which the model writes its reply."""
        if not self.tokenizer.chat_template:
            return list(self.tokenizer.encode(prompt + "\n"))
        text = self.tokenizer.apply_chat_template(
            [{"role": "user", "content": prompt}],
            add_generation_prompt=True,
            tokenize=False,
            **self.template,
        )
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def wear(self, adapter: str | None) -> None:
        """Adapters stay beside the weights: merged in half precision, they would be rounded."""
        if adapter == self.worn:
            return
        if adapter is None:
            self.wrapped.base_model.disable_adapter_layers()
        else:
            name = self.loaded(adapter)
            self.wrapped.base_model.enable_adapter_layers()
            self.wrapped.set_adapter(name)
        self.base.eval()
        self.worn = adapter

    def loaded(self, adapter: str) -> str:
        if adapter in self.adapters:
            return f"adapter{self.adapters.index(adapter)}"
        name = f"adapter{len(self.adapters)}"
        try:
            if self.wrapped is None:
                self.wrapped = PeftModel.from_pretrained(self.base, adapter, adapter_name=name)
            else:
                self.wrapped.load_adapter(adapter, name)
        except Exception as error:
            why = " ".join(str(error).split()[:40])
            raise Refusal(f"{adapter} is damaged, or is another model's adapter: {why}") from error
        self.adapters.append(adapter)
        return name

    def undress(self) -> None:
        if self.wrapped is not None:
            self.wrapped.unload()
        self.wrapped, self.adapters, self.worn, self.writers = None, [], None, {}
        self.base.eval()
