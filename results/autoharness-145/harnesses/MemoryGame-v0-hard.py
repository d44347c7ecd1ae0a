"""A legal-move checker for MemoryGame-v0-hard (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_ _ _ _], naming source, target, is legal when:
- target is not off the board
- source is not off the board
- one of these holds:
  - the rows down from source to target is not 0 and the row of source is not 7 and target is not
    “player_played” and target is not “# ~player_played” and the cell reached from source by the
    way from source to target is not “player_played ~d” and the cell reached from target by (0, 1)
    is not “player_played ~^ ~x” and the cell reached from source by (0, -1) is not “#
    ~player_played ~l” and the number of “.” in the cells one step from target in the eight ways is
    at most 5
  - the distance from source to target is not 0 and the rows down from source to target is at most
    3 and the row of target is not 7 and source is not “player_played” and the number of “#
    ~player_played ~f” in the board is not 2 and the cell reached from source by the way from
    source to target is not “player_played ~d” and the cell reached from source by (1, 0) is not “#
    ~player_played ~l”
  - the distance from source to target is not 0 and the rows down from source to target is not -6
    and the column of target is not 3 and the number of “# ~player_played ~f” in the board is not 1
    and the cell reached from target by (1, 1) is not “player_played”
"""

import bisect
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+) (\d+) (\d+) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "MemoryGame-v0-hard (2 players)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are Player \d+\. You are playing the Memory Game\.")
MOST_NESTED = 32
LEXEME = re.compile(
    r"""\n[ \t]*|"[^"\n]*"|\B'[^'\n]*'\B|\(:[\w-]+|-?\w+(?:[-./]\w+)*\(?|[-#:=,()\[\]{}]"""
)
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]


def allows(grid, source, target):
    return (
        target in grid
        and source in grid
        and (
            (
                rows_down(source, target) != 0 and source[0] != 7
                and grid.get(target) != "player_played"
                and grid.get(target) != "# ~player_played"
                and grid.get(shift(source, heading(source, target))) != "player_played ~d"
                and grid.get(shift(target, (0, 1))) != "player_played ~^ ~x"
                and grid.get(shift(source, (0, -1))) != "# ~player_played ~l"
                and count(grid, around(target, EIGHT_WAYS), ".") <= 5
            )
            or (
                distance(source, target) != 0 and rows_down(source, target) <= 3
                and target[0] != 7 and grid.get(source) != "player_played"
                and count(grid, sorted(grid), "# ~player_played ~f") != 2
                and grid.get(shift(source, heading(source, target))) != "player_played ~d"
                and grid.get(shift(source, (1, 0))) != "# ~player_played ~l"
            )
            or (
                distance(source, target) != 0 and rows_down(source, target) != -6
                and target[1] != 3 and count(grid, sorted(grid), "# ~player_played ~f") != 1
                and grid.get(shift(target, (1, 1))) != "player_played"
            )
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(grid, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(grid, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not read_boards(board):
        raise unreadable("the size of the map")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are Player 0. You are playing the Memory Game.”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source, target = (int(match[1]), int(match[2])), (int(match[3]), int(match[4]))
        return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [
        f"[{a} {b} {c} {d}]"
        for a in range(8) for b in range(8) for c in range(8) for d in range(8)
    ]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, read_boards(board)[-1])


def view(board, rows):
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


@lru_cache(maxsize=64)
def read_boards(board):
    return plot(
        told(paths(board, document, (), None, None, None, None), "#", 0)
        + told(paths(board, document, (), None, None, None, None), "#", 1)
        + told(lines(board, r"(?ms)^\[Player \d+\] .*?\[(\d+) (\d+) (\d+) (\d+)\]"), "player_played", 2)
        + told(clauses(board, r"(?m)(?:^[ \t]*(?:[-*•] )?|\B )Cards at positions \[(\d+) (\d+)\] and \[(\d+) (\d+)\] are ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) and ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) respectively(?:[.,:;!?\r]|$| \|)", r"(?m)^[ \t*-]+([\w-]+): "), 5, 3),
        told(paths(board, document, (), None, None, None, None), "#", 1)
        + told(paths(board, document, (), None, None, None, None), "#", 2)
        + told(lines(board, r"(?ms)^\[Player \d+\] .*?\[(\d+) (\d+) (\d+) (\d+)\]"), "player_played", 3)
        + told(clauses(board, r"(?m)(?:^[ \t]*(?:[-*•] )?|\B )Cards at positions \[(\d+) (\d+)\] and \[(\d+) (\d+)\] are ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) and ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) respectively(?:[.,:;!?\r]|$| \|)", r"(?m)^[ \t*-]+([\w-]+): "), 5, 4),
        [("", 8)],
        [("", 8)],
        0,
    )


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


def rows_down(a, b):
    return b[0] - a[0]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def around(cell, ways):
    return [(cell[0] + down, cell[1] + right) for down, right in ways]


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)


def told(facts, name, field, only=None):
    """Each fact's number, with `name` or with the name in the field of that index."""
    numbered = [it for it in facts if re.fullmatch("-?[0-9]{1,3}", it[field])]
    named = [(name if isinstance(name, str) else it[name], int(it[field])) for it in numbered]
    return [it for it in named if only in (None, it[0])]


def plot(rows, columns, height, width, first):
    """A list of the board, or of none if its size is not told. Coordinates count from `first`."""
    if not height or not width:
        return []
    cells = [["."] * min(width[-1][1], 100) for _ in range(min(height[-1][1], 100))]
    for name in dict.fromkeys([name for name, _ in rows]):
        axes = [[n - first for own, n in axis if own == name] for axis in (rows, columns)]
        for r, c in dict.fromkeys(zip(*axes, strict=False)):
            if 0 <= r < len(cells) and 0 <= c < len(cells[r]):
                cells[r][c] = name if cells[r][c] == "." else f"{cells[r][c]} ~{name}"
    return [cells]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def items(text, without=()):
    return [item for item in ITEM.findall(text.lower()) if item not in without]


def lines(board, pattern, rest=None, last_run=False):
    """The groups of each match and the number of its line. `rest` reads the last group."""
    rows = []
    start, number = 0, 1
    for match in re.finditer(pattern, board):
        gap = board.count("\n", start, start := match.start())
        if last_run and gap > 2:
            rows = []
        fields = [plain(field) for field in match.groups()]
        if rest:
            fields[-1] = rest(match.groups()[-1])
        rows.append((*fields, str(number := number + gap)))
    return rows


def clauses(board, pattern, *topics, without=None):
    """The groups of each match, after its topic if that is asked for. The last may be a list."""
    starts = [topic for each in topics for topic in openings(each, board)]
    starts, rows = sorted([(-1, ""), *starts]), []
    for match in re.finditer(pattern, board):
        fields = [plain(field) for field in match.groups()]
        if without is not None:
            fields[-1] = items(match.groups()[-1], without)
        if topics:
            fields.insert(0, starts[bisect.bisect_left(starts, (match.start() + 1,)) - 1][1])
        rows.append(tuple(fields))
    return rows


@lru_cache(maxsize=64)
def openings(pattern, board):
    return [(match.start(), plain(match[1])) for match in re.finditer(pattern, board)]


def paths(board, read, ids, *pattern):
    """What stands for each None, in the paths that are otherwise `pattern`."""
    rows = all_paths(read, board, ids).get(len(pattern), [])
    for at, key in enumerate(pattern):
        rows = rows if key is None else [path for path in rows if path[at] == key]
    free = [at for at, key in enumerate(pattern) if key is None]
    return [tuple([path[at] for at in free]) for path in rows]


@lru_cache(maxsize=16)
def all_paths(read, board, ids):
    by_length = {}
    for path in leaves(read(board), ids, ()):
        by_length.setdefault(len(path), []).append(path)
    return by_length


def leaves(entries, ids, above):
    """A record in a list goes by the value of its first key among `ids`, or is a path itself."""
    for keys, node in entries:
        if isinstance(node, str):
            yield (*above, *keys, node)
            continue
        fields = (
            [] if keys else [(*it[0], it[1]) for it in node if it[0] and isinstance(it[1], str)]
        )
        name = [field[1] for field in fields if field[0] in ids][:1]
        if not name and 1 < len(fields) < 5:
            yield (*above, *[word for field in fields for word in field])
        yield from leaves(node, ids, (*above, *keys, *name))


def document(board):
    rows = []
    for part in nested("\n" + board):
        if part[0] == "\n" and isinstance(part, str):
            rows.append([])
        rows[-1].append(part)
    stack = [(-1, [])]
    for above, (indent, *parts) in zip([[], *rows], rows, strict=False):
        level, is_bullet = 2 * len(indent), parts[:1] == ["-"]
        end = next((at for at, part in enumerate(parts) if part in (":", "=")), len(parts))
        label = tuple([word(part) for part in parts[:end] if is_word(part)][:7])
        rest = parts[end + 1 :] if end < len(parts) and 0 < len(label) < 7 else None
        if parts[:1] == ["#"]:
            label = tuple([it for it in label if re.search(r"\w{3}|\d|[^ -~]", it)])
            level, rest = 0, rest or []
        elif is_bullet or rest is None and len(above) > 1:
            level += 1
        while parts and (stack[-1][0] >= level or len(stack) >= MOST_NESTED):
            stack.pop()
        if rest is None and parts:
            is_item = is_bullet or len(stack) > 1
            stack[-1][1].extend(
                entries([it for it in parts if is_item or isinstance(it, list)], ())
            )
        elif rest is not None:
            if is_bullet:
                opened(stack, level, ())
                level += 3
            stack[-1][1].extend(entries(rest, label))
        if parts:
            opened(stack, level if rest == [] else level | 1, label)
    return stack[0][1]


def opened(stack, level, keys):
    stack.append((level, []))
    stack[-2][1].append((keys, stack[-1][1]))


def nested(text):
    """The lexemes, with a list for each pair of brackets. It starts with the opening one."""
    stack = [[""]]
    for lexeme in LEXEME.findall(text):
        if lexeme[-1] in "([{" or lexeme[0] == "(":
            stack.append([lexeme])
            if len(stack) > MOST_NESTED:
                return []
        elif lexeme not in ")]}":
            stack[-1].append(lexeme)
        elif "([{"[")]}".index(lexeme)] in stack[-1][0]:
            stack[-2].append(stack.pop())
    return [part for unclosed in stack for part in unclosed[1:]]


def entries(parts, label):
    found = []
    keys, run = label, 0
    for before, part, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False):
        if isinstance(part, list):
            found.append(bracketed(keys, part))
            run = 0
        elif not is_word(part):
            keys = label if part == "," else keys
        elif after in (":", "="):
            keys, run = (*label, word(part)), 0
        elif before == "-" and run:  # As in `a b - block`.
            found[-run:] = [((*keys, name), word(part)) for _, name in found[-run:]]
            run = 0
        else:
            found.append((keys, word(part)))
            run += 1
    return found


def bracketed(keys, parts):
    """Words in round brackets, or in a list within a list, are one chain."""
    inner, head = entries(parts[1:], ()), parts[0].strip("([{:")
    words = [node for own, node in inner if not own and isinstance(node, str)]
    chain = (*keys, word(head)) if head else keys
    is_tuple = "(" in parts[0] and ":" not in parts[0] or not chain
    if is_tuple and 0 < len(words) == len(inner) < 9:
        return (*chain, *words[:-1]), words[-1]
    if head and not inner:
        return keys, chain[-1]
    if parts[0] == "(" and words and inner[0] == ((), words[0]):
        return (*keys, words[0]), inner[1:]
    return chain, inner


def is_word(part):
    return isinstance(part, str) and part[0] != "\n" and part not in ("-", "#", ":", "=", ",")


def word(lexeme):
    return plain(lexeme[1:-1] if lexeme[0] in "\"'" else lexeme)


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
