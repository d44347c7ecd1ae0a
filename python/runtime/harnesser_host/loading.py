"""Finds the game's code, and returns something that constructs the game."""

import ast
import hashlib
import json
import pickle
import sys
from base64 import b64decode
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from .adapters import Adapter, by_name, from_file, is_foreign
from .faults import FAILURES, LIBRARIES, UsageFault, describe, raised

Factory = Callable[[], Any]

WORD_LISTS = "textarena.envs.utils.word_lists"


def _textarena() -> Any:
    """Most of its import goes to NLTK and SciPy, for word lists that few games use. Those games
    import the lists for themselves."""
    sys.modules[WORD_LISTS] = ModuleType(WORD_LISTS)
    try:
        return import_module("textarena")
    finally:
        del sys.modules[WORD_LISTS]


def textarena_ids() -> list[str]:
    try:
        return list(_textarena().envs.registration.ENV_REGISTRY)
    except ImportError as error:
        raise UsageFault(
            f"{sys.executable} cannot import TextArena ({error}): install it with "
            "`pip install textarena numpy`, or name another Python in HARNESSER_PYTHON"
        ) from None


def load(origin: dict[str, Any], options: list[tuple[str, str]]) -> Factory:
    arguments = {key: literal(value) for key, value in options}
    if origin["kind"] == "textarena":
        textarena = _textarena()
        return lambda: textarena.make(origin["id"], **arguments)

    if origin["kind"] == "package":
        return lambda: by_name(origin["name"], arguments)

    sys.dont_write_bytecode = True  # Leave nothing in the user's folders.
    if origin["kind"] == "file":
        try:
            maker = from_file(Path(origin["path"]), origin["name"], origin["source"])
        except FAILURES as error:
            raise raised("importing it", error) from None
    else:
        maker = unpickled(origin, "it")
        payload = b64decode(origin["payload"])
        if _is_instance(maker) and not arguments:
            return lambda: pickle.loads(payload)
    if _is_instance(maker):
        raise UsageFault(
            "this is a game already built: name its class, or a function that builds it"
        )
    if not callable(maker):
        raise UsageFault(f"expected a class or a function, but found {maker!r:.80}")
    return lambda: maker(**arguments)


def unpickled(pickled: dict[str, Any], name: str) -> Any:
    # On another machine, the libraries are where this interpreter says.
    sys.path[:0] = pickled["search_path"]
    try:
        return pickle.loads(b64decode(pickled["payload"]))
    except FAILURES as error:
        raise raised(f"unpickling {name}", error) from None


def literal(text: str) -> Any:
    """`text` as a JSON or Python value, or else as it is."""
    for parse in (json.loads, ast.literal_eval):
        try:
            return parse(text)
        except (ValueError, SyntaxError, TypeError):
            continue
    return text


def _is_instance(maker: object) -> bool:
    return not isinstance(maker, type) and (hasattr(maker, "step") or is_foreign(maker))


def source_of(game: object, origin: dict[str, Any]) -> list[bytes]:
    """The code that decides the rules: the game's own package, and every local module in use."""
    if isinstance(game, Adapter):
        game = getattr(game.env, "unwrapped", game.env)
    packages = tuple(
        ".".join(kind.__module__.split(".")[: 3 if kind.__module__.startswith("textarena.") else 1])
        + "."
        for kind in type(game).__mro__
        if kind.__module__.partition(".")[0] not in {*sys.stdlib_module_names, "__main__"}
    )
    files = {origin["path"]} if origin["kind"] == "file" else set()
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(file, str) and (f"{name}.".startswith(packages) or is_local(file)):
            files.add(file)
    try:
        return sorted(Path(file).read_bytes() for file in files if Path(file).is_file())
    except OSError as error:
        raise UsageFault(f"cannot read its source: {describe(error)}") from None


def is_local(file: str) -> bool:
    return not file.startswith(LIBRARIES) and "-packages" not in file and "lib-dynload" not in file


def digest(sources: list[bytes]) -> str:
    version = getattr(sys.modules.get("textarena"), "__version__", "")
    parts = [hashlib.sha256(source).digest() for source in sources]
    return hashlib.sha256(b"".join(parts) + version.encode()).hexdigest()
