"""A legal-move checker for Breakthrough-v0-blind (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import itertools
import random
import re
from functools import lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Breakthrough-v0-blind (2 players)"
CONJUNCTION = re.compile(r"(?:,? from |, |: )((?:|(?:(?:game player) )?\S*\w )(?:corresponds|moves|to|white)\b)")
PREDICATE = re.compile(r"^((?:corresponds|moves|to|white)(?:[ :].*|$))")
SUBJECT = re.compile(r"^(?:(?:game player) )?[^\s:,]*")
ANY, ALL, LAST, LAST_LIST = range(4)
SENTENCE_END = re.compile(r"(?m)[.!?;]\r?(?: +|$)| \| |[\n\u3002\uff1b\uff0c]")
AMOUNTS = re.compile(r"^(.*? )(\d+ [^\W\d]+(?:(?:,|,? [^\W\d]+) \d+ [^\W\d]+)+)$")
MOST_NESTED = 32
LEXEME = re.compile(
    r"""\n[ \t]*|<\w+ \w+=["'][^<>\n]*>|"""
    r""""[^"\n]*"|\B'[^'\n]*'\B|\(:[\w-]+|-?\w+(?:[-./]\w+)*\(?|[-#:=,()\[\]{}]"""
)


def could_be_legal(word1, n1, word2, n2):
    return n1 != n2 and n2 - n1 > -2 and n2 - n1 <= 1


def allows(board, word1, n1, word2, n2):
    return (
        [word1, word2] in [["a", "a"], ["a", "b"], ["b", "a"], ["b", "b"], ["b", "c"], ["c", "b"], ["c", "c"], ["c", "d"], ["d", "c"], ["d", "d"], ["d", "e"], ["e", "d"], ["e", "e"], ["e", "f"], ["f", "e"], ["f", "f"], ["g", "g"]]
        and n1 <= len(FACT(board))
        and min(numbers(PLAYED(board, ANY, ALL)), default=0) <= n2
        and number(PLAYED(board, ANY, str(n1), word1, LAST)) != 7
        and n2 + number(PLAYED(board, word2, str(n2), ANY, LAST)) > 2
        and n1 - len(PLAYED(board, word1, ANY, ANY, str(n2))) > 0
        and n2 - len(PLAYED(board, ANY, ANY, word1, str(n1))) <= 7
        and (
            n1 <= 2
            or number(PLAYER_MOVES(board, LAST)) <= len(PLAYED(board, ANY, ANY, word1, str(n1)))
        )
        and (
            (
                word1 == word2 and n2 - n1 == 1
                and len(PLAYED(board, word2, ANY, word1)) <= number(PLAYED(board, word2, str(n2), ANY, LAST))
                and len(PLAYED(board, word1, ANY, ANY, str(n2))) <= number(item(PLAYED(board, word2, ALL), n1))
                and on_offer_1(board)
            )
            or (
                word1 == word2 and n1 != 5 and not PLAYED(board, ANY, ANY, "g")
                and PLAYED(board, ANY, ANY, "b") and number(PLAYED(board, ANY, LAST)) != 3
                and FACT_3(board, LAST) != "a8a7" and len(FACT_2(board)) != 5
                and n1 + len(PLAYED(board, word1, ANY, ANY, str(n1))) == 7
            )
            or (
                not PLAYED(board, ANY, ANY, "g")
                and n2 > max(numbers(PLAYED(board, word2, ANY, word1, ALL)), default=0)
                and len(PLAYED(board, ANY, ANY, ANY, str(n1))) != 6
                and len(PLAYED(board, ANY, ANY, ANY, str(n1))) != 5
                and number(PLAYER_MOVES(board, LAST)) + len(PLAYED(board, word2, str(n2))) == 1
                and number(PLAYED(board, word2, str(n1), ANY, LAST)) + number(PLAYED(board, word1, ANY, word2, LAST)) > number(PLAYED(board, ANY, str(n1), word2, LAST))
            )
        )
    )


def fits_1(board, word1, n1, word2, n2):
    return (
        n1 != 9
        and n1 <= len(FACT(board))
        and len(PLAYER_MOVES(board, str(n2))) != 27
        and PLAYER_MOVES(board, str(n2), LAST) != "c8c7"
        and n1 + len(PLAYED(board, word2, str(n2))) > 1
        and n1 - len(PLAYED(board, word1, ANY, ANY, str(n2))) > 0
        and (YOU_ARE_PLAYING(board) or n2 - n1 == -1)
        and (
            n1 <= 2
            or number(PLAYER_MOVES(board, LAST)) <= len(PLAYED(board, ANY, ANY, word1, str(n1)))
        )
        and word1 == word2
        and n2 - n1 == 1
        and not PLAYED(board, ANY, ANY, "g")
        and len(PLAYED(board, word2, ANY, word1)) <= number(PLAYED(board, word2, str(n2), ANY, LAST))
        and len(PLAYED(board, word1, ANY, ANY, str(n2))) <= number(item(PLAYED(board, word2, ALL), n1))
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
    return [action for action, rule, move in all_moves(stretch(board)) if rule(board, *move)]


def stretch(board):
    """How much larger than usual an amount can be in this position."""
    needed = [0]
    needed.append(len(FACT(board)) - 12)
    return max(needed)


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
    if not FACT(board) and not FACT_2(board) and not PLAYER_MOVES(board) and not FACT_3(board):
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
        if could_be_legal(word1, n1, word2, n2):
            return allows, [word1, n1, word2, n2]
    return None, []


@lru_cache(maxsize=32)
def all_moves(extra=0):
    actions = [
        f"[{a}{b}{c}{d}]"
        for a in "abcdef" for b in range(1, 13 + extra) for c in "abcdef" for d in range(1, 13)
    ]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def numbers(tokens):
    return [*map(number, tokens)]


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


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


FACT = relation(paths, document, (), None)
FACT_2 = relation(said, r"\[white\] \[(\S+)\]")
PLAYER_MOVES = relation(said, r"\[game\] player (-?\d+) moves \[(\S+)\] \((\S+)\)")
FACT_3 = relation(said, r"\[black\] \[(\S+)\]")
YOU_ARE_PLAYING = relation(said, r"\[game\] you are playing white in (\S+) game of breakthrough")
PLAYED = relation(lines, r"(?ms)^\[White\] .*?\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")
