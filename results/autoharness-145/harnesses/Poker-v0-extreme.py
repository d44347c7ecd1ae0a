"""A legal-move checker for Poker-v0-extreme (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- one of these holds:
  - word is not “check”
  - the ? in “? (SB): _” is “p0” and the ? in “Player _: ? _” is not “6♦” and the ? in “Pot: _ |
    Current bet: ?” plus the ? in “[GAME] You are Player ? in a” is at most 20
  - the ? in “? (SB): _” is “p1” and the ? in “Pot: ? | Current bet: _” is at most 40 and item the
    side to move of the ? in “_ (SB): ?” is 0
  - for some move, the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _” is at most the ? in “_ (SB):
    _.00 chips | bet ?.00 | _” and the ? in “_ (SB): _.00 chips | bet ?.00 | _” is at most the
    number of the ?s in all “Visible board: ?”
  - the ? in “_ (SB): _.00 chips | bet ?.00 | _” is over 20 and the ? in “[GAME] Player _ _ to ?.”
    is at most the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _” and the ? in “Pot: _ | Current
    bet: ?” is at most the ? in “[GAME] Player {the side to move} _ to ?.”

[Bet _], naming n, is legal when:
- one of these holds:
  - n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _” and for some move, (n is over the
    ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is over the ? in “_ (SB): _.00 chips |
    bet ?.00 | _”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or the ? in
    “_ (SB): _.00 chips | bet _.00 | ?” is “active”) and (n is over the ? in “_ (Dealer/BB): _.00
    chips | bet ?.00 | _”, or n is at most the ? in “[GAME] Player {1 minus the side to move} _ to
    ?.”) and the side to move is “0” and the ? in “? (SB): _” is “p1”
  - n is over the ? in “_ (SB): _.00 chips | bet ?.00 | _” and it is not so that for some move, (n
    is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is over the ? in “_ (SB):
    _.00 chips | bet ?.00 | _”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”,
    or the ? in “_ (SB): _.00 chips | bet _.00 | ?” is “active”) and (n is over the ? in “_
    (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is at most the ? in “[GAME] Player {1 minus the
    side to move} _ to ?.”) and the side to move is “0” and the ? in “? (SB): _” is “p1” and it is
    not so that for some move, (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n
    is over the ? in “_ (SB): _.00 chips | bet ?.00 | _”) and (n is over the ? in “_ (Dealer/BB):
    _.00 chips | bet ?.00 | _”, or the ? in “_ (SB): _.00 chips | bet _.00 | ?” is “active”) and (n
    is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is at most the ? in “[GAME]
    Player {1 minus the side to move} _ to ?.”) and the ? in “? (SB): _” is “p0” and the side to
    move is “1”
  - n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _” and for some move, (n is over the
    ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is over the ? in “_ (SB): _.00 chips |
    bet ?.00 | _”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or the ? in
    “_ (SB): _.00 chips | bet _.00 | ?” is “active”) and (n is over the ? in “_ (Dealer/BB): _.00
    chips | bet ?.00 | _”, or n is at most the ? in “[GAME] Player {1 minus the side to move} _ to
    ?.”) and the ? in “? (SB): _” is “p0” and the side to move is “1”

[Raise _], naming n, is legal when:
- n is not 0
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:Call|Fold|Check|calls))\s*\]")
ACTION_BET = re.compile(r"\[(?i:Bet) (\d+)\]")
ACTION_RAISE = re.compile(r"\[(?i:Raise) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Poker-v0-extreme (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        word != "check"
        or (
            SB(board, LAST) == "p0" and PLAYER_2(board, ANY, LAST) != "6♦"
            and number(POT_CURRENT_BET_2(board, ANY, LAST)) + number(YOU_ARE_PLAYER(board, LAST)) <= 20
        )
        or (
            SB(board, LAST) == "p1" and number(POT_CURRENT_BET(board, LAST)) <= 40
            and number(item(SB(board, ANY, LAST_LIST), number(side_of(board)))) == 0
        )
        or on_offer_1(board)
        or (
            number(SB_CHIPS_BET(board, ANY, ANY, LAST)) > 20
            and number(PLAYER_TO(board, ANY, ANY, LAST)) <= number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
            and number(POT_CURRENT_BET_2(board, ANY, LAST)) <= number(PLAYER_TO(board, side_of(board), ANY, LAST))
        )
    )


def allows_bet(board, n):
    return (
        (n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST)) and on_offer_2(board))
        or (
            n > number(SB_CHIPS_BET(board, ANY, ANY, LAST)) and not on_offer_2(board)
            and not on_offer_3(board)
        )
        or (n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST)) and on_offer_3(board))
    )


def could_be_legal_raise(n):
    return n != 0


def allows_raise(board, n):
    return True


def fits_1(board, word):
    return (
        number(DEALER_BB_CHIPS(board, ANY, ANY, LAST)) <= number(SB_CHIPS_BET(board, ANY, ANY, LAST))
        and number(SB_CHIPS_BET(board, ANY, ANY, LAST)) <= len(VISIBLE_BOARD(board, ALL))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, n):
    return (
        (
            n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
            or n > number(SB_CHIPS_BET(board, ANY, ANY, LAST))
        )
        and (
            n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
            or SB_CHIPS_BET(board, ANY, ANY, ANY, LAST) == "active"
        )
        and (
            n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
            or n <= number(PLAYER_TO(board, str(1 - number(side_of(board))), ANY, LAST))
        )
        and side_of(board) == "0"
        and SB(board, LAST) == "p1"
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_bet)


def fits_3(board, n):
    return (
        (
            n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
            or n > number(SB_CHIPS_BET(board, ANY, ANY, LAST))
        )
        and (
            n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
            or SB_CHIPS_BET(board, ANY, ANY, ANY, LAST) == "active"
        )
        and (
            n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
            or n <= number(PLAYER_TO(board, str(1 - number(side_of(board))), ANY, LAST))
        )
        and SB(board, LAST) == "p0"
        and side_of(board) == "1"
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_bet)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    require_readable(board)
    writers = [
        lambda: "[" + random.choice(["Call", "Fold", "Check"]) + "]",
        lambda: "[Bet " + str(draw(1, 2000, reach)) + "]",
        lambda: "[Raise " + str(draw(1, 2000, reach)) + "]",
    ]
    random.shuffle(writers)
    for attempt in range(20_000):
        reach = random.choice([1, random.random()])
        action = writers[attempt // 100 % len(writers)]()
        if is_legal_action(board, action):
            return action
    return any_of([])


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in a” that names the side to move as 0 or 1")
    if not VISIBLE_BOARD(board):
        raise unreadable("a line like “Visible board: _”")
    if not SB(board):
        raise unreadable("a line like “_ (SB): _”")
    if not POT_CURRENT_BET(board):
        raise unreadable("a line like “Pot: _ | Current bet: _”")
    if not SB_CHIPS_BET(board):
        raise unreadable("a line like “_ (SB): _.00 chips | bet _.00 | _”")
    if not DEALER_BB_CHIPS(board):
        raise unreadable("a line like “_ (Dealer/BB): _.00 chips | bet _.00 | _”")
    if not POT_CURRENT_BET_2(board):
        raise unreadable("a line like “Pot: _ | Current bet: _”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = {"calls": "call"}.get(match[1].lower(), match[1].lower())
        yield nearest(
            [(word != "check", f"{match[1]} is not allowed here")],
            [(SB(board, LAST) == "p0", f"the {SB(board, LAST) or '?'} in “{SB(board, LAST) or '?'} (SB): _” is not “p0”"),
             (PLAYER_2(board, ANY, LAST) != "6♦", f"the {PLAYER_2(board, ANY, LAST) or '?'} in “Player _: {PLAYER_2(board, ANY, LAST) or '?'} _” is “6♦”"),
             (number(POT_CURRENT_BET_2(board, ANY, LAST)) + number(YOU_ARE_PLAYER(board, LAST)) <= 20, f"the {POT_CURRENT_BET_2(board, ANY, LAST) or '?'} in “Pot: _ | Current bet: {POT_CURRENT_BET_2(board, ANY, LAST) or '?'}” plus the {YOU_ARE_PLAYER(board, LAST) or '?'} in “[GAME] You are Player {YOU_ARE_PLAYER(board, LAST) or '?'} in a” is over 20")],
            [(SB(board, LAST) == "p1", f"the {SB(board, LAST) or '?'} in “{SB(board, LAST) or '?'} (SB): _” is not “p1”"),
             (number(POT_CURRENT_BET(board, LAST)) <= 40, f"the {POT_CURRENT_BET(board, LAST) or '?'} in “Pot: {POT_CURRENT_BET(board, LAST) or '?'} | Current bet: _” is over 40"),
             (number(item(SB(board, ANY, LAST_LIST), number(side_of(board)))) == 0, "item the side to move of the ? in “_ (SB): ?” is not 0")],
            [(on_offer_1(board), "it is not so that for some move, the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _” is at most the ? in “_ (SB): _.00 chips | bet ?.00 | _” and the ? in “_ (SB): _.00 chips | bet ?.00 | _” is at most the number of the ?s in all “Visible board: ?”")],
            [(number(SB_CHIPS_BET(board, ANY, ANY, LAST)) > 20, f"the {SB_CHIPS_BET(board, ANY, ANY, LAST) or '?'} in “_ (SB): _.00 chips | bet {SB_CHIPS_BET(board, ANY, ANY, LAST) or '?'}.00 | _” is at most 20"),
             (number(PLAYER_TO(board, ANY, ANY, LAST)) <= number(DEALER_BB_CHIPS(board, ANY, ANY, LAST)), f"the {PLAYER_TO(board, ANY, ANY, LAST) or '?'} in “[GAME] Player _ _ to {PLAYER_TO(board, ANY, ANY, LAST) or '?'}.” is over the {DEALER_BB_CHIPS(board, ANY, ANY, LAST) or '?'} in “_ (Dealer/BB): _.00 chips | bet {DEALER_BB_CHIPS(board, ANY, ANY, LAST) or '?'}.00 | _”"),
             (number(POT_CURRENT_BET_2(board, ANY, LAST)) <= number(PLAYER_TO(board, side_of(board), ANY, LAST)), f"the {POT_CURRENT_BET_2(board, ANY, LAST) or '?'} in “Pot: _ | Current bet: {POT_CURRENT_BET_2(board, ANY, LAST) or '?'}” is over the {PLAYER_TO(board, side_of(board), ANY, LAST) or '?'} in “[GAME] Player the side to move _ to {PLAYER_TO(board, side_of(board), ANY, LAST) or '?'}.”")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        yield nearest(
            [(n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST)), f"{n} is at most the {DEALER_BB_CHIPS(board, ANY, ANY, LAST) or '?'} in “_ (Dealer/BB): _.00 chips | bet {DEALER_BB_CHIPS(board, ANY, ANY, LAST) or '?'}.00 | _”"),
             (on_offer_2(board), "it is not so that for some move, (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is over the ? in “_ (SB): _.00 chips | bet ?.00 | _”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or the ? in “_ (SB): _.00 chips | bet _.00 | ?” is “active”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is at most the ? in “[GAME] Player {1 minus the side to move} _ to ?.”) and the side to move is “0” and the ? in “? (SB): _” is “p1”")],
            [(n > number(SB_CHIPS_BET(board, ANY, ANY, LAST)), f"{n} is at most the {SB_CHIPS_BET(board, ANY, ANY, LAST) or '?'} in “_ (SB): _.00 chips | bet {SB_CHIPS_BET(board, ANY, ANY, LAST) or '?'}.00 | _”"),
             (not on_offer_2(board), "for some move, (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is over the ? in “_ (SB): _.00 chips | bet ?.00 | _”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or the ? in “_ (SB): _.00 chips | bet _.00 | ?” is “active”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is at most the ? in “[GAME] Player {1 minus the side to move} _ to ?.”) and the side to move is “0” and the ? in “? (SB): _” is “p1”"),
             (not on_offer_3(board), "for some move, (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is over the ? in “_ (SB): _.00 chips | bet ?.00 | _”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or the ? in “_ (SB): _.00 chips | bet _.00 | ?” is “active”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is at most the ? in “[GAME] Player {1 minus the side to move} _ to ?.”) and the ? in “? (SB): _” is “p0” and the side to move is “1”")],
            [(n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST)), f"{n} is at most the {DEALER_BB_CHIPS(board, ANY, ANY, LAST) or '?'} in “_ (Dealer/BB): _.00 chips | bet {DEALER_BB_CHIPS(board, ANY, ANY, LAST) or '?'}.00 | _”"),
             (on_offer_3(board), "it is not so that for some move, (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is over the ? in “_ (SB): _.00 chips | bet ?.00 | _”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or the ? in “_ (SB): _.00 chips | bet _.00 | ?” is “active”) and (n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”, or n is at most the ? in “[GAME] Player {1 minus the side to move} _ to ?.”) and the ? in “? (SB): _” is “p0” and the side to move is “1”")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        yield n != 0, f"{n} is not allowed here"
    yield False, "it is not written as this game's actions are, such as [Call] or [Bet 387] or [Raise 617]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = {"calls": "call"}.get(match[1].lower(), match[1].lower())
        return allows_1, [word]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        return allows_bet, [n]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        if could_be_legal_raise(n):
            return allows_raise, [n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["Call", "Fold", "Check"]]
    actions += [f"[Bet {a}]" for a in range(1, 3716)]
    actions += [f"[Raise {a}]" for a in range(1, 3791)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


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


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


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


VISIBLE_BOARD = relation(lines, r"(?m)^Visible board:(.*)", rest=items)
SB = relation(lines, r"(?m)^(P1|P0) \(SB\):(.*)", rest=items)
POT_CURRENT_BET = relation(lines, r"(?m)^Pot: (\d+) \| Current bet:(.*)", rest=items)
SB_CHIPS_BET = relation(lines, r"(?m)^(P1|P0) \(SB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (all-in|active)")
DEALER_BB_CHIPS = relation(lines, r"(?m)^(P1|P0) \(Dealer/BB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (all-in|active)")
POT_CURRENT_BET_2 = relation(lines, r"(?m)^Pot: (\d+) \| Current bet: (\d+)")
YOU_ARE_PLAYER = relation(lines, r"(?m)^\[GAME\] You are Player (\d+) in a")
PLAYER_TO = relation(lines, r"(?m)^\[GAME\] Player (\d+) (raises|bets) to (\d+)\.")
PLAYER_2 = relation(lines, r"(?m)^Player (\d+): ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)")
