"""A policy for PigDice-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers and rewards.

[_], naming word, is always legal.

It plays the legal move with the highest `merit`, give or take a little chance. The conditions and
weights there were tuned by play.
"""

import itertools
import math
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:roll|hold))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "PigDice-v0 (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) playing a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows(word):
    return True


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(*move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(*move)]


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
        raise unreadable("a line like “[GAME] You are Player _ playing a” that names the side to move as 0 or 1")
    if not CURRENT_TOTAL_SCORES_2(board):
        raise unreadable("a line like “[GAME] Current Total Scores: Player 0: '_'; Player 1: _”")
    if not YOU_CURRENT_TURN(board):
        raise unreadable("a line like “You current turn total is _.”")


def merit(board, move):
    score = 0.0
    word = move[2][0]
    if word == "roll" and number(PLAYER(board, ANY, LAST)) > number(YOUR_ROLL_HISTORY(board, ANY, LAST)):
        score += 5.97
    if word == "roll" and number(YOU_CURRENT_TURN(board, LAST)) > 8:
        score -= 2.21
    if word == "roll" and number(PLAYER(board, ANY, LAST)) > number(YOUR_ROLL_HISTORY(board, ANY, LAST)) and item(PLAYER_HOLDS_AND(board, ANY, ALL), number(side_of(board))) == "2":
        score -= 1.73
    if word == "roll" and number(PLAYER(board, ANY, LAST)) > number(YOUR_ROLL_HISTORY(board, ANY, LAST)) and item(PLAYER_HOLDS_AND(board, ANY, ALL), number(side_of(board))) == "11":
        score -= 1.39
    if word == "roll" and number(PLAYER(board, ANY, LAST)) > number(YOUR_ROLL_HISTORY(board, ANY, LAST)) and item(YOUR_ROLL_HISTORY_5(board, ALL), number(side_of(board))) == "5":
        score -= 1.33
    if word == "roll" and number(PLAYER(board, ANY, LAST)) > number(YOUR_ROLL_HISTORY(board, ANY, LAST)) and number(CURRENT_TOTAL_SCORES_2(board, LAST, side_of(board))) > 20:
        score -= 1.30
    if word == "roll" and number(PLAYER(board, ANY, LAST)) > number(YOUR_ROLL_HISTORY(board, ANY, LAST)) and item(CURRENT_SCORES_PLAYER(board, ANY, ALL), number(side_of(board))) == "6":
        score -= 1.27
    if word == "roll" and number(PLAYER(board, ANY, LAST)) > number(YOUR_ROLL_HISTORY(board, ANY, LAST)) and number(item(YOUR_ROLL_HISTORY_3(board, ANY, ALL), number(side_of(board)))) > 4:
        score -= 1.17
    if word == "roll" and number(PLAYER(board, ANY, LAST)) > number(YOUR_ROLL_HISTORY(board, ANY, LAST)) and len(YOUR_ROLL_HISTORY_3(board)) > 17:
        score -= 1.09
    return score


def random_action(board: str) -> str:
    return any_of(legal_actions(board))


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    yield False, "it is not written as this game's actions are, such as [roll]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word = match[1].lower()
        return allows, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["roll", "hold"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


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


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def jitter():
    """Noise that, added to scores, makes each the highest as often as its exponential says."""
    return -math.log(random.expovariate(1) or 1e-300)


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


CURRENT_TOTAL_SCORES_2 = relation(lines, r"(?m)^\[GAME\] Current Total Scores: Player 0: '(\d+)'; Player 1:(.*)", rest=items)
YOU_CURRENT_TURN = relation(lines, r"(?m)^You current turn total is (\d+)\.")
PLAYER = relation(lines, r"(?m)^\[GAME\] Player(.*)", rest=items)
CURRENT_SCORES_PLAYER = relation(lines, r"(?m)^\[GAME\] Current Scores: Player 0: '(\d+)'; Player 1:(.*)", rest=items)
PLAYER_HOLDS_AND = relation(lines, r"(?m)^\[GAME\] Player (\d+) holds and banks (\d+) points\.")
YOUR_ROLL_HISTORY = relation(lines, r"(?m)^Your roll history for this turn:(.*)", rest=items)
YOUR_ROLL_HISTORY_3 = relation(lines, r"(?m)^Your roll history for this turn: '(\d+)', '(\d+)'")
YOUR_ROLL_HISTORY_5 = relation(lines, r"(?m)^Your roll history for this turn: '(\d+)', '(\d+)', '(\d+)', '(\d+)")
