"""A legal-move checker, learned by Harnesser from the game's answers.

[____], naming word1, n1, word2, n2, is legal when:
- word1 is word2
- word1 is not “i”
- n2 minus n1 is over -2
- n2 minus n1 is at most 1
- the number of different values in n1, n2 is 2
- the times word1, n1, word2, n2 has been shown in “[White] played _” is at most 1
- n1 plus blank 1 of the latest “[GAME] Player _ moves [_] (_).” is over 1
- n2 minus blank 1 of the latest “[GAME] Player _ moves [_] (_).” is not 8
- n1 plus blank 4 of the latest “[White] played _” for word1 is not 3
- n2 plus blank 2 of the latest “[White] played _” for word1 is not 2
- n1 minus blank 4 of the latest “[White] played _” is not 7
- one of these holds:
  - the side to move is “white” and n2 minus n1 is 1 and n1 is at most 3 and the times word1, n1,
    word2, n2 has been shown in “[White] played _” is 0 and item n1 of blank 2 of the latest run of
    “[GAME] Player _ moves [_] (_).” is not “d3d4”
  - the times word1 has been shown in “[White] played _” is at most 2 and n1 is 7 and word1 is not
    “b” and item n1 of blank 2 of the latest run of “[GAME] Player _ moves [_] (_).” is not “g7g6”
    and item n1 minus 1 of blank 2 of the latest run of “[GAME] Player _ moves [_] (_).” is not
    “d4d5” and for some move, word1 is word2 and word1 is not “i” and n2 minus n1 is over -2 and n2
    minus n1 is at most 1 and the number of different values in n1, n2 is 2 and n2 is over blank 1
    of the latest “[GAME] Player _ moves [_] (_).” and n2 plus blank 2 of the latest “[White]
    played _” for word1 is over 2 and n1 plus blank 1 of the latest “[GAME] Player _ moves [_]
    (_).” is not 9 and n1 plus blank 4 of the latest “[White] played _” for word1 is not 3 and n2
    minus blank 1 of the latest “[GAME] Player _ moves [_] (_).” is at most 7 and n1 minus item n1
    of blank 1 of the latest run of “[GAME] Player _ moves [_] (_).” is not 5 and the times word1
    has been shown in “[White] played _” is at most 2 and blank 1 of the latest “[Black] [_]” is
    not “e6e5” and the length of blank 1 of the latest run of “[GAME] Player _ moves [_] (_).” is
    not 3 and n1 is over twice blank 2 of the latest “[White] played _” and n1 minus blank 1 of the
    latest “[GAME] Player _ moves [_] (_).” is 7
  - the times word1 has been shown in “[White] played _” is over 2 and blank 2 of the latest
    “[White] played _” for word1 is at most n2 and n1 minus blank 1 of the latest “[GAME] Player _
    moves [_] (_).” is 1 and item n1 of blank 2 of the latest run of “[GAME] Player _ moves [_]
    (_).” is not “c2c3”
  - word1 is not blank 3 of the latest “[White] played _” for word1 and blank 1 of the latest
    “[Black] [_]” is not “b7b6” and “2” is among the second halves of blank 2 of the latest run of
    “[GAME] Player _ moves [_] (_).” and n1 is over 5 and item n1 of blank 2 of the latest run of
    “[GAME] Player _ moves [_] (_).” is not “g7g6” and item n1 of blank 2 of the latest run of
    “[GAME] Player _ moves [_] (_).” is not “d4d5” and n2 plus item the place of word1 in the
    alphabet of blank 1 of the latest run of “[GAME] Player _ moves [_] (_).” is at most 6 and for
    some move, word1 is word2 and word1 is not “i” and n2 minus n1 is over -2 and n2 minus n1 is at
    most 1 and the number of different values in n1, n2 is 2 and n2 is over blank 1 of the latest
    “[GAME] Player _ moves [_] (_).” and n2 plus blank 2 of the latest “[White] played _” for word1
    is over 2 and n1 plus blank 1 of the latest “[GAME] Player _ moves [_] (_).” is not 9 and n1
    plus blank 4 of the latest “[White] played _” for word1 is not 3 and n2 minus blank 1 of the
    latest “[GAME] Player _ moves [_] (_).” is at most 7 and n1 minus item n1 of blank 1 of the
    latest run of “[GAME] Player _ moves [_] (_).” is not 5 and the place of word1 in the alphabet
    is at most 2 and n1 minus blank 2 of the latest “[White] played _” for word1 is not 5 and n1
    minus blank 1 of the latest “[GAME] Player _ moves [_] (_).” is over 6 and n1 plus n2 minus
    blank 2 of the latest “[White] played _” for word1 is at most 13
It is also legal when word1 is not “z” and n2 minus n1 is -1 and n2 is blank 4 of the latest
“[White] played _” for word2 and word2 is blank 3 of the latest “[White] played _” for word2 and
the times n1 has been shown in “[White] played _” is not 1 and item the place of word1 in the
alphabet of blank 1 of the latest run of “[GAME] Player _ moves [_] (_).” is not item the place of
word2 in the alphabet of blank 1 of the latest run of “[GAME] Player _ moves [_] (_).” and for some
move, word1 is word2 and word1 is not “i” and n2 minus n1 is over -2 and n2 minus n1 is at most 1
and the number of different values in n1, n2 is 2 and n2 is over blank 1 of the latest “[GAME]
Player _ moves [_] (_).” and n2 plus blank 2 of the latest “[White] played _” for word1 is over 2
and n1 plus blank 1 of the latest “[GAME] Player _ moves [_] (_).” is not 9 and n1 plus blank 4 of
the latest “[White] played _” for word1 is not 3 and n2 minus blank 1 of the latest “[GAME] Player
_ moves [_] (_).” is at most 7 and n1 minus item n1 of blank 1 of the latest run of “[GAME] Player
_ moves [_] (_).” is not 5 and the place of word1 in the alphabet is at most 2 and n1 minus blank 2
of the latest “[White] played _” for word1 is not 5 and n1 minus blank 1 of the latest “[GAME]
Player _ moves [_] (_).” is over 6 and n1 plus n2 minus blank 2 of the latest “[White] played _”
for word1 is at most 13.
It is also legal when n2 minus n1 is 1 and the place of word1 in the alphabet is over 3 and n1 is
blank 4 of the latest “[White] played _” for word1 and n2 plus item the place of word1 in the
alphabet of blank 1 of the latest run of “[GAME] Player _ moves [_] (_).” is 6 and it is not so
that for some move, word1 is word2 and word1 is not “i” and n2 minus n1 is over -2 and n2 minus n1
is at most 1 and the number of different values in n1, n2 is 2 and n2 is over blank 1 of the latest
“[GAME] Player _ moves [_] (_).” and n2 plus blank 2 of the latest “[White] played _” for word1 is
over 2 and n1 plus blank 1 of the latest “[GAME] Player _ moves [_] (_).” is not 9 and n1 plus
blank 4 of the latest “[White] played _” for word1 is not 3 and n2 minus blank 1 of the latest
“[GAME] Player _ moves [_] (_).” is at most 7 and n1 minus item n1 of blank 1 of the latest run of
“[GAME] Player _ moves [_] (_).” is not 5 and the place of word1 in the alphabet is at most 2 and
n1 minus blank 2 of the latest “[White] played _” for word1 is not 5 and n1 minus blank 1 of the
latest “[GAME] Player _ moves [_] (_).” is over 6 and n1 plus n2 minus blank 2 of the latest
“[White] played _” for word1 is at most 13.
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOU_ARE_PLAYING_LINE = re.compile(r"(?m)^\[GAME\] You are playing (Black|White) in a game of Breakthrough\. You move (down|up) on")
PLAYER_MOVES_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) moves \[(\w+)\] \((B|W)\)\.")
LINE_3 = re.compile(r"(?m)^\[Black\] \[(\w+)\]")
PLAYED_LINE = re.compile(r"(?ms)^\[White\] .*?\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")


def allows(board, word1, n1, word2, n2):
    if (
        word1 != "z"
        and n2 - n1 == -1
        and n2 == number(lookup(PLAYED_LINE, board, 0, word2, 3))
        and word2 == lookup(PLAYED_LINE, board, 0, word2, 2)
        and logged(PLAYED_LINE, board, 1, str(n1)) != 1
        and number(item(listing(PLAYER_MOVES_LINE, board, 0), letter(word1))) != number(item(listing(PLAYER_MOVES_LINE, board, 0), letter(word2)))
        and on_offer_2(board)
    ):
        return True
    if (
        n2 - n1 == 1
        and letter(word1) > 3
        and n1 == number(lookup(PLAYED_LINE, board, 0, word1, 3))
        and n2 + number(item(listing(PLAYER_MOVES_LINE, board, 0), letter(word1))) == 6
        and not on_offer_2(board)
    ):
        return True
    return (
        word1 == word2
        and word1 != "i"
        and n2 - n1 > -2
        and n2 - n1 <= 1
        and len(set([n1, n2])) == 2
        and logged(PLAYED_LINE, board, 0, word1, str(n1), word2, str(n2)) <= 1
        and n1 + number(latest(PLAYER_MOVES_LINE, board, 0)) > 1
        and n2 - number(latest(PLAYER_MOVES_LINE, board, 0)) != 8
        and n1 + number(lookup(PLAYED_LINE, board, 0, word1, 3)) != 3
        and n2 + number(lookup(PLAYED_LINE, board, 0, word1, 1)) != 2
        and n1 - number(latest(PLAYED_LINE, board, 3)) != 7
        and (
            (
                side_of(board) == "white"
                and n2 - n1 == 1
                and n1 <= 3
                and logged(PLAYED_LINE, board, 0, word1, str(n1), word2, str(n2)) == 0
                and item(listing(PLAYER_MOVES_LINE, board, 1), n1) != "d3d4"
            )
            or (
                logged(PLAYED_LINE, board, 2, word1) <= 2
                and n1 == 7
                and word1 != "b"
                and item(listing(PLAYER_MOVES_LINE, board, 1), n1) != "g7g6"
                and item(listing(PLAYER_MOVES_LINE, board, 1), n1 - 1) != "d4d5"
                and on_offer_1(board)
            )
            or (
                logged(PLAYED_LINE, board, 0, word1) > 2
                and number(lookup(PLAYED_LINE, board, 0, word1, 1)) <= n2
                and n1 - number(latest(PLAYER_MOVES_LINE, board, 0)) == 1
                and item(listing(PLAYER_MOVES_LINE, board, 1), n1) != "c2c3"
            )
            or (
                word1 != lookup(PLAYED_LINE, board, 0, word1, 2)
                and latest(LINE_3, board, 0) != "b7b6"
                and "2" in [halves(each)[1] for each in listing(PLAYER_MOVES_LINE, board, 1)]
                and n1 > 5
                and item(listing(PLAYER_MOVES_LINE, board, 1), n1) != "g7g6"
                and item(listing(PLAYER_MOVES_LINE, board, 1), n1) != "d4d5"
                and n2 + number(item(listing(PLAYER_MOVES_LINE, board, 0), letter(word1))) <= 6
                and on_offer_2(board)
            )
        )
    )


def fits_1(board, word1, n1, word2, n2):
    return (
        word1 == word2
        and word1 != "i"
        and n2 - n1 > -2
        and n2 - n1 <= 1
        and len(set([n1, n2])) == 2
        and n2 > number(latest(PLAYER_MOVES_LINE, board, 0))
        and n2 + number(lookup(PLAYED_LINE, board, 0, word1, 1)) > 2
        and n1 + number(latest(PLAYER_MOVES_LINE, board, 0)) != 9
        and n1 + number(lookup(PLAYED_LINE, board, 0, word1, 3)) != 3
        and n2 - number(latest(PLAYER_MOVES_LINE, board, 0)) <= 7
        and n1 - number(item(listing(PLAYER_MOVES_LINE, board, 0), n1)) != 5
        and logged(PLAYED_LINE, board, 2, word1) <= 2
        and latest(LINE_3, board, 0) != "e6e5"
        and len(listing(PLAYER_MOVES_LINE, board, 0)) != 3
        and n1 > 2 * number(latest(PLAYED_LINE, board, 1))
        and n1 - number(latest(PLAYER_MOVES_LINE, board, 0)) == 7
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows)


def fits_2(board, word1, n1, word2, n2):
    return (
        word1 == word2
        and word1 != "i"
        and n2 - n1 > -2
        and n2 - n1 <= 1
        and len(set([n1, n2])) == 2
        and n2 > number(latest(PLAYER_MOVES_LINE, board, 0))
        and n2 + number(lookup(PLAYED_LINE, board, 0, word1, 1)) > 2
        and n1 + number(latest(PLAYER_MOVES_LINE, board, 0)) != 9
        and n1 + number(lookup(PLAYED_LINE, board, 0, word1, 3)) != 3
        and n2 - number(latest(PLAYER_MOVES_LINE, board, 0)) <= 7
        and n1 - number(item(listing(PLAYER_MOVES_LINE, board, 0), n1)) != 5
        and letter(word1) <= 2
        and n1 - number(lookup(PLAYED_LINE, board, 0, word1, 1)) != 5
        and n1 - number(latest(PLAYER_MOVES_LINE, board, 0)) > 6
        and n1 + n2 - number(lookup(PLAYED_LINE, board, 0, word1, 1)) <= 13
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows)


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, *move):
            return action
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        word1 = match[1].lower()
        n1 = int(match[2])
        word2 = match[3].lower()
        n2 = int(match[4])
        return allows, [word1, n1, word2, n2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}{c}{d}]" for a in "abcdefgh" for b in range(1, 9) for c in "abcdefgh" for d in range(1, 9)]
    return [(action, *parse(action)) for action in actions]


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYING_LINE.search(board)) else ""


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


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def letter(token):
    return ord(token.lower()) - ord("a")
