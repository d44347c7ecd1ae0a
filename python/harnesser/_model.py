"""A language model: a server, a command, or a function of the caller's."""

import functools
import inspect
import json
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._errors import UsageError
from ._pickling import revision

if TYPE_CHECKING:
    import asyncio

Function: TypeAlias = Callable[[str], str | Awaitable[str]]


@dataclass(frozen=True)
class Reply:
    """What a model said to one prompt."""

    #: Without the model's thought.
    text: str
    #: `text`, `truncated` or `refused`.
    ending: str
    input_tokens: int
    output_tokens: int


class Model:
    """A model with settings. Where it needs none, its name or its function will do instead.

    Args:
        model: A name such as `"openai:NAME"`, or a function from a prompt to a reply, which may
            be `async`.
        settings: `base_url`, `key_variable`, `max_tokens`, `temperature`, `timeout`, `retries`,
            `context`, `constrain`, `input_price` and `output_price`. Any other is a field of each
            request.
    """

    def __init__(self, model: str | Function, /, **settings: object) -> None:
        self._recipe = model, settings
        pairs = [
            (key, value if isinstance(value, str) else json.dumps(value))
            for key, value in settings.items()
            if value is not None
        ]
        if isinstance(model, str):
            self._client = _native.Client.open(model, pairs)
        elif callable(model):
            name = getattr(model, "__name__", type(model).__name__)
            call = functools.partial(_awaited, model)
            detached = functools.partial(_on_daemon_thread, call)
            self._client = _native.Client.of_function(
                f"function:{name}", revision(model), call, detached, pairs
            )
        else:
            raise UsageError(f"a model is a name or a function, not {type(model).__name__}")

    def ask(self, prompt: str) -> Reply:
        """Raises `ModelError` once the retries are used up."""
        return Reply(*self._client.ask(prompt))

    def __getstate__(self) -> tuple[Any, dict[str, object]]:
        return self._recipe

    def __setstate__(self, recipe: tuple[Any, dict[str, object]]) -> None:
        Model.__init__(self, recipe[0], **recipe[1])

    def __repr__(self) -> str:
        return f"<Model {self._client.name}>"


def _awaited(function: Function, prompt: str) -> str:
    reply = function(prompt)
    if not inspect.isawaitable(reply):
        return reply
    import asyncio

    async def wait() -> str:
        return await reply

    return asyncio.run_coroutine_threadsafe(wait(), _event_loop()).result()


@functools.cache
def _event_loop() -> "asyncio.AbstractEventLoop":
    """A notebook's own loop is busy with the cell. Only one, since a client keeps to its first."""
    import asyncio

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def _on_daemon_thread(function: Callable[[str], str], prompt: str) -> str:
    """A call may be abandoned, and at exit Python can safely end only a thread of its own."""
    reply: Future[str] = Future()

    def work() -> None:
        try:
            reply.set_result(function(prompt))
        except BaseException as error:
            reply.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return reply.result()


ModelLike: TypeAlias = Model | str | Function


def model_of(model: ModelLike) -> Model:
    return model if isinstance(model, Model) else Model(model)


def client_of(model: ModelLike) -> _native.Client:
    return model_of(model)._client
