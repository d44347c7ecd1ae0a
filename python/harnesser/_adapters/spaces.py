"""Gymnasium's spaces, which PettingZoo shares: names for actions, and observations as text."""

import re
import string
from collections.abc import Mapping
from enum import EnumMeta
from typing import Any

from .base import Unsupported

#: A larger array is a picture.
MOST_NUMBERS = 20_000
#: A docstring's section on actions, and an entry of its list or table.
ACTION_SECTION = re.compile(r"#+ Action Space\n(.*?)(?:\n\s*#|\Z)", re.S)
ACTION_ENTRY = re.compile(r"^\s*[-|*]\s*(\d+)\s*[:|]\s*([^|(\n]+)", re.M)


def action_names(env: Any, space: Any) -> dict[str, int]:
    """Each action of a discrete space, by the name that `env` gives it, or else by its number."""
    if type(space).__name__ != "Discrete":
        raise Unsupported(f"its actions are {space!s:.80}, and only discrete ones can be named")
    numbers = range(int(space.start), int(space.start + space.n))
    meanings = _meanings(env)
    names = [
        " ".join(str(meanings.get(it, "")).lower().replace("_", " ").split()) for it in numbers
    ]
    is_named = all(names) and len(set(names)) == len(names)
    return dict(zip(names if is_named else map(str, numbers), numbers, strict=True))


def _meanings(env: Any) -> dict[int, str]:
    if hasattr(env, "get_action_meanings"):
        return dict(enumerate(env.get_action_meanings()))
    if isinstance(getattr(env, "actions", None), EnumMeta):
        return {it.value: it.name for it in env.actions}
    section = ACTION_SECTION.search(type(env).__doc__ or "")
    return {int(n): name for n, name in ACTION_ENTRY.findall(section[1] if section else "")}


def mask_in(*holders: object) -> Any:
    masks = (it.get("action_mask") for it in holders if isinstance(it, Mapping))
    return next((mask for mask in masks if mask is not None), None)


def masked(actions: dict[str, int], mask: Any) -> dict[str, int]:
    if mask is None:
        return actions
    return {name: it for (name, it), is_on in zip(actions.items(), mask, strict=True) if is_on}


def drawn(value: Any, label: str = "Observation") -> str:
    """An observation as labelled lines. Its mask is left out, as a player is not to see it."""
    if isinstance(value, Mapping):
        parts = ((key, part) for key, part in value.items() if key != "action_mask")
        return "\n".join(drawn(part, str(key)) for key, part in parts)
    if isinstance(value, tuple) and any(_rank(part) or isinstance(part, Mapping) for part in value):
        return "\n".join(drawn(part, f"{label} {at}") for at, part in enumerate(value))
    if getattr(value, "size", 0) > MOST_NUMBERS:
        raise Unsupported(f"it shows an array of shape {value.shape}, which is too large for text")
    if _rank(value) < 2:
        return (
            f"{label}: {_row(value) if _rank(value) or isinstance(value, tuple) else _cell(value)}"
        )
    if _rank(value) == 2:
        return "\n".join([f"{label}:", *map(_row, value)])
    if _rank(value) > 3:
        return "\n".join(drawn(part, f"{label} {at}") for at, part in enumerate(value))
    planes = value if value.shape[0] < value.shape[2] else value.transpose(2, 0, 1)
    if len(planes) > len(string.ascii_uppercase) or not ((planes == 0) | (planes == 1)).all():
        return "\n".join(drawn(plane, f"{label}, plane {at}") for at, plane in enumerate(planes))
    rows = (" ".join(map(_letters, row)) for row in planes.transpose(1, 2, 0).tolist())
    return "\n".join([f"{label}, with a letter for each plane that is set:", *rows])


def _rank(value: object) -> int:
    return getattr(value, "ndim", 0)


def _cell(value: Any) -> str:
    value = value.item() if hasattr(value, "item") else value
    if not isinstance(value, float):
        return str(value)
    return str(int(value)) if value.is_integer() else f"{value:.4g}"


def _row(values: Any) -> str:
    return " ".join(map(_cell, values))


def _letters(planes: list[int]) -> str:
    return "".join(string.ascii_uppercase[at] for at, is_set in enumerate(planes) if is_set) or "."
