"""A legal-move checker for SpiteAndMalice-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import itertools
import random
import re
from functools import lru_cache

ACTION_1 = re.compile(r"\[(\w+(?:-\w+|\.\d+)*)\]")
ACTION_2 = re.compile(r"\[(\w+(?:-\w+|\.\d+)*) ([AJKQ])([♠♣♥♦]) (0|[1-9]\d*)\]")
ACTION_3 = re.compile(r"\[(\w+(?:-\w+|\.\d+)*) ((?i:2♠|2♣|2♦|3♠|3♣|3♥|4♠|4♣|4♥|4♦|5♠|5♣|5♦|6♠|6♣|6♥|7♠|7♣|8♣|8♥|9♣|9♦|A♠|A♥|A♦|J♠|J♣|J♥|J♦|Q♠|Q♦)) (0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*([^\s\d]{1,8}(?:[\s\d]+[^\s\d]{1,8}){2})\s*$")
CELL = re.compile(r"[^\s\d]{1,8}")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "SpiteAndMalice-v0 (2 players)"
CONJUNCTION = re.compile(r"(?:,? of |, |: )((?:(?:(?:if|your) )?|\S*\w )(?:center|enter|goal|no|payoff|player|the|turn|you|yours)\b)")
PREDICATE = re.compile(r"^(?:(?:if|your) )?((?:center|enter|goal|no|payoff|player|the|turn|you|yours)(?:[ :].*|$))")
SUBJECT = re.compile(r"^[^\s:,]*")
ROLES = {
    "2♠": {"['A♠']": "mine", "['K♠']": "theirs", "['K♦']": "theirs"},
    "3♠": {"['A♠']": "theirs", "['K♠']": "theirs", "['K♦']": "theirs"},
    "3♦": {"['A♠']": "theirs", "['K♠']": "theirs", "['K♦']": "theirs"},
    "8♠": {"['A♠']": "theirs", "['K♠']": "theirs", "['K♦']": "theirs"},
    "k♠": {"['A♠']": "theirs", "['K♠']": "mine", "['K♦']": "theirs"},
    "k♦": {"['A♠']": "theirs", "['K♠']": "theirs", "['K♦']": "mine"},
}
ANY, ALL, LAST, LAST_LIST = range(4)
SENTENCE_END = re.compile(r"(?m)[.!?;]\r?(?: +|$)| \| |[\n\u3002\uff1b\uff0c]")
AMOUNTS = re.compile(r"^(.*? )(\d+ [^\W\d]+(?:(?:,|,? [^\W\d]+) \d+ [^\W\d]+)+)$")
MOST_NESTED = 32
LEXEME = re.compile(
    r"""\n[ \t]*|<\w+ \w+=["'][^<>\n]*>|"""
    r""""[^"\n]*"|\B'[^'\n]*'\B|\(:[\w-]+|-?\w+(?:[-./]\w+)*\(?|[-#:=,()\[\]{}]"""
)


def allows_1(board, grid, name):
    return YOUR_TURN_CARDS(board, name)

def allows_2(board, grid, cell, name, word1, word2, word3):
    return FACT_2(board, ANY, name) and grid.get(cell) == "Pile" and YOUR_TURN_CARDS(board, name)

def allows_3(board, grid, name, word, n):
    return FACT_2(board, ANY, name) and YOUR_TURN_CARDS(board, name) and n <= 3

def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, read_grid(board), *move))

def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in named_moves(board) if rule(board, grid, *move)]

def propose_action(board: str) -> str:
    require_readable(board)
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[draw]"])

@lru_cache(maxsize=64)
def require_readable(board):
    if len(read_rows(board)) < 4:
        raise unreadable("a board of 4 rows")
    if side_of(board) not in ["2♠", "2♥", "3♠", "3♦", "8♠", "9♣", "a♣", "k♠", "k♦", "q♠"]:
        raise unreadable("a line like “_ hand _” that names the side to move as 2♠ or 2♥ or 3♠ or 3♦ or 8♠ or 9♣ or a♣ or k♠ or k♦ or q♠")
    if not FACT_2(board):
        raise unreadable("a line like “_. _”")
    if not HAND(board) and not YOUR_TURN_CARDS(board):
        raise unreadable("a line like “_ hand _”")

def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)

def conditions(board, action):
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        name = match[1]
        yield YOUR_TURN_CARDS(board, name), f"the text does not say “your turn, {match[1]} cards to fill your _ up to _ cards”"
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        cell = (int(match[4]), 0)
        name = match[1]
        word1 = match[2].lower() + match[3].lower()
        word2 = match[2].lower()
        word3 = match[3].lower()
        yield FACT_2(board, ANY, name), f"the text does not say “_. {match[1]}”"
        yield grid.get(cell) == "Pile", f"the start of row {match[4]} is {described(grid.get(cell))}, not “Pile”"
        yield YOUR_TURN_CARDS(board, name), f"the text does not say “your turn, {match[1]} cards to fill your _ up to _ cards”"
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_3.fullmatch(text):
        name, word, n = match[1], match[2].lower(), int(match[3])
        yield FACT_2(board, ANY, name), f"the text does not say “_. {match[1]}”"
        yield YOUR_TURN_CARDS(board, name), f"the text does not say “your turn, {match[1]} cards to fill your _ up to _ cards”"
        yield n <= 3, f"{n} is over 3"
    yield False, "it is not written as this game's actions are, such as [draw] or [draw Q♣ 1] or [discard Q♦ 0]"

@lru_cache(maxsize=4096)
def parse(action):
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        name = match[1]
        return allows_1, [name]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        cell = (int(match[4]), 0)
        name = match[1]
        word1 = match[2].lower() + match[3].lower()
        word2 = match[2].lower()
        word3 = match[3].lower()
        return allows_2, [cell, name, word1, word2, word3]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_3.fullmatch(text):
        name, word, n = match[1], match[2].lower(), int(match[3])
        return allows_3, [name, word, n]
    return None, []

def named_moves(board):
    actions = [f"[{name}]" for name in YOUR_TURN_CARDS(board, ALL)]
    actions += [
        f"[{name} {b}{c} {d}]"
        for name in FACT_2(board, ANY, ALL)
        for b in ["A", "J", "K", "Q"]
        for c in ["♠", "♣", "♥", "♦"]
        for d in range(4)
    ]
    actions += [
        f"[{name} {b} {c}]"
        for name in FACT_2(board, ANY, ALL)
        for b in ["2♠", "2♣", "2♦", "3♠", "3♣", "3♥", "4♠", "4♣", "4♥", "4♦", "5♠", "5♣", "5♦", "6♠", "6♣", "6♥", "7♠", "7♣", "8♣", "8♥", "9♣", "9♦", "A♠", "A♥", "A♦", "J♠", "J♣", "J♥", "J♦", "Q♠", "Q♦"]
        for c in range(6)
    ]
    moves = [(action, *parse(action)) for action in dict.fromkeys(actions)]
    return [move for move in moves if move[1]]

@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-4:])

def view(board, rows):
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {(r, c): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}

@lru_cache(maxsize=64)
def read_rows(board):
    return last_drawing(board, ROW, CELL, ROW, 4)

@lru_cache(maxsize=64)
def side_of(board):
    return item(HAND(board, ANY, ALL), 0)

def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""

def lines_back(board):
    end = len(board)
    while end > 0:
        yield board[(start := board.rfind("\n", 0, end)) + 1 : end]
        end = start

def last_drawing(board, row, cell, any_row, least):
    rows = []
    for text in lines_back(board):
        if match := row.match(text := text.rstrip() + " "):
            rows.append([each.strip() or " " for each in cell.findall(match[1])])
        elif any_row.match(text):
            rows.append([])
        elif any(map(str.isalnum, text)):
            if len(rows) - rows.count([]) >= least:
                break
            if rows == [[]]:  # One such line is no board.
                rows = []
    return rows[::-1]

def relation(read, *settings, colours=False, **options):
    @lru_cache(maxsize=32)
    def index(board, fields):
        if not fields:
            return {(): read(board if colours else uncoloured(board), *settings, **options)}
        found = {}
        for row in index(board, ())[()]:
            for words in set(itertools.product(*[members(row[at]) for at in fields])):
                found.setdefault(words, []).append(row)
        return found
    def select(board, *keys):
        fields = tuple([at for at, key in enumerate(keys) if isinstance(key, str)])
        rows = index(board, fields).get(tuple([keys[at] for at in fields]), [])
        if ALL in keys:
            return [word for row in rows for word in members(row[keys.index(ALL)])]
        if LAST in keys:
            return rows[-1][keys.index(LAST)] if rows else ""
        if LAST_LIST in keys:
            return rows[-1][keys.index(LAST_LIST)] if rows else []
        return rows
    return select

def members(field):
    return [field] if isinstance(field, str) else field

def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()

def items(text, without=()):
    return [item for item in ITEM.findall(text.lower()) if item not in without]

@lru_cache(maxsize=64)
def uncoloured(board):
    return re.sub(r"\x1b\[[0-9;]*m", "", board) if "\x1b" in board else board

def lines(board, pattern, rest=None, last_run=False):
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

def said(board, pattern, listed=-1, without=()):
    matches = re.finditer(f"(?m)^{pattern}$", statements(board))
    return [
        tuple(items(it, without) if at == listed else plain(it) for at, it in enumerate(m.groups()))
        for m in matches
    ]

@lru_cache(maxsize=16)
def statements(board):
    subject, found = "", []
    clauses = SENTENCE_END.split(CONJUNCTION.sub(r"\n\1", board.lower()))
    for clause in filter(None, (it.strip(" \t\r-*•") for it in clauses)):
        if predicate := PREDICATE.match(clause):
            clause = f"{subject} {predicate[1]}"
        else:
            subject = SUBJECT.findall(clause)[0]
        if amounts := AMOUNTS.match(clause):
            found += [amounts[1] + it for it in re.findall(r"\d+ [^\W\d]+", amounts[2])]
        else:
            found.append(clause)
    return "\n".join(found)

def paths(board, read, ids, *pattern):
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
    for keys, node in entries:
        if isinstance(node, str):
            yield (*above, *keys, node)
            continue
        fields = (
            [] if keys else [(*it[0], it[1]) for it in node if it[0] and isinstance(it[1], str)]
        )
        name = [field[1] for field in fields if field[0] in ids][:1]
        if not name and len(fields) < 5 and len({field[0] for field in fields}) > 1:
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
    stack = [[""]]
    for lexeme in LEXEME.findall(text):
        if lexeme[0] == "<":
            continue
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

def described(symbol):
    whose, _, kind = (symbol or "").partition(" ")
    if kind and whose in ("my", "their"):
        return f"your “{kind}”" if whose == "my" else f"your opponent's “{kind}”"
    plain = {None: "off the board", "mine": "yours", "theirs": "your opponent's", "empty": "empty"}
    return plain.get(symbol, f"“{symbol}”" if whose or kind else "empty")

HAND = relation(paths, document, (), None, "hand", None)
YOUR_TURN_CARDS = relation(said, r"your turn, (\S+) cards to fill your (\S+) up to (-?\d+) cards")
FACT_2 = relation(lines, r"(?m)^[ \t]*(\d+)\.(.*)", rest=items)
