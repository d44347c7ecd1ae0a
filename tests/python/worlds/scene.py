"""What a rendering is given: the whole state as plain values, and nothing of the rules."""

from typing import NamedTuple

from worlds.state import Cell, Schema, Thing
from worlds.themes import Field

#: A flag, a number, a word or an object's name, no object, or the names in a set.
Value = bool | int | str | None | list[str]
Record = dict[str, Value]


class Table(NamedTuple):
    noun: str
    plural: str
    #: Each object by name. One on the map has a `row` and a `column`.
    rows: dict[str, Record]


class Scene(NamedTuple):
    turn: int
    #: With a map, this ends with its `map_height` and `map_width`.
    status: Record
    tables: list[Table]
    walls: list[Cell]


def _record(thing: Thing, fields: tuple[Field, ...]) -> Record:
    record = {}
    for field in fields:
        value = getattr(thing, field.name)
        if field.sort == "set":
            value = sorted(map(str, value))
        record[field.name] = value.name if isinstance(value, Thing) else value
    if hasattr(thing, "cell"):
        record["row"], record["column"] = thing.cell
    if hasattr(thing, "walls"):
        record["map_height"], record["map_width"] = thing.size
    return record


def scene_of(schema: Schema, world: Thing, turn: int) -> Scene:
    tables = [
        Table(
            noun,
            kind.plural,
            {it.name: _record(it, kind.fields) for it in getattr(world, kind.plural)},
        )
        for noun, kind in schema.kinds.items()
    ]
    return Scene(turn, _record(world, schema.status), tables, getattr(world, "walls", []))


def spelt(value: Value, yes="yes", no="no", nothing="none", between=", ") -> str:
    if isinstance(value, bool):
        return yes if value else no
    if value is None or value == []:
        return nothing
    return between.join(value) if isinstance(value, list) else str(value)
