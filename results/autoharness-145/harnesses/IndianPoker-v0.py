"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- one of these holds:
  - blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is at most 2
    and the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and word is “raise” and n
    is not the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _” and n divides the
    length of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
    for the side to move and n plus the sum of blank 2 of the latest run of “[GAME] Player 1 ->
    played _” is not 100 and n plus the sum of blank 3 of the latest run of “[GAME] Player _ -> [_
    _]” is at most 100 and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for the side to move is at most 56
  - the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and the length of blank 2 of the
    latest “[GAME] Player _ -> _” for the side to move is not 1 and word is “bet” and n divides
    blank 1 of the latest “[GAME] Player _ -> [_ _]” and n divides blank 4 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n plus the last of blank 2 of the latest
    “[GAME] Player _ -> _” is at most 99
  - word is among blank 2 of the latest run of “[Player _] [_ _]” and the last of blank 2 of the
    latest “[GAME] Player _ -> _” is 0 and word is “bet” and the last of blank 4 of the latest
    “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over n and blank 1 of the
    latest “[GAME] You are Player _ in a” is over blank 3 of the latest “[Player _] [_ _]” for n
    and it is not so that for some move, blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ →
    Player _. (Bankrolls” is not “6” and the last of blank 2 of the latest “[GAME] Player _ -> _”
    is at most 91 and what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the
    side to move is not 85 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” for 1 minus the side to move is not 102 and n is not 151 and n is over blank
    3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” for n and n is not
    blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” and n is not
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for n and n
    is not blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for
    the side to move and n plus blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _.
    (Bankrolls P0: _” is not 155 and n minus blank 2 of the latest “[GAME] Player _ folded. Pot _ →
    Player _. (Bankrolls P0: _” is not 92 and n minus the length of blank 1 of the latest “[GAME]
    Showdown: _” is not 142 and n plus the last of blank 2 of the latest “[GAME] Player _ -> _” is
    at most 165 and n minus the sum of blank 2 of the latest run of “[GAME] Player 1 -> played _”
    is at most 100 and n plus what follows word in blank 2 of the latest “[GAME] Player _ -> _” for
    the side to move is not 154 and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _”
    is at most 80 and item n minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is at
    most 121 and n plus the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” for the side to move is at most 255 and n plus item n minus 1 of blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 200 and
    the place of the latest “[GAME] Showdown: _” is over the place of the latest “[GAME] Player 1
    -> played _” and the last of blank 1 of the latest “[GAME] Showdown: _” is at most 71 and word
    is “bet” and n divides blank 1 of the latest “[GAME] You are Player _ in a”
  - the length of blank 1 of the latest run of “[GAME] Player 1 -> played _” is not 4 and the last
    of blank 1 of the latest “Your opponent's card is: _” is at most 5 and word is “raise” and n
    divides what follows word in blank 2 of the latest “[GAME] Player _ -> _” and n plus the sum of
    blank 3 of the latest run of “[GAME] Player _ -> [_ _]” is at most 115 and for some move, blank
    2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “6” and the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 91 and what follows word in
    blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 85 and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for 1 minus the side to
    move is not 102 and n is not 151 and n is over blank 3 of the latest “[GAME] Showdown: _ beats
    _. Pot _ → Player _. (Bankrolls” for n and n is not blank 3 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” and n is not blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for n and n is not blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move and n plus blank 2 of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 155 and n minus
    blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 92
    and n minus the length of blank 1 of the latest “[GAME] Showdown: _” is not 142 and n plus the
    last of blank 2 of the latest “[GAME] Player _ -> _” is at most 165 and n minus the sum of
    blank 2 of the latest run of “[GAME] Player 1 -> played _” is at most 100 and n plus what
    follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 154
    and item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” is at most 80 and item n
    minus 1 of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 121 and n plus the
    last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for
    the side to move is at most 255 and n plus item n minus 1 of blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 200 and the length of blank 2
    of the latest “[GAME] Player _ -> _” is 2 and blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 2 and the last of blank 2
    of the latest “[GAME] Player _ -> _” is at most 34 and word is “raise” and n divides what
    follows word in blank 2 of the latest run of “[GAME] Player _ -> _” and n plus the sum of blank
    3 of the latest run of “[Player _] [_ _]” is at most 99

[_], naming word, is legal when:
- one of these holds:
  - word is “fold” and for some move, the length of blank 1 of the latest run of “[Player _] [_ _]”
    is not 7 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,”
    for the side to move is not 200 and blank 3 of the latest “[Player _] [_ _]” is not 29 and word
    is “fold”
  - word is not “call” and for some move, the length of blank 1 of the latest run of “[Player _] [_
    _]” is not 7 and blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0:_,” for the side to move is not 200 and the last of blank 2 of the latest “[GAME] Player _
    -> _” is 0 and word is not “call”
  - blank 3 of the latest “[Player _] [_ _]” is not 6 and blank 3 of the latest “[GAME] Showdown: _
    beats _. Pot _ → Player _. (Bankrolls” is at most 88 and blank 2 of the latest “[GAME] Player _
    -> [_ _]” for the side to move is not “raise” and the sum of blank 3 of the latest run of
    “[Player _] [_ _]” is at most 94 and blank 3 of the latest “[Player _] [_ _]” for the side to
    move is not 1 and word is not “check” and it is not so that for some move, the length of blank
    1 of the latest run of “[Player _] [_ _]” is not 7 and blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move is not 200 and the last of
    blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is not “call”
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and the last of blank 4 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 134 and word is
    “call” and some ordinary move is legal
  - blank 1 of the latest “[GAME] ### Round _/5” is 1 and word is “call” and it is not so that for
    some move, the length of blank 1 of the latest run of “[Player _] [_ _]” is not 7 and blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move
    is not 200 and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is not
    “call”
  - blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not “5” and
    the place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 1
    -> played _” and the sum of blank 2 of the latest run of “[GAME] Player _ -> _” is at most 8
    and word is “call”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:bet|raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:check|fold|call))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_OPPONENT_CARD_LINE = re.compile(r"(?m)^Your opponent's card is:(.*)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/5")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) ->(.*)")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
PLAYER_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(bet|raise) (\d+)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:bet|raise)) (\d+)\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")


def allows_1(board, word, n):
    return (
        (
            number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 2
            and len(items(latest(PLAYER_LINE, board, 1))) == 2
            and word == "raise"
            and n != sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1)))
            and divides(n, len(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3))))
            and n + sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) != 100
            and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 100
            and n + number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 56
        )
        or (
            number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
            and len(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1))) != 1
            and word == "bet"
            and divides(n, number(latest(PLAYER_LINE_2, board, 0)))
            and divides(n, number(latest(SHOWDOWN_BEATS_POT_LINE, board, 3)))
            and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 99
        )
        or (
            word in listing(LINE_2, board, 1)
            and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
            and word == "bet"
            and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
            and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) > number(lookup(LINE_2, board, 0, str(n), 2))
            and not on_offer_1(board)
        )
        or (
            len(listing(PLAYER_PLAYED_LINE, board, 0)) != 4
            and number(last_item(items(latest(YOUR_OPPONENT_CARD_LINE, board, 0)))) <= 5
            and word == "raise"
            and divides(n, number(after(items(latest(PLAYER_LINE, board, 1)), word)))
            and n + sum(map(number, listing(PLAYER_LINE_2, board, 2))) <= 115
            and on_offer_2(board)
        )
    )


def allows_2(board, word):
    return (
        (word == "fold" and on_offer_3(board))
        or (word != "call" and on_offer_4(board))
        or (
            number(latest(LINE_2, board, 2)) != 6
            and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 88
            and lookup(PLAYER_LINE_2, board, 0, side_of(board), 1) != "raise"
            and sum(map(number, listing(LINE_2, board, 2))) <= 94
            and number(lookup(LINE_2, board, 0, side_of(board), 2)) != 1
            and word != "check"
            and not on_offer_4(board)
        )
        or (
            len(items(latest(PLAYER_LINE, board, 1))) == 2
            and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 134
            and word == "call"
            and on_offer_5(board)
        )
        or (
            number(latest(ROUND_LINE, board, 0)) == 1
            and word == "call"
            and not on_offer_4(board)
        )
        or (
            latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "5"
            and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
            and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 8
            and word == "call"
        )
    )


def fits_1(board, word, n):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "6"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 91
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 85
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 102
        and n != 151
        and n > number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2))
        and n != number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3))
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 155
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 92
        and n - len(items(latest(SHOWDOWN_LINE, board, 0))) != 142
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 165
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 100
        and n + number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 154
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) <= 80
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) <= 121
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 255
        and n + number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) <= 200
        and recency(SHOWDOWN_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
        and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) <= 71
        and word == "bet"
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        latest(SHOWDOWN_BEATS_POT_LINE, board, 1) != "6"
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 91
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 85
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 102
        and n != 151
        and n > number(lookup(SHOWDOWN_BEATS_POT_LINE, board, 0, str(n), 2))
        and n != number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2))
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, str(n), 3))
        and n != number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
        and n + number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 155
        and n - number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 92
        and n - len(items(latest(SHOWDOWN_LINE, board, 0))) != 142
        and n + number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 165
        and n - sum(map(number, listing(PLAYER_PLAYED_LINE, board, 1))) <= 100
        and n + number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 154
        and number(item(items(latest(PLAYER_LINE, board, 1)), n - 1)) <= 80
        and number(item(listing(PLAYER_LINE, board, 1), n - 1)) <= 121
        and n + number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 255
        and n + number(item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)), n - 1)) <= 200
        and len(items(latest(PLAYER_LINE, board, 1))) == 2
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 2
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 34
        and word == "raise"
        and divides(n, number(after(listing(PLAYER_LINE, board, 1), word)))
        and n + sum(map(number, listing(LINE_2, board, 2))) <= 99
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word):
    return (
        len(listing(LINE_2, board, 0)) != 7
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(latest(LINE_2, board, 2)) != 29
        and word == "fold"
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_4(board, word):
    return (
        len(listing(LINE_2, board, 0)) != 7
        and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) != 200
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
        and word != "call"
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_2)


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[fold]"])


def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        n = int(match[2])
        return allows_1, [word, n]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        word = match[1].lower()
        return allows_2, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in ["bet", "raise"] for b in range(1, 233)]
    actions += [f"[{a}]" for a in ["check", "fold", "call"]]
    return [(action, *parse(action)) for action in actions]


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


@lru_cache(maxsize=64)
def listing(pattern, board, field):
    """The items in one field of the matching lines that stand together at the end."""
    found = []
    end = 0
    for match in pattern.finditer(board):
        if board.count("\n", end, match.start()) > 2:
            found = []
        found += items(match[field + 1].lower())
        end = match.end()
    return found


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def after(tokens, token):
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def last_item(tokens):
    return tokens[-1] if tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0
