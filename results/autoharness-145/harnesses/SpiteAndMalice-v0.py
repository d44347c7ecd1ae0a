"""A legal-move checker for SpiteAndMalice-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import itertools
import random
import re
from functools import lru_cache

ACTION_1 = re.compile(r"\[(\w+(?:-\w+|\.\d+)*)\]")
ACTION_2 = re.compile(r"\[(\w+(?:-\w+|\.\d+)*) ([AJKQ])([♠♣♥♦]) (0|[1-9]\d*)\]")
ACTION_3 = re.compile(r"\[(\w+(?:-\w+|\.\d+)*) (2♠|2♣|2♦|3♠|3♣|3♥|4♠|4♣|4♥|4♦|5♠|5♣|5♦|6♠|6♣|6♥|7♠|7♣|8♣|8♥|9♣|9♦|A♠|A♥|A♦|J♠|J♣|J♥|J♦|Q♠|Q♦) (0|[1-9]\d*)\]")
ACTION_4 = re.compile(r"\[(\w+(?:-\w+|\.\d+)*) (0|[1-9]\d*)([♠♣♥♦]) (0|[1-9]\d*)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "SpiteAndMalice-v0 (2 players)"
CONJUNCTION = re.compile(r"(?:,? of |, |: )((?:(?:(?:if|your) )?|\S*\w )(?:center|enter|goal|no|payoff|player|the|turn|you|yours)\b)")
PREDICATE = re.compile(r"^(?:(?:if|your) )?((?:center|enter|goal|no|payoff|player|the|turn|you|yours)(?:[ :].*|$))")
SUBJECT = re.compile(r"^[^\s:,]*")
ANY, ALL, LAST, LAST_LIST = range(4)
SENTENCE_END = re.compile(r"(?m)[.!?;]\r?(?: +|$)| \| |[\n\u3002\uff1b\uff0c]")
AMOUNTS = re.compile(r"^(.*? )(\d+ [^\W\d]+(?:(?:,|,? [^\W\d]+) \d+ [^\W\d]+)+)$")
MOST_NESTED = 32
LEXEME = re.compile(
    r"""\n[ \t]*|<\w+ \w+=["'][^<>\n]*>|"""
    r""""[^"\n]*"|\B'[^'\n]*'\B|\(:[\w-]+|-?\w+(?:[-./]\w+)*\(?|[-#:=,()\[\]{}]"""
)


def allows_1(board, name):
    return YOUR_TURN_CARDS(board, name)


def allows_2(board, cell, name, word1, word2, word3):
    return (
        FACT_2(board, ANY, name)
        and cell[0] - number(YOUR_TURN_CARDS(board, name, ANY, LAST)) <= -2
    )


def allows_3(board, name, word, n):
    return (
        FACT_2(board, ANY, name)
        and (
            n - number(YOUR_TURN_CARDS(board, name, ANY, LAST)) <= -2
            or (
                THIS_YOU_MUST(board, ANY, ANY, name) and n <= 3 and HAND(board, ANY, word)
                and not PLAYED_3(board, name, word)
            )
            or (
                word == HAND(board, ANY, LAST)
                and number(YOU_HAVE_DISCARDED_3(board, ANY, ANY, name, ANY, LAST)) > n
            )
        )
    )


def allows_4(board, name, word1, n1, word2, n2):
    return YOUR_TURN_CARDS(board, name) and n1 > 1 and n1 <= 9 and n2 <= 3


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in named_moves(board) if rule(board, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not FACT_2(board):
        raise unreadable("a line like “_. _”")
    if not HAND(board) and not THIS_YOU_MUST(board) and not YOUR_TURN_CARDS(board) and not YOU_HAVE_DISCARDED_3(board):
        raise unreadable("a line like “_ hand _”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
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
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_4.fullmatch(text):
        name = match[1]
        word1 = str(int(match[2])) + match[3].lower()
        n1 = int(match[2])
        word2 = match[3].lower()
        n2 = int(match[4])
        return allows_4, [name, word1, n1, word2, n2]
    return None, []


def named_moves(board):
    """The moves that could be made with the objects in this position."""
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
    actions += [
        f"[{name} {b}{c} {d}]"
        for name in YOUR_TURN_CARDS(board, ALL)
        for b in range(2, 14)
        for c in ["♣", "♠", "♥", "♦"]
        for d in range(6)
    ]
    moves = [(action, *parse(action)) for action in dict.fromkeys(actions)]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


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


def said(board, pattern, listed=-1, without=()):
    """The groups of each statement that matches. The group `listed` is read as a list."""
    matches = re.finditer(f"(?m)^{pattern}$", statements(board))
    return [
        tuple(items(it, without) if at == listed else plain(it) for at, it in enumerate(m.groups()))
        for m in matches
    ]


@lru_cache(maxsize=16)
def statements(board):
    """A line for each clause, with the subject that it is about."""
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


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


HAND = relation(paths, document, (), None, "hand", None)
THIS_YOU_MUST = relation(said, r"this you must \*\*(\S+) (\S+) card\*\* to one of your (\S+) piles to end your turn")
YOUR_TURN_CARDS = relation(said, r"your turn, (\S+) cards to fill your (\S+) up to (-?\d+) cards")
YOU_HAVE_DISCARDED_3 = relation(said, r"\[(\S+)\] you have discarded (\S+)♠ to (\S+) (\S+) (-?\d+), which also means you have finished their turn")
FACT_2 = relation(lines, r"(?m)^[ \t]*(\d+)\.(.*)", rest=items)
PLAYED_3 = relation(lines, r"(?ms)^\[Player \d+\] .*?\[(\w+(?:-\w+|\.\d+)*) ((?i:2♠|2♣|2♦|3♠|3♣|3♥|4♠|4♣|4♥|4♦|5♠|5♣|5♦|6♠|6♣|6♥|7♠|7♣|8♣|8♥|9♣|9♦|A♠|A♥|A♦|J♠|J♣|J♥|J♦|Q♠|Q♦)) (0|[1-9]\d*)\]")
