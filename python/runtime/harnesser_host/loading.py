"""Finds the game's code, and returns something that constructs the game."""

import ast
import difflib
import hashlib
import json
import pickle
import sys
import types
from base64 import b64decode
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .faults import FAILURES, LIBRARIES, UsageFault, describe, raised

Factory = Callable[[], Any]


def textarena_ids() -> list[str]:
    try:
        from textarena.envs.registration import ENV_REGISTRY
    except ImportError as error:
        raise UsageFault(
            f"{sys.executable} cannot import TextArena ({error}): install it with "
            "`pip install textarena numpy`, or name another Python in HARNESSER_PYTHON"
        ) from None
    return list(ENV_REGISTRY)


def load(origin: dict[str, Any], options: list[tuple[str, str]]) -> Factory:
    arguments = {key: literal(value) for key, value in options}
    if origin["kind"] == "textarena":
        import textarena

        return lambda: textarena.make(origin["id"], **arguments)

    sys.dont_write_bytecode = True  # Leave nothing in the user's folders.
    if origin["kind"] == "file":
        maker = _from_file(Path(origin["path"]), origin["name"], origin["source"])
    else:
        # On another machine, the libraries are where this interpreter says.
        sys.path[:0] = origin["search_path"]
        payload = b64decode(origin["payload"])
        try:
            maker = pickle.loads(payload)
        except FAILURES as error:
            raise raised("unpickling it", error) from None
        if _is_instance(maker) and not arguments:
            return lambda: pickle.loads(payload)
    if _is_instance(maker):
        raise UsageFault(
            "this is a game already built: name its class, or a function that builds it"
        )
    if not callable(maker):
        raise UsageFault(f"expected a class or a function, but found {maker!r:.80}")
    return lambda: maker(**arguments)


def literal(text: str) -> Any:
    """`text` as a JSON or Python value, or else as it is."""
    for parse in (json.loads, ast.literal_eval):
        try:
            return parse(text)
        except (ValueError, SyntaxError, TypeError):
            continue
    return text


def _is_instance(maker: object) -> bool:
    return not isinstance(maker, type) and hasattr(maker, "step")


def _from_file(path: Path, name: str, source: str | None) -> Any:
    """Without a `source` from the engine, the file is in an encoding that it must declare."""
    sys.path.insert(0, str(path.parent))
    # Pickling finds classes by module name, which must not displace a module in use.
    taken = path.stem in sys.modules or path.stem in sys.stdlib_module_names or "." in path.stem
    module = types.ModuleType("harnesser_game" if taken else path.stem)
    module.__file__, sys.modules[module.__name__] = str(path), module
    try:
        code = path.read_bytes() if source is None else source
        exec(compile(code, str(path), "exec", dont_inherit=True), vars(module))
    except FAILURES as error:
        raise raised("importing it", error) from None
    if name and hasattr(module, name):
        return getattr(module, name)

    home = module.__name__
    own = {k: v for k, v in vars(module).items() if getattr(v, "__module__", "") == home}
    games = [key for key, value in own.items() if hasattr(value, "step")]
    meant = [key for key in own if key.lower() == name.lower()] if name else games
    if len(meant) == 1:
        return own[meant[0]]
    nearest = difflib.get_close_matches(name, own, n=1) or games
    advice = f": did you mean `{path.name}:{nearest[0]}`?" if nearest else ""
    problem = f"the file defines no `{name}`" if name else "name its class after a colon"
    raise UsageFault(problem + advice if own else "the file defines no class or function")


def source_of(game: object, origin: dict[str, Any]) -> list[bytes]:
    """The code that decides the rules: the game's own package, and every local module in use."""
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
