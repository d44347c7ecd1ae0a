"""A legal-move checker for Breakthrough-v0-blind (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import bisect
import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Breakthrough-v0-blind (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are playing (White|Black) in a game of Breakthrough\. You move (up|down) on")
ANY, ALL, LAST, LAST_LIST = range(4)
MOST_NESTED = 32
LEXEME = re.compile(
    r"""\n[ \t]*|"[^"\n]*"|\B'[^'\n]*'\B|\(:[\w-]+|-?\w+(?:[-./]\w+)*\(?|[-#:=,()\[\]{}]"""
)


def allows(board, word1, n1, word2, n2):
    return (
        n1 != n2
        and n2 - n1 > -2
        and n2 - n1 <= 1
        and GAME_PLAYER_MOVES(board, ANY, str(n2), LAST) != "c8c7"
        and n2 + number(PLAYED(board, word2, str(n2), ANY, LAST)) > 2
        and n1 - len(PLAYED(board, word1, ANY, ANY, str(n2))) > 0
        and n2 - len(PLAYED(board, ANY, ANY, word1, str(n1))) != 8
        and number(GAME_PLAYER_MOVES(board, ANY, LAST)) + len(FACT_2(board, str(n1))) != 2
        and (
            n1 <= 2
            or number(GAME_PLAYER_MOVES(board, ANY, LAST)) <= len(PLAYED(board, ANY, ANY, word1, str(n1)))
        )
        and (
            (
                word1 == word2 and divides(n1, len(FACT(board)))
                and not PLAYED(board, ANY, ANY, "g")
                and divides(n1, len(set(FACT_2(board, LAST_LIST))))
                and n1 != max(numbers(PLAYED(board, word1, ALL)), default=0)
            )
            or (
                word1 == word2 and n1 != 5 and PLAYED(board, ANY, ANY, ANY, "5")
                and word1 != PLAYED(board, "b", ANY, LAST) and BLACK(board, ANY, LAST) != "d7d6"
                and n1 + len(PLAYED(board, word1, ANY, ANY, str(n1))) == 7 and on_offer_1(board)
            )
            or (
                n2 > 3 and divides(n1, number(PLAYED(board, ANY, ANY, word1, LAST)))
                and not divides(n1, number(GAME_PLAYER_MOVES(board, ANY, LAST)))
                and not within(PLAYED(board, word1, ANY, word2, ALL), PLAYED(board, ANY, str(n2), word2, ALL))
                and on_offer_1(board)
            )
        )
    )


def fits_1(board, word1, n1, word2, n2):
    return (
        number(PLAYED(board, ANY, str(n1), word2, LAST)) != 2
        and (
            number(PLAYED(board, ANY, ANY, word1, LAST)) <= n1
            or n1 != number(PLAYED(board, ANY, ANY, word2, LAST))
        )
        and (n2 - n1 == -1 or side_of(board) == "white")
        and (n2 - n1 == 1 or side_of(board) == "black")
        and (
            str(n2) not in PLAYED(board, word1, str(n1), ANY, ALL)
            or number(PLAYED(board, ANY, ANY, word1, LAST)) != number(PLAYED(board, ANY, str(n1), ANY, LAST))
        )
        and n1 % 2 == 1
        and not PLAYED(board, ANY, ANY, "g")
        and PLAYED(board, ANY, ANY, "c")
        and not PLAYED(board, "e", ANY, word2, str(n2))
        and sum(numbers(PLAYED(board, word1, ANY, word2, ALL))) > n1
        and len(PLAYED(board, "c", ANY, word1)) <= 2
        and len(PLAYED(board, ALL, str(n1), word2)) <= number(item(PLAYED(board, word2, ALL), n1))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not (found := TURN.search(board)) or [*map(plain, found.groups())] not in [["black", "down"], ["white", "up"]]:
        raise unreadable("a line like “[GAME] You are playing _ in a game of Breakthrough. You move _ on” that names the side to move as (black, down) or (white, up)")
    if not FACT_2(board):
        raise unreadable("a line like “* _”")
    if not FACT(board) and not GAME_PLAYER_MOVES(board) and not BLACK(board):
        raise unreadable("a line like “_”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word1 = match[1].lower()
        n1 = int(match[2])
        word2 = match[3].lower()
        n2 = int(match[4])
        return allows, [word1, n1, word2, n2]
    return None, []


@cache
def all_moves():
    actions = [
        f"[{a}{b}{c}{d}]"
        for a in "abcdef" for b in range(1, 13) for c in "abcdef" for d in range(1, 13)
    ]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def within(some, values):
    return set(some) <= set(values)


def numbers(tokens):
    return [*map(number, tokens)]


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def relation(read, *settings, **options):
    """A function that gives the facts with the words that it is given as keys. With ALL or LAST in
    the place of a key, it gives that field of all such facts, or of the last."""

    @lru_cache(maxsize=32)
    def index(board, fields):
        if not fields:
            return {(): read(uncoloured(board), *settings, **options)}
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


FACT = relation(paths, document, (), None)
GAME_PLAYER_MOVES = relation(clauses, r"(?m)(?:^[ \t]*(?:[-*•] )?|\B )\[GAME\] Player (\d+) moves \[(\w+)\] \((W|B)\)", r"(?m)^[ \t*-]+([\w-]+): ")
BLACK = relation(clauses, r"(?m)(?:^[ \t]*(?:[-*•] )?|\B )\[Black\] \[(\w+)\]", r"(?m)^[ \t*-]+([\w-]+): ")
FACT_2 = relation(lines, r"(?m)^\*(.*)", rest=items)
PLAYED = relation(lines, r"(?ms)^\[White\] .*?\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")
