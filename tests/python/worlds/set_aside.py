"""Renderings that no variant draws. They were set aside for the learner's first try."""

import json
from random import Random

from worlds.scene import Record, Scene, Value, spelt


def _xml(scene: Scene, style: Random) -> str:
    as_attributes = style.random() < 0.6

    def element(tag: str, head: str, record: Record, indent: str) -> list[str]:
        children = []
        for key, value in record.items():
            if isinstance(value, list):
                children.append(f"<{key}>{''.join(f'<ref>{it}</ref>' for it in value)}</{key}>")
            elif value is not None and as_attributes:
                head += f' {key}="{spelt(value, "true", "false")}"'
            elif value is not None:
                children.append(f"<{key}>{spelt(value, 'true', 'false')}</{key}>")
        if not children:
            return [f"{indent}<{tag}{head}/>"]
        inside = [f"{indent}  {it}" for it in children]
        return [f"{indent}<{tag}{head}>", *inside, f"{indent}</{tag}>"]

    lines = ['<?xml version="1.0"?>', "<state>", *element("overview", "", scene.status, "  ")]
    for table in scene.tables:
        lines.append(f"  <{table.plural}>")
        for name, record in table.rows.items():
            lines += element(table.noun, f' id="{name}"', record, "    ")
        lines.append(f"  </{table.plural}>")
    lines += [f'  <wall row="{row}" column="{column}"/>' for row, column in scene.walls]
    return "\n".join([*lines, "</state>"])


def _database_shell(scene: Scene, style: Random) -> str:
    bar, dash, cross = style.choice(["|-+", "│─┼"])

    def cell(value: Value) -> str:
        if isinstance(value, list):
            return "{" + ",".join(value) + "}"
        return spelt(value, "t", "f", "")

    def query(name: str, records: list[Record]) -> str:
        head = list(records[0])
        widths = [max(len(key), *(len(cell(it[key])) for it in records)) for key in head]
        lines = [f"game=# SELECT * FROM {name};"]
        lines.append(" " + f" {bar} ".join(map(str.center, head, widths)))
        lines.append(cross.join(dash * (width + 2) for width in widths))
        for record in records:
            cells = (
                cell(it).rjust(width) if type(it) is int else cell(it).ljust(width)
                for it, width in zip(record.values(), widths, strict=True)
            )
            lines.append(" " + f" {bar} ".join(cells))
        lines.append(f"({len(records)} row{'s' * (len(records) > 1)})")
        return "\n".join(line.rstrip() for line in lines)

    results = [query("overview", [scene.status])]
    for table in scene.tables:
        results.append(query(table.plural, [{"id": name} | it for name, it in table.rows.items()]))
    if scene.walls:
        results.append(query("walls", [{"row": y, "column": x} for y, x in scene.walls]))
    return "\n\n".join(results)


def _japanese(scene: Scene, style: Random) -> str:
    """A localised interface, whose identifiers stay as they are."""
    left, right = style.choice([("「", "」"), ("", "")])

    def sentence(record: Record) -> str:
        parts = []
        for key, value in record.items():
            if isinstance(value, bool):
                parts.append(f"{key}は{'有効' if value else '無効'}")
            else:
                parts.append(f"{key}は{spelt(value, nothing='なし', between='と')}")
        return "、".join(parts) + "です。"

    lines = [f"現在、{sentence(scene.status)}"]
    for table in scene.tables:
        lines.append(f"【{table.noun}一覧】全{len(table.rows)}件")
        lines += [f"・{left}{name}{right}の{sentence(it)}" for name, it in table.rows.items()]
    if scene.walls:
        lines.append(f"壁は{'、'.join(f'{y}行{x}列' for y, x in scene.walls)}にあります。")
    return "\n".join(lines)


def _service_log(scene: Scene, style: Random) -> str:
    hour, bracketed = style.randint(6, 22), style.random() < 0.5
    events = [("monitor", "heartbeat", scene.status)]
    for table in scene.tables:
        events += [(table.plural, "polled", {table.noun: n} | it) for n, it in table.rows.items()]
    events += [("map", "wall found", {"row": y, "column": x}) for y, x in scene.walls]
    lines = []
    for at, (source, message, record) in enumerate(events):
        time = f"2031-03-14T{hour:02}:{scene.turn:02}:{at // 3:02}.{at % 3 * 317 + scene.turn:03}Z"
        start = f"{time} INFO [{source}] {message}:"
        if not bracketed:
            start = f'ts={time} level=info logger={source} msg="{message}"'
        pairs = (f"{k}={spelt(it, 'true', 'false', 'nil', ',')}" for k, it in record.items())
        lines.append(" ".join([start, *pairs]))
    return "\n".join(lines)


def _terminal_tree(scene: Scene, style: Random) -> str:
    """A flag is shown by its colour alone."""
    on, off = style.choice([(32, 31), (92, 90)])

    def painted(code: int, text: object) -> str:
        return f"\x1b[{code}m{text}\x1b[0m"

    def details(record: Record) -> str:
        return "  ".join(
            painted(on if value else off, f"●{key}")
            if isinstance(value, bool)
            else f"{painted(2, key)} {painted(36, spelt(value, nothing='—', between='/'))}"
            for key, value in record.items()
        )

    branches = {
        table.plural: [f"{painted(1, name)}  {details(it)}" for name, it in table.rows.items()]
        for table in scene.tables
    }
    if scene.walls:
        branches["walls"] = [f"{y}:{x}" for y, x in scene.walls]
    lines = [details(scene.status)]
    for title, leaves in branches.items():
        lines.append(painted(34, title.upper()))
        lines += [f"├── {it}" for it in leaves[:-1]] + [f"└── {leaves[-1]}"]
    return "\n".join(lines)


def _toml(scene: Scene, style: Random) -> str:
    arrays = style.random() < 0.5

    def pairs(record: Record) -> list[str]:
        return [f"{key} = {json.dumps(it)}" for key, it in record.items() if it is not None]

    lines = ["# Saved state", *pairs(scene.status)]
    if scene.walls:
        lines.append(f"walls = {json.dumps(scene.walls)}")
    for table in scene.tables:
        for name, record in table.rows.items():
            if arrays:
                lines += ["", f"[[{table.noun}]]", *pairs({"name": name} | record)]
            else:
                key = json.dumps(name) if "." in name else name
                lines += ["", f"[{table.plural}.{key}]", *pairs(record)]
    return "\n".join(lines)


_ALL = _terminal_tree, _xml, _service_log, _toml, _japanese, _database_shell
SET_ASIDE = {it.__name__.strip("_"): it for it in _ALL}
