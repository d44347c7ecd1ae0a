"""A legal-move checker for IndianPoker-v0-short (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import bisect
import itertools
import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:check|fold|call))\]")
ACTION_BET = re.compile(r"\[(?i:bet) (\d+)\]")
ACTION_RAISE = re.compile(r"\[(?i:raise) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "IndianPoker-v0-short (2 players)"
ANY, ALL, LAST, LAST_LIST = range(4)
MOST_NESTED = 32
LEXEME = re.compile(
    r"""\n[ \t]*|"[^"\n]*"|\B'[^'\n]*'\B|\(:[\w-]+|-?\w+(?:[-./]\w+)*\(?|[-#:=,()\[\]{}]"""
)


def allows_1(board, word):
    return (
        item(SHOWDOWN_BANKROLLS(board, ANY, ALL), number(side_of(board))) != "0"
        and (
            word != "check"
            or number(ROUND(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(ROUND(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            (max(numbers(FACT_3(board, ANY, ALL)), default=0) != 200 and word != "call")
            or not POT_PLAYER(board, ANY, ANY, str(1 - number(side_of(board))))
            or (
                len(RAISE(board)) != 6 and number(PLAYER_PLAYED_2(board, LAST)) <= 33
                and sum(numbers(FACT_5(board, ANY, ANY, ALL))) != 106
                and max(numbers(POT_PLAYER(board, ANY, ALL)), default=0) <= 158
                and max(numbers(PLAYER_PLAYED(board, ALL)), default=0) <= 80
            )
            or (
                not FACT_6(board, "0", word)
                and sum(numbers(POT_PLAYER(board, ANY, ALL))) <= 135
                and sum(numbers(FACT_7(board, ANY, ANY, ALL))) <= 95
            )
            or (
                len(PLAYER(board)) != 10
                and number(FACT_5(board, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED_2(board, ANY, LAST))
                and number(FACT_5(board, ANY, ANY, LAST)) <= number(PLAYER_PLAYED_2(board, LAST))
            )
        )
    )

def allows_bet(board, n):
    return (
        n != max(numbers(BANKROLLS(board, ANY, ALL)), default=0)
        and number(ROUND(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        and n - len(FACT_2(board)) <= 138
        and n - max(numbers(POT_PLAYER(board, ANY, ALL)), default=0) <= 99
        and n + min(numbers(SHOWDOWN_BANKROLLS(board, ANY, ALL)), default=0) <= 199
        and (
            min(numbers(SHOWDOWN_BANKROLLS(board, ANY, ALL)), default=0) > n
            or within(BEATS(board, ANY, ALL), OPPONENT_CARD(board, ANY, ANY, ANY, ALL))
        )
        and (
            max(numbers(BANKROLLS_2(board, ANY, ALL)), default=0) > n
            or max(numbers(POT_PLAYER(board, ANY, ALL, str(1 - number(side_of(board))))), default=0) <= 2
        )
        and (
            min(numbers(BANKROLLS_2(board, ANY, ALL)), default=0) > n
            or n > 2 * sum(numbers(POT_PLAYER(board, ANY, ALL, str(1 - number(side_of(board))))))
        )
        and n != 0
        and (
            len(PLAYER_PLAYED_3(board)) <= 2
            or min(numbers(FACT_3(board, ANY, ALL)), default=0) > n
            or number(item(FACT_3(board, ANY, ALL), number(side_of(board)))) > n
            or n <= max(numbers(POT_PLAYER(board, ANY, ALL, side_of(board))), default=0)
        )
    )

def allows_raise(board, n):
    return (
        not SHOWDOWN_BANKROLLS(board, ANY, str(n))
        and len(PLAYER(board)) != 18
        and len(FACT_5(board, ANY, ANY, str(n))) != 5
        and number(ROUND(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        and n + number(PLAYER_PLAYED(board, LAST)) <= 170
        and n - len(FACT_2(board)) <= 132
        and len(PLAYER(board, str(n))) - min(numbers(PLAYER_PLAYED(board, ALL)), default=0) != 0
        and number(PLAYER_PLAYED(board, LAST)) + max(numbers(SHOWDOWN_BANKROLLS(board, ANY, ALL)), default=0) <= 200
        and n + number(item(SHOWDOWN_BANKROLLS(board, ANY, ALL), 1 - number(side_of(board)))) <= 202
        and n + sum(numbers(POT_PLAYER(board, ANY, ALL, str(1 - number(side_of(board)))))) <= 229
        and max(numbers(FACT_3(board, ANY, ALL)), default=0) + min(numbers(FACT_7(board, "1", ANY, ALL)), default=0) <= 198
        and max(numbers(POT_PLAYER(board, ANY, ALL)), default=0) + number(FACT_5(board, str(1 - number(side_of(board))), ANY, LAST)) <= 199
        and max(numbers(SHOWDOWN_BANKROLLS(board, ANY, ALL)), default=0) + min(numbers(FACT_2(board, FACT_5(board, ANY, LAST), ALL)), default=0) <= 200
        and (n <= len(FACT(board)) or number(PLAYER_PLAYED(board, LAST)) <= 68)
        and n != 0
        and (
            (
                len(PLAYER_PLAYED_2(board)) <= 2
                and number(PLAYER_PLAYED_2(board, LAST)) <= 11
                and n + number(PLAYER_PLAYED(board, LAST)) <= 93
                and divides(n, len(joined_up(FACT_2(board, ALL, each) for each in FACT_2(board, ALL))))
            )
            or (
                n != len(BET(board)) and number(PLAYER_PLAYED(board, LAST)) <= 54
                and number(PLAYER_PLAYED_2(board, LAST)) <= 31 and len(RAISE(board)) <= 11
                and n - max(numbers(POT_PLAYER(board, ANY, ALL, side_of(board))), default=0) <= 4
            )
            or (
                n != len(PLAYER_PLAYED_2(board))
                and divides(n, max(numbers(RAISE(board, ALL)), default=0))
                and n + number(PLAYER_PLAYED(board, LAST)) <= 84
                and n + sum(numbers(FACT_2(board, ANY, ALL))) <= 199
            )
        )
    )

def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))

def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]

def propose_action(board: str) -> str:
    require_readable(board)
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[fold]"])

@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in a game of Indian Poker” that names the side to move as 0 or 1")
    if not ROUND(board):
        raise unreadable("a line like “[GAME] ### Round _/3”")
    if not FACT(board) and not FACT_2(board) and not OPPONENT_CARD(board) and not PLAYER(board):
        raise unreadable("a line like “_”")

@lru_cache(maxsize=4096)
def parse(action):
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        return allows_1, [word]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        return allows_bet, [n]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        return allows_raise, [n]
    return None, []

@cache
def all_moves():
    actions = [f"[{a}]" for a in ["check", "fold", "call"]]
    actions += [f"[bet {a}]" for a in range(1, 230)]
    actions += [f"[raise {a}]" for a in range(1, 235)]
    return [(action, *parse(action)) for action in actions]

@lru_cache(maxsize=64)
def side_of(board):
    return item(YOU_ARE_PLAYER(board, ALL), 0)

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

def joined_up(lists):
    return [each for one in lists for each in one]

FACT = relation(paths, document, (), None)
FACT_2 = relation(paths, document, (), None, None)
OPPONENT_CARD = relation(paths, document, (), None, "opponent", None, "card", None, None)
PLAYER = relation(paths, document, (), "player", None)
BET = relation(paths, document, (), "bet", None)
RAISE = relation(paths, document, (), "raise", None)
BANKROLLS = relation(paths, document, (), "bankrolls", None, None)
SHOWDOWN_BANKROLLS = relation(paths, document, (), "showdown", "bankrolls", None, None)
BEATS = relation(clauses, r"(?m)(?:^[ \t]*(?:[-*•] )?|\B )(\w+) beats (\d+)(?:[.,:;!?\r]|$| \|)")
POT_PLAYER = relation(clauses, r"(?m)(?:^[ \t]*(?:[-*•] )?|\B )Pot (\d+) → Player (\d+)(?:[.,:;!?\r]|$| \|)", r"(?m)^[ \t*-]+([\w-]+): ")
FACT_3 = relation(clauses, r"(?m)(?:^[ \t]*(?:[-*•] )?|\B )P1:(\d+)\)", r"(?m)^[ \t*-]+([\w-]+): ")
BANKROLLS_2 = relation(clauses, r"(?m)(?:^[ \t]*(?:[-*•] )?|\B )\(Bankrolls P0:(\d+)(?:[.,:;!?\r]|$| \|)", r"(?m)^[ \t*-]+([\w-]+): ")
YOU_ARE_PLAYER = relation(clauses, r"(?m)(?:^[ \t]*(?:[-*•] )?|\B )\[GAME\] You are Player (\d+) in a game of Indian Poker(?:[.,:;!?\r]|$| \|)")
ROUND = relation(lines, r"(?m)^\[GAME\] ### Round (\d+)/3")
FACT_5 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]")
FACT_6 = relation(lines, r"(?m)^\[Player (\d+)\] \[(fold|check|call)\]")
FACT_7 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]", last_run=True)
PLAYER_PLAYED = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_2 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
PLAYER_PLAYED_3 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
