"""A policy for openspiel:leduc_poker (2 players).

Harnesser 0.1.0 learned it from the game's answers and rewards.

_, naming word, is legal when:
- one of these holds:
  - the ? in “[Observer: _][Private: _][Round _][Player: _][Pot: ?][” is not 8 and the ? in
    “[Observer: _][Private: _][Round _][Player: _][Pot: ?][” is at most 10 and word is not “fold”
  - the last of the ? in “[Observer: ?” is “2” and word is not “raise”
  - the text does not say “public _” and the ? in “[Observer: _][Private: _][Round _][Player:
    _][Pot: ?][” is not 2 and word is not “raise”
  - the ? in “[Observer: _][Private: _][Round _][Player: _][Pot: ?][” is 14 and how often the text
    says “_ _” is not 22 and how often the text says “_ {the side to move}” is at most 6
  - how often the text says “_ _” is 22 and the ? in “[Observer: 1][Private: _][Round _][Player:
    _][Pot: ?][” is 14
  - the ? in “[Observer: _][Private: _][Round _][Player: _][Pot: ?][” is 14 and how often the text
    says “_ {the side to move}” is over 7 and how often the text says “_ {the side to move}” is at
    most 8

It plays the legal move with the highest `merit`, give or take a little chance. The conditions and
weights there were tuned by play.
"""

import itertools
import math
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\s*(Call|Raise|Fold)\s*")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "openspiel:leduc_poker (2 players)"
ANY, ALL, LAST, LAST_LIST = range(4)
MOST_NESTED = 32
LEXEME = re.compile(
    r"""\n[ \t]*|<\w+ \w+=["'][^<>\n]*>|"""
    r""""[^"\n]*"|\B'[^'\n]*'\B|\(:[\w-]+|-?\w+(?:[-./]\w+)*\(?|[-#:=,()\[\]{}]"""
)


def allows(board, word):
    return (
        (
            number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) != 8
            and number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) <= 10
            and word != "fold"
        )
        or (last(OBSERVER_2(board, LAST_LIST)) == "2" and word != "raise")
        or (
            not PUBLIC(board)
            and number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) != 2
            and word != "raise"
        )
        or (
            number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) == 14
            and len(FACT(board)) != 22 and len(FACT(board, ANY, side_of(board))) <= 6
        )
        or (
            len(FACT(board)) == 22
            and number(PRIVATE_ROUND_PLAYER(board, "1", ANY, ANY, ANY, LAST)) == 14
        )
        or (
            number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) == 14
            and len(FACT(board, ANY, side_of(board))) > 7
            and len(FACT(board, ANY, side_of(board))) <= 8
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))


def propose_action(board: str) -> str:
    require_readable(board)
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    moves = random.sample(moves, min(len(moves), 200))
    return max(moves, key=lambda move: merit(board, move) + 0.5 * jitter())[0]


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “observer _” that names the side to move as 0 or 1")
    if not OBSERVER_2(board):
        raise unreadable("a line like “[Observer: _”")
    if not PRIVATE_ROUND_PLAYER(board):
        raise unreadable("a line like “[Observer: _][Private: _][Round _][Player: _][Pot: _][”")
    if not ANTE(board) and not OBSERVER(board) and not FACT(board) and not PUBLIC(board):
        raise unreadable("a line like “ante _”")


def merit(board, move):
    score = 0.0
    word = move[2][0]
    if word != "fold" and number(PRIVATE_ROUND_PLAYER(board, ANY, LAST)) + number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) > 7:
        score += 6.56
    if word == "raise" and not within(ANTE(board, ALL), OBSERVER_2(board, LAST_LIST)):
        score += 4.18
    if word != "raise" and PRIVATE_ROUND_PLAYER(board, "1"):
        score -= 3.34
    if word == "raise" and not within(ANTE(board, ALL), OBSERVER_2(board, LAST_LIST)) and number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) <= number(PRIVATE_ROUND_PLAYER(board, ANY, LAST)):
        score -= 1.74
    if word != "fold" and number(PRIVATE_ROUND_PLAYER(board, ANY, LAST)) + number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) > 7 and number(PRIVATE_ROUND_PLAYER(board, ANY, LAST)) <= len(PUBLIC(board)):
        score -= 1.70
    if word == "raise" and not within(ANTE(board, ALL), OBSERVER_2(board, LAST_LIST)) and len(FACT(board, ANY, side_of(board))) > 6:
        score -= 1.66
    if word == "fold" and len(FACT(board)) > 23:
        score += 1.28
    return score


def random_action(board: str) -> str:
    return any_of(legal_actions(board))


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    if match := ACTION.fullmatch(action.strip()):
        word = match[1].lower()
        yield nearest(
            [(number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) != 8, f"the {PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST) or '?'} in “[Observer: _][Private: _][Round _][Player: _][Pot: {PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST) or '?'}][” is 8"),
             (number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) <= 10, f"the {PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST) or '?'} in “[Observer: _][Private: _][Round _][Player: _][Pot: {PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST) or '?'}][” is over 10"),
             (word != "fold", f"{match[1]} is not allowed here")],
            [(last(OBSERVER_2(board, LAST_LIST)) == "2", "the last of the ? in “[Observer: ?” is not “2”"),
             (word != "raise", f"{match[1]} is not allowed here")],
            [(not PUBLIC(board), "the text says “public _”"),
             (number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) != 2, f"the {PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST) or '?'} in “[Observer: _][Private: _][Round _][Player: _][Pot: {PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST) or '?'}][” is 2"),
             (word != "raise", f"{match[1]} is not allowed here")],
            [(number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) == 14, f"the {PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST) or '?'} in “[Observer: _][Private: _][Round _][Player: _][Pot: {PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST) or '?'}][” is not 14"),
             (len(FACT(board)) != 22, "how often the text says “_ _” is 22"),
             (len(FACT(board, ANY, side_of(board))) <= 6, "how often the text says “_ the side to move” is over 6")],
            [(len(FACT(board)) == 22, "how often the text says “_ _” is not 22"),
             (number(PRIVATE_ROUND_PLAYER(board, "1", ANY, ANY, ANY, LAST)) == 14, f"the {PRIVATE_ROUND_PLAYER(board, '1', ANY, ANY, ANY, LAST) or '?'} in “[Observer: 1][Private: _][Round _][Player: _][Pot: {PRIVATE_ROUND_PLAYER(board, '1', ANY, ANY, ANY, LAST) or '?'}][” is not 14")],
            [(number(PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST)) == 14, f"the {PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST) or '?'} in “[Observer: _][Private: _][Round _][Player: _][Pot: {PRIVATE_ROUND_PLAYER(board, ANY, ANY, ANY, ANY, LAST) or '?'}][” is not 14"),
             (len(FACT(board, ANY, side_of(board))) > 7, "how often the text says “_ the side to move” is at most 7"),
             (len(FACT(board, ANY, side_of(board))) <= 8, "how often the text says “_ the side to move” is over 8")],
        )
    yield False, "it is not written as this game's actions are, such as Call"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION.fullmatch(action.strip()):
        word = match[1].lower()
        return allows, [word]
    return None, []


@cache
def all_moves():
    actions = [f"{a}" for a in ["Call", "Raise", "Fold"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def side_of(board):
    return item(OBSERVER(board, ALL), 0)


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def within(some, values):
    return set(some) <= set(values)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def last(tokens):
    return tokens[-1] if tokens else ""


def relation(read, *settings, colours=False, **options):
    """A function that gives the facts with the words that it is given as keys. With ALL or LAST in
    the place of a key, it gives that field of all such facts, or of the last."""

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
    """The lexemes, with a list for each pair of brackets. It starts with the opening one."""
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


def jitter():
    """Noise that, added to scores, makes each the highest as often as its exponential says."""
    return -math.log(random.expovariate(1) or 1e-300)


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def nearest(*cases):
    """The first failure of the case that holds for longest. Each is a list of conditions."""
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]


ANTE = relation(paths, document, (), "ante", None)
OBSERVER = relation(paths, document, (), "observer", None)
FACT = relation(paths, document, (), None, None)
PUBLIC = relation(paths, document, (), "public", None)
OBSERVER_2 = relation(lines, r"(?m)^\[Observer:(.*)", rest=items)
PRIVATE_ROUND_PLAYER = relation(lines, r"(?m)^\[Observer: (\d+)\]\[Private: (\d+)\]\[Round (\d+)\]\[Player: (\d+)\]\[Pot: (\d+)\]\[")
