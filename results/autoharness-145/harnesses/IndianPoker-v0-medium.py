"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” is at most 49
- the last of blank 2 of the latest “[GAME] Player _ -> _” is at most 93
- the sum of blank 1 of the latest “[GAME] Showdown: _” is at most 407
- what follows word in blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 3
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for the side to move is at most 198
- n is not 0
- n is at most 158
- blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for n is not 5
- item n of blank 2 of the latest “[GAME] Player _ -> _” for n is not 20
- item n of blank 1 of the latest “[GAME] Showdown: _” is at most 196
- item n minus 1 of blank 2 of the latest “[GAME] Player _ -> _” for the side to move is not 9
- one of these holds:
  - the place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 0
    -> played _” and blank 2 of the latest “[Player _] [_]” for the side to move is not “call” and
    word is “bet” and n is not among blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” and n is at most the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” and n is at most blank 4 of the latest “[GAME]
    Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” for the side to move
  - the side to move is “1” and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and
    the place of the latest “[Player _] [_]” is over the place of the latest “[GAME] Showdown: _”
    and word is “bet” and the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player
    _. (Bankrolls P0: _” is over n
  - blank 1 of the latest “[Player _] [_ _]” is 0 and the side to move is “0” and word is “bet” and
    blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is over n
    and the last of blank 2 of the latest “[GAME] Player _ -> _” is at most n
  - blank 1 of the latest “Your opponent's card is: _” is not “q” and the length of blank 2 of the
    latest “[GAME] Player _ -> _” is 2 and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _
    → Player _. (Bankrolls” is at most 164 and the last of blank 1 of the latest “[GAME] Showdown:
    _” is not 34 and blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls
    P0: _” for the side to move is at most 20 and word is “raise” and n is at most 7
  - blank 2 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is 0 and the
    place of the latest “[GAME] Player _ -> _” is over the place of the latest “[GAME] Player 1 ->
    played _” and the times word has been shown in “[GAME] Player 0 -> played _” is at most 3 and
    the sum of blank 2 of the latest run of “[GAME] Player 0 -> played _” is not 75 and the sum of
    blank 2 of the latest run of “[GAME] Player 0 -> played _” is at most 163 and the sum of blank
    2 of the latest run of “[GAME] Player _ -> _” is at most 75 and word is “raise” and n is at
    most 50
  - blank 2 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is not 2 and
    blank 2 of the latest “[GAME] Player 0 -> played _” for word is not 1 and the last of blank 2
    of the latest “[GAME] Player _ -> _” is 0 and the place of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” is at most the place of the latest “[GAME] Player 0 ->
    played _” and word is “bet” and n is at most 50
  - word is not among blank 2 of the latest run of “[GAME] Player _ -> [_ _]” and blank 1 of the
    latest “Your opponent's card is: _” is not “5” and blank 3 of the latest “[GAME] Player _ -> [_
    _]” is at most 10 and the place of the latest “[GAME] Player _ -> [_ _]” is over the place of
    the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” and blank 2 of the
    latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move is 2
  - word is not among blank 2 of the latest run of “[GAME] Player _ -> [_ _]” and blank 2 of the
    latest “[GAME] Player 0 -> played _” is at most 14 and the length of blank 2 of the latest
    “[GAME] Player _ -> _” is 2 and the sum of blank 2 of the latest run of “[GAME] Player 0 ->
    played _” is over 99 and n is not 157 and n is not blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0:_,” and blank 4 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0:_,” for the side to move is at most n and the last of blank 4
    of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” for the side to move
    is at most n
  - word is “raise” and n is at most 5 and n is not blank 1 of the latest “[GAME] ### Round _/9”
    and n is at most the last of blank 2 of the latest “[GAME] Player _ -> _” and blank 2 of the
    latest “[GAME] Player 0 -> played _” for word is at most blank 2 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” for n
  - blank 1 of the latest “Your opponent's card is: _” is “10” and the times word has been shown in
    “[GAME] Player 0 -> played _” is 1 and word is “bet”

[_], naming word, is legal when:
- the last of blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”
  for the side to move is not 200
- one of these holds:
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is not 200
    and blank 3 of the latest “[GAME] Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 6
    and the last of blank 2 of the latest “[GAME] Player _ -> _” is 0 and word is not “call”
  - the length of blank 2 of the latest “[GAME] Player _ -> _” is 2 and the sum of blank 1 of the
    latest “[GAME] Showdown: _” is not 202 and word is “fold”
  - blank 1 of the latest “[GAME] ### Round _/9” is not 3 and blank 2 of the latest “[GAME]
    Showdown: _ beats _. Pot _ → Player _. (Bankrolls” is not 4 and the length of blank 2 of the
    latest “[GAME] Player _ -> _” is 2 and the last of blank 4 of the latest “[GAME] Player _
    folded. Pot _ → Player _. (Bankrolls P0: _” is at most 183 and the sum of blank 2 of the latest
    run of “[GAME] Player _ -> _” is at most 99 and blank 2 of the latest “[GAME] Player _ folded.
    Pot _ → Player _. (Bankrolls P0: _” for the side to move is at most 63 and word is not “check”
  - blank 3 of the latest “[Player _] [_ _]” is not 10 and the place of the latest “[GAME] Player _
    -> _” is over the place of the latest “[GAME] Player 1 -> played _” and blank 1 of the latest
    “[GAME] ### Round _/9” is at most 5 and word is “call” and some ordinary move is legal
  - blank 3 of the latest “[GAME] Player _ -> [_ _]” is not 4 and the length of blank 2 of the
    latest “[GAME] Player _ -> _” is 2 and the sum of blank 2 of the latest run of “[GAME] Player _
    -> _” is at most 10 and word is “call”
  - blank 4 of the latest “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:_,” is 200 and
    word is not “call” and some ordinary move is legal
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:bet|raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:check|fold|call))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_OPPONENT_CARD_LINE_2 = re.compile(r"(?m)^Your opponent's card is: (\w+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ROUND_LINE = re.compile(r"(?m)^\[GAME\] ### Round (\d+)/9")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) ->(.*)")
LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[(bet|raise) (\d+)\]")
PLAYER_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) -> \[(bet|raise) (\d+)\]")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(call|check|fold)\]")
PLAYER_FOLDED_POT_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)")
PLAYER_FOLDED_POT_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN_LINE = re.compile(r"(?m)^\[GAME\] Showdown:(.*)")
SHOWDOWN_BEATS_POT_LINE = re.compile(r"(?m)^\[GAME\] Showdown: (\w+) beats (\d+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
PLAYER_PLAYED_LINE = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
PLAYER_PLAYED_LINE_2 = re.compile(r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:bet|raise)) (\d+)\]")


def could_be_legal_1(word, n):
    return n != 0 and n <= 158


def allows_1(board, word, n):
    return (
        number(after(items(latest(PLAYER_LINE, board, 1)), word)) <= 49
        and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= 93
        and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) <= 407
        and number(after(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), word)) != 3
        and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= 198
        and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1)) != 5
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(n), 1)), n)) != 20
        and number(item(items(latest(SHOWDOWN_LINE, board, 0)), n)) <= 196
        and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n - 1)) != 9
        and (
            (
                recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE_2, board)
                and lookup(LINE_3, board, 0, side_of(board), 1) != "call"
                and word == "bet"
                and str(n) not in items(latest(PLAYER_FOLDED_POT_LINE, board, 3))
                and n <= number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3))))
                and n <= number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3))
            )
            or (
                side_of(board) == "1"
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and recency(LINE_3, board) > recency(SHOWDOWN_LINE, board)
                and word == "bet"
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) > n
            )
            or (
                number(latest(LINE_2, board, 0)) == 0
                and side_of(board) == "0"
                and word == "bet"
                and number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) > n
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) <= n
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "q"
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) <= 164
                and number(last_item(items(latest(SHOWDOWN_LINE, board, 0)))) != 34
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 20
                and word == "raise"
                and n <= 7
            )
            or (
                number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) == 0
                and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and logged(PLAYER_PLAYED_LINE_2, board, 0, word) <= 3
                and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) != 75
                and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) <= 163
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 75
                and word == "raise"
                and n <= 50
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE, board, 1)) != 2
                and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) != 1
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and recency(PLAYER_FOLDED_POT_LINE, board) <= recency(PLAYER_PLAYED_LINE_2, board)
                and word == "bet"
                and n <= 50
            )
            or (
                word not in listing(PLAYER_LINE_2, board, 1)
                and latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) != "5"
                and number(latest(PLAYER_LINE_2, board, 2)) <= 10
                and recency(PLAYER_LINE_2, board) > recency(PLAYER_FOLDED_POT_LINE, board)
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) == 2
            )
            or (
                word not in listing(PLAYER_LINE_2, board, 1)
                and number(latest(PLAYER_PLAYED_LINE_2, board, 1)) <= 14
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and sum(map(number, listing(PLAYER_PLAYED_LINE_2, board, 1))) > 99
                and n != 157
                and n != number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3))
                and number(lookup(PLAYER_FOLDED_POT_LINE_2, board, 0, side_of(board), 3)) <= n
                and number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) <= n
            )
            or (
                word == "raise"
                and n <= 5
                and n != number(latest(ROUND_LINE, board, 0))
                and n <= number(last_item(items(latest(PLAYER_LINE, board, 1))))
                and number(lookup(PLAYER_PLAYED_LINE_2, board, 0, word, 1)) <= number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, str(n), 1))
            )
            or (
                latest(YOUR_OPPONENT_CARD_LINE_2, board, 0) == "10"
                and logged(PLAYER_PLAYED_LINE_2, board, 0, word) == 1
                and word == "bet"
            )
        )
    )


def allows_2(board, word):
    return (
        number(last_item(items(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 3)))) != 200
        and (
            (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) != 200
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 2)) != 6
                and number(last_item(items(latest(PLAYER_LINE, board, 1)))) == 0
                and word != "call"
            )
            or (
                len(items(latest(PLAYER_LINE, board, 1))) == 2
                and sum(map(number, items(latest(SHOWDOWN_LINE, board, 0)))) != 202
                and word == "fold"
            )
            or (
                number(latest(ROUND_LINE, board, 0)) != 3
                and number(latest(SHOWDOWN_BEATS_POT_LINE, board, 1)) != 4
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and number(last_item(items(latest(PLAYER_FOLDED_POT_LINE, board, 3)))) <= 183
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 99
                and number(lookup(PLAYER_FOLDED_POT_LINE, board, 0, side_of(board), 1)) <= 63
                and word != "check"
            )
            or (
                number(latest(LINE_2, board, 2)) != 10
                and recency(PLAYER_LINE, board) > recency(PLAYER_PLAYED_LINE, board)
                and number(latest(ROUND_LINE, board, 0)) <= 5
                and word == "call"
                and on_offer_1(board)
            )
            or (
                number(latest(PLAYER_LINE_2, board, 2)) != 4
                and len(items(latest(PLAYER_LINE, board, 1))) == 2
                and sum(map(number, listing(PLAYER_LINE, board, 1))) <= 10
                and word == "call"
            )
            or (
                number(latest(PLAYER_FOLDED_POT_LINE_2, board, 3)) == 200
                and word != "call"
                and on_offer_1(board)
            )
        )
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[fold]"])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        n = int(match[2])
        if could_be_legal_1(word, n):
            return allows_1, [word, n]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        word = match[1].lower()
        return allows_2, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in ["bet", "raise"] for b in range(1, 235)]
    actions += [f"[{a}]" for a in ["check", "fold", "call"]]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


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


def logged(pattern, board, field, *tokens):
    """How many matching lines have these tokens in their fields, from `field` on."""
    return history(pattern, board, field, len(tokens)).get(tokens, 0)


@lru_cache(maxsize=64)
def history(pattern, board, field, n):
    times = {}
    for record in records(pattern, board):
        times[record[field : field + n]] = times.get(record[field : field + n], 0) + 1
    return times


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
