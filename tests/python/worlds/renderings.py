"""The renderings to develop on. Each takes a scene, and a stream that fixes its small habits."""

import json
from collections.abc import Iterator
from functools import partial
from random import Random
from string import ascii_lowercase, ascii_uppercase

from worlds.scene import Record, Scene, Value, spelt


def _label(key: str) -> str:
    return key.replace("_", " ")


def _lines(record: Record) -> list[str]:
    return [f"{_label(key).capitalize()}: {spelt(value)}" for key, value in record.items()]


def grid(scene: Scene, style: Random) -> str:
    """A world with no map is just the lines."""
    floor, wall = style.choice([".#", "_X", ".*", "-#"])
    gap, numbered = style.choice(["", " ", " ", " | "]), style.random() < 0.5
    status, cells, lines = dict(scene.status), dict.fromkeys(scene.walls, wall), []
    alphabets = iter([ascii_uppercase, ascii_lowercase])
    for table in scene.tables:
        lines.append(f"{table.plural.capitalize()}:")
        letters = None
        for name, record in table.rows.items():
            record, mark = dict(record), ""
            if "row" in record:
                letters = letters or iter(next(alphabets))
                cells[record.pop("row"), record.pop("column")] = letter = next(letters)
                mark = f" ({letter})"
            details = "; ".join(f"{_label(key)} {spelt(it)}" for key, it in record.items())
            lines.append(f"  {name}{mark}: {details}")
    drawing = []
    if scene.walls:
        rows, columns = range(status.pop("map_height")), range(status.pop("map_width"))
        drawing = [gap.join(cells.get((y, x), floor) for x in columns) for y in rows]
        if numbered:
            drawing = [f"{y} {row}" for y, row in enumerate(drawing)]
            drawing.insert(0, "  " + gap.join(map(str, columns)))
        drawing = [f"Map ({wall} is a wall):", *drawing, ""]
    return "\n".join(drawing + _lines(status) + lines)


def _document(scene: Scene, keyed: bool, style: Random) -> dict:
    identifier, section = style.choice(["id", "name"]), style.choice([None, "status", "env"])
    document = {section: scene.status} if section else dict(scene.status)
    for table in scene.tables:
        listed = [{identifier: name, **record} for name, record in table.rows.items()]
        document[table.plural] = table.rows if keyed else listed
    return document | ({"walls": list(map(list, scene.walls))} if scene.walls else {})


def as_json(scene: Scene, style: Random, keyed: bool, compact: bool) -> str:
    document = _document(scene, keyed, style)
    if compact:
        return json.dumps(document, separators=style.choice([(",", ":"), (", ", ": ")]))
    return json.dumps(document, indent=style.choice([1, 2, 4]))


def _yaml(node: dict, inline: bool) -> Iterator[str]:
    for key, value in node.items():
        if isinstance(value, dict):
            yield f"{key}:"
            yield from (f"  {line}" for line in _yaml(value, inline))
        elif not isinstance(value, list):
            yield f"{key}: {spelt(value, 'true', 'false', 'null')}"
        elif not value or (inline and not isinstance(value[0], dict)):
            yield f"{key}: [{', '.join(map(str, value))}]"
        else:
            yield f"{key}:"
            for item in value:
                first, *rest = _yaml(item, inline) if isinstance(item, dict) else [item]
                yield f"  - {first}"
                yield from (f"    {line}" for line in rest)


def yaml(scene: Scene, style: Random) -> str:
    keyed, inline = style.random() < 0.5, style.random() < 0.5
    return "\n".join(_yaml(_document(scene, keyed, style), inline))


def _facts(scene: Scene) -> Iterator[tuple]:
    """What is false or absent is left out."""

    def about(subject: tuple, record: Record) -> Iterator[tuple]:
        for key, value in record.items():
            if key == "row":
                yield "position", *subject, value, record["column"]
            elif value is True:
                yield key, *subject
            elif value is not False and value is not None and key != "column":
                for item in value if isinstance(value, list) else [value]:
                    yield key, *subject, item

    yield from about((), scene.status)
    for table in scene.tables:
        for name, record in table.rows.items():
            yield table.noun, name
            yield from about((name,), record)
    yield from (("wall", *cell) for cell in scene.walls)


def s_expressions(scene: Scene, style: Random) -> str:
    between, order, dash = style.choice("\n "), style.choice([list, sorted]), style.choice("-_")
    facts = (" ".join([key.replace("_", dash), *map(str, rest)]) for key, *rest in _facts(scene))
    return "State:\n" + between.join(f"({it})" for it in order(facts))


def predicates(scene: Scene, style: Random) -> str:
    end, between = style.choice([(".", "\n"), ("", "\n"), ("", ", "), (".", " ")])
    order, comma = style.choice([list, sorted]), style.choice([", ", ","])
    facts = (
        f"{key}({comma.join(map(str, rest))}){end}" if rest else key + end
        for key, *rest in _facts(scene)
    )
    return "Facts:\n" + between.join(order(facts))


def _series(items: list[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if items[1:] else items[0]


def _clause(key: str, value: Value, denies: bool) -> str | None:
    if isinstance(value, bool):
        return f"is {'' if value else 'not '}{_label(key)}" if value or denies else None
    if isinstance(value, list):
        return f"lists {_series(value)} under {key}" if value else f"lists nothing under {key}"
    if "_" in key:
        return f"is {_label(key)} {value}" if value else f"is not {_label(key)} anything"
    return f"has {key} {value}"


def prose(scene: Scene, style: Random) -> str:
    denies, pronouns, between = style.random() < 0.5, style.random() < 0.5, style.choice("\n ")
    status = [
        f"Things are {'' if it else 'not '}{_label(key)} at the moment."
        if isinstance(it, bool)
        else f"The {_label(key)} {'stand at' if key.endswith('s') else 'is'} {it}."
        for key, it in scene.status.items()
    ]
    if scene.walls:
        status.append(f"Walls block {_series([str(cell) for cell in scene.walls])}.")
    paragraphs = [" ".join(status)]
    for table in scene.tables:
        sentences = [f"There are {len(table.rows)} {table.plural}: {_series(list(table.rows))}."]
        for name, record in table.rows.items():
            clauses = [
                f"stands in row {it}, column {record['column']}"
                if key == "row"
                else _clause(key, it, denies)
                for key, it in record.items()
                if key != "column"
            ]
            if clauses := [it for it in clauses if it]:
                said = ". It ".join(clauses) if pronouns else _series(clauses)
                sentences.append(f"{table.noun.capitalize()} {name} {said}.")
        paragraphs.append(between.join(sentences))
    return "\n\n".join(paragraphs)


def markdown(scene: Scene, style: Random) -> str:
    words = style.choice([("yes", "no", "-"), ("true", "false", "none"), ("x", "", "")])
    padded = style.random() < 0.5
    lines = [f"- **{_label(key)}**: {spelt(value)}" for key, value in scene.status.items()]
    if scene.walls:
        lines.append(f"- **walls**: {', '.join(map(str, scene.walls))}")
    for table in scene.tables:
        head = [_label(it).capitalize() for it in (table.noun, *next(iter(table.rows.values())))]
        body = [[name, *(spelt(v, *words) for v in it.values())] for name, it in table.rows.items()]
        widths = [max(map(len, column)) * padded for column in zip(head, *body, strict=True)]
        rule = ["-" * (width or 3) for width in widths]
        lines += ["", f"## {table.plural.capitalize()}", ""]
        lines += [f"| {' | '.join(map(str.ljust, row, widths))} |" for row in (head, rule, *body)]
    return "\n".join(lines)


RENDERINGS = {
    "grid": grid,
    "json": partial(as_json, keyed=False, compact=False),
    "json_compact": partial(as_json, keyed=False, compact=True),
    "json_keyed": partial(as_json, keyed=True, compact=False),
    "json_keyed_compact": partial(as_json, keyed=True, compact=True),
    "s_expressions": s_expressions,
    "predicates": predicates,
    "prose": prose,
    "yaml": yaml,
    "markdown": markdown,
}
