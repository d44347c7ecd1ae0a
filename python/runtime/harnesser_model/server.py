"""Answers the engine's requests: first `load`, and then the others in any order."""

import json
import os
from collections.abc import Callable
from typing import Any, BinaryIO

from .faults import Overflow, explain


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    def send(kind: str, value: object) -> None:
        replies.write(json.dumps({kind: value}, allow_nan=False).encode() + b"\n")
        replies.flush()

    def load(**arguments: Any) -> None:
        # On a busy machine, threads that spin for long while they wait slow PyTorch tenfold.
        os.environ.setdefault("GOMP_SPINCOUNT", "10000")
        # Imported here, so that a missing extra is an answer like any other.
        from .player import Player
        from .trainer import Trainer

        player = Player(**arguments)
        trainer = Trainer(player, lambda done, of: send("progress", [done, of]))
        methods.update(ready=lambda: None, reply=player.reply, train=trainer.train)

    methods: dict[str, Callable[..., object]] = {"load": load}
    for line in requests:
        name, arguments = json.loads(line)
        try:
            send("ok", methods[name](**arguments))
        except Overflow as error:
            send("overflow", str(error))
        except Exception as error:
            send("failed", explain(error))
