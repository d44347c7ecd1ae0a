"""A legal-move checker for SpiteAndMalice-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[draw] is always legal.

[_ _ _], naming word1, word2, n, is legal when:
- one of these holds:
  - word1 is “draw” and n is at most 3
  - word2 is among blank 1 of the latest “Hand: _” and the times n has been shown in “[Player 0]
    played _” is at most 2 and the times word2 has been shown in “Hand: ['_', '_', '_', '_', '_']”
    is 0 and for some move, the first half of word2 is “a” and word2 is among blank 1 of the latest
    “Hand: _” and the times n has been shown in “[Player 0] played _” is at most 2
  - word2 is blank 1 of the latest “Hand: ['_', '_', '_', '_', '_']” and n is not blank 3 of the
    latest “[Player 0] played _” for word1 and the times n has been shown in “[Player 0] played _”
    is not 0 and n minus blank 1 of the latest “--- Player _'s View” is not 2 and n plus the last
    of blank 2 of the latest “_. _” is over 1
  - the second half of blank 2 of the latest “Hand: ['_', '_', '_', '_', '_']” is among the second
    halves of blank 2 of the latest “_. _” and n is at most blank 3 of the latest “[Player 0]
    played _” and the times word2 has been shown in “Hand: ['_', '_', '_', '_', '_']” is over 1 and
    the second half of word2 is the second half of blank 1 of the latest “[GAME] You have discarded
    _ to discard pile _, which”
  - the rank of the first half of word1 minus the rank of the first half of blank 1 of the latest
    “Hand: ['_', '_', '_', '_', '_']” is -12 and word2 is blank 5 of the latest “Hand: ['_', '_',
    '_', '_', '_']”
  - blank 1 of the latest “Payoff Pile (Top Card): _, Payoff” is “a♠”

[_ _ _], naming word1, word2, n, is legal when:
- n is at most 3
- one of these holds:
  - word1 is “draw”
  - word2 is among blank 1 of the latest “Hand: _”

[_ __ _], naming source, target, word1, word2, is legal when:
- the columns right from source to target is at most 0
- the row of source is at most 2
- the row of target is over -1
- the rank of the first half of what follows word1 in blank 2 of the latest “_. _” for 1 minus the
  side to move minus the rank of the first half of blank 4 of the latest “Hand: ['_', '_', '_',
  '_']” is over -7
- one of these holds:
  - word1 is “draw” and the columns right from source to target is at most -1
  - word1 is “draw” and the row of source is not 0
  - blank 1 of the latest “Hand: ['_', '_', '_', '_', '_']” is not “a♣” and blank 2 of the latest
    “Hand: ['_', '_', '_', '_', '_']” is not “q♣” and the row of source is not blank 1 of the
    latest “--- Player _'s View” and the sum of blank 2 of the latest “_. _” is at most the column
    of source and the second half of word2 is the second half of blank 3 of the latest “Hand: ['_',
    '_', '_', '_', '_']” and the column of source minus blank 2 of the latest “[Player 0] played _”
    for word1 is not -4 and the rank of the first half of word1 minus the rank of the first half of
    blank 1 of the latest “Payoff Pile (Top Card): _, Payoff” is not -9 and for some move, the
    columns right from source to target is at most 0 and the row of source is at most 2 and the row
    of target is over -1 and the rank of the first half of what follows word1 in blank 2 of the
    latest “_. _” for 1 minus the side to move minus the rank of the first half of blank 4 of the
    latest “Hand: ['_', '_', '_', '_']” is over -7 and blank 1 of the latest “Payoff Pile (Top
    Card): _, Payoff” is not “3♠” and blank 4 of the latest “Hand: ['_', '_', '_', '_', '_']” is
    not “5♣” and the row of source is not blank 1 of the latest “--- Player _'s View” and the sum
    of blank 2 of the latest “_. _” is at most the column of source and the second half of blank 4
    of the latest “Hand: ['_', '_', '_', '_', '_']” is among the second halves of blank 1 of the
    latest “Discard Piles: _” and the column of source minus blank 3 of the latest “[GAME] Player _
    discarded _ to discard pile _, which” is not -3 and the second half of word2 is the second half
    of blank 3 of the latest “Hand: ['_', '_', '_', '_', '_']”
  - blank 1 of the latest “Payoff Pile (Top Card): _, Payoff” is not “4♠” and it is not so that the
    row of source divides blank 4 of the latest “[Player 0] played _” and “♠” is among the second
    halves of blank 1 of the latest “Hand: _” and the number of theirs in the cells one step from
    source in the diagonal ways is 2 and the number of mine in the cells one step from source in
    the eight ways is 0 and word2 is “♠” and the rank of the first half of word1 minus the rank of
    the first half of blank 5 of the latest “Hand: ['_', '_', '_', '_', '_']” is over -12
  - the number of “['K♠']” in the board is 1 and the column of source divides blank 1 of the latest
    “--- Player _'s View” and word2 is “♣” and the row of source is 1 and for some move, the
    columns right from source to target is at most 0 and the row of source is at most 2 and the row
    of target is over -1 and the rank of the first half of what follows word1 in blank 2 of the
    latest “_. _” for 1 minus the side to move minus the rank of the first half of blank 4 of the
    latest “Hand: ['_', '_', '_', '_']” is over -7 and it is not so that the row of source divides
    blank 4 of the latest “[Player 0] played _” and the number of theirs in the cells one step from
    source in the diagonal ways is 2 and word2 is “♠” and the row of target is not blank 3 of the
    latest “[GAME] Player _ discarded _ to discard pile _, which” and blank 4 of the latest
    “[Player 0] played _” is at most blank 2 of the latest “[Player 0] played _” for word1
  - the number of theirs in the board is not 9 and the length of blank 1 of the latest run of
    “[GAME] Player _” is at most 88 and the first half of blank 4 of the latest “Hand: ['_', '_',
    '_', '_', '_']” is not among the first halves of blank 1 of the latest “[GAME] You have
    discarded _” and the row of target is 3 and the cell one step the way of source to target from
    source is “their :” and the second half of word2 is the second half of blank 5 of the latest
    “Hand: ['_', '_', '_', '_', '_']” and for some move, the columns right from source to target is
    at most 0 and the row of source is at most 2 and the row of target is over -1 and the rank of
    the first half of what follows word1 in blank 2 of the latest “_. _” for 1 minus the side to
    move minus the rank of the first half of blank 4 of the latest “Hand: ['_', '_', '_', '_']” is
    over -7 and blank 2 of the latest “[GAME] You have discarded _ to discard pile _, which” is at
    most blank 4 of the latest “[Player 0] played _” and the row of source is not blank 4 of the
    latest “[Player 0] played _” and the row of target is 3 and the cell one step the way of source
    to target from source is “their :” and the second half of word2 is the second half of blank 5
    of the latest “Hand: ['_', '_', '_', '_', '_']”
  - the first half of blank 1 of the latest “Payoff Pile (Top Card): _, Payoff” is among the first
    halves of blank 1 of the latest “Hand: _” and the first half of the last of blank 1 of the
    latest “Discard Piles: _” is among the first halves of blank 1 of the latest “Hand: _” and the
    columns right from source to target is -1 and the second half of word2 is the second half of
    blank 3 of the latest “Hand: ['_', '_', '_', '_', '_']”
  - “♦” is not among the second halves of blank 1 of the latest “Discard Piles: _” and the column
    of source is at most the length of blank 1 of the latest run of “[GAME] Player _ drew cards”
    and the number of “['A♠']” in the cells one step from source in the eight ways is 0 and the
    second half of blank 3 of the latest “Hand: ['_', '_', '_', '_', '_']” is not among the second
    halves of blank 1 of the latest “Payoff Pile (Top Card): _” and the row of source plus the
    length of blank 1 of the latest run of “[GAME] Player _ drew cards” is 2 and the second half of
    word2 is the second half of blank 4 of the latest “Hand: ['_', '_', '_', '_', '_']”
  - “♥” is not among the second halves of blank 1 of the latest “Hand: _” and the column of source
    divides the length of blank 1 of the latest “[GAME] Player _” and the row of source minus the
    last of blank 2 of the latest “_. _” is 2 and the second half of word2 is the second half of
    blank 4 of the latest “Hand: ['_', '_', '_', '_', '_']” and for some move, the columns right
    from source to target is at most 0 and the row of source is at most 2 and the row of target is
    over -1 and the rank of the first half of what follows word1 in blank 2 of the latest “_. _”
    for 1 minus the side to move minus the rank of the first half of blank 4 of the latest “Hand:
    ['_', '_', '_', '_']” is over -7 and blank 1 of the latest “Payoff Pile (Top Card): _, Payoff”
    is not “3♠” and blank 4 of the latest “Hand: ['_', '_', '_', '_', '_']” is not “5♣” and the row
    of source is not blank 1 of the latest “--- Player _'s View” and the sum of blank 2 of the
    latest “_. _” is at most the column of source and the second half of blank 4 of the latest
    “Hand: ['_', '_', '_', '_', '_']” is among the second halves of blank 1 of the latest “Discard
    Piles: _” and the column of source minus blank 3 of the latest “[GAME] Player _ discarded _ to
    discard pile _, which” is not -3 and the second half of word2 is the second half of blank 3 of
    the latest “Hand: ['_', '_', '_', '_', '_']”

[_ __ _], naming word1, word2, word3, word4, n, is legal when:
- one of these holds:
  - word1 is “draw” and n is at most 3
  - the length of blank 1 of the latest “Discard Piles: _” is at most 4 and word3 is “a” and word2
    is among blank 1 of the latest “Hand: _”
  - word3 is “k” and word2 is among blank 1 of the latest “Hand: _”
  - word3 is “a” and word4 is not blank 3 of the latest “[Player 0] played _” for word1 and the
    times word2 has been shown in “Hand: ['_', '_', '_', '_', '_']” is over 1 and twice n is at
    most blank 2 of the latest “[GAME] You have discarded _ to discard pile _, which”
  - word2 is among blank 1 of the latest “Payoff Pile (Top Card): _” and n minus blank 1 of the
    latest “[GAME] Player _ discarded _ to discard pile _, which” is at most 2
"""

import random
import re
from functools import cache, lru_cache

DIAGONAL_WAYS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION_1 = re.compile(r"\[draw\]")
ACTION_2 = re.compile(r"\[(play|draw) (2♣|2♥|2♦|3♠|3♣|3♥|4♠|4♣|4♦|5♠|5♣|5♦|6♣|6♥|7♠|7♣|8♥|9♣|9♦|A♠|A♥|A♦|J♣|J♥|J♦|Q♠|Q♦) (0|[1-9]\d*)\]")
ACTION_3 = re.compile(r"\[(discard|draw) (2♣|2♥|2♦|3♠|3♣|3♥|4♠|4♣|4♦|5♠|5♣|5♦|6♣|6♥|7♠|7♣|8♥|9♣|9♦|A♠|A♥|A♦|J♣|J♥|J♦|Q♠|Q♦) (0|[1-9]\d*)\]")
ACTION_4 = re.compile(r"\[(draw|discard) (0|[1-9]\d*)([♠♣♥♦]) (0|[1-9]\d*)\]")
ACTION_5 = re.compile(r"\[(draw|play) ([AJKQ])([♠♣♥♦]) (0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*([^\s\d]{1,8}(?:[\s\d]+[^\s\d]{1,8}){2})\s*$")
CELL = re.compile(r"[^\s\d]{1,8}")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
PAYOFF_PILE_TOP_LINE = re.compile(r"(?m)^Payoff Pile \(Top Card\):(.*)")
DISCARD_PILES_LINE = re.compile(r"(?m)^Discard Piles:(.*)")
LINE_2 = re.compile(r"(?m)^(\d+)\.(.*)")
HAND_LINE = re.compile(r"(?m)^Hand:(.*)")
PLAYER_VIEW_LINE = re.compile(r"(?m)^--- Player (\d+)'s View")
PAYOFF_PILE_TOP_LINE_2 = re.compile(r"(?m)^Payoff Pile \(Top Card\): ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+), Payoff ")
HAND_LINE_2 = re.compile(r"(?m)^Hand: \['([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)'\]")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player(.*)")
PLAYER_DISCARDED_TO_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) discarded ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) to discard pile (\d+), which ")
HAND_LINE_3 = re.compile(r"(?m)^Hand: \['([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '(5♠|J♣|J♥|Q♦)', '(6♦|7♣|7♥|8♥)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)'\]")
PLAYER_DREW_CARDS_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) drew cards")
YOU_HAVE_DISCARDED_LINE = re.compile(r"(?m)^\[GAME\] You have discarded(.*)")
YOU_HAVE_DISCARDED_LINE_2 = re.compile(r"(?m)^\[GAME\] You have discarded ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) to discard pile (\d+), which ")
PLAYED_LINE = re.compile(r"(?ms)^\[Player \d+\] .*?\[(draw|play) ([AJKQ])([♠♣♥♦]) (0|[1-9]\d*)\]")
PLAYED_LINE_2 = re.compile(r"(?ms)^\[Player \d+\] .*?\[(draw|discard) (0|[1-9]\d*)([♠♣♥♦]) (0|[1-9]\d*)\]")
PLAYED_LINE_3 = re.compile(r"(?ms)^\[Player \d+\] .*?\[(play|draw) (2♣|2♥|2♦|3♠|3♣|3♥|4♠|4♣|4♦|5♠|5♣|5♦|6♣|6♥|7♠|7♣|8♥|9♣|9♦|A♠|A♥|A♦|J♣|J♥|J♦|Q♠|Q♦) (0|[1-9]\d*)\]")
ROLES = {
    "": {"###": "their :", ":": "my :", "Board:": "their Board:", "Current": "their Current", "Pile": "my Pile", "Playing": "their Playing", "Rules:": "their Pile", "[GAME]": "their []", "[]": "my []"},
    "draw": {"###": "my :", ":": "their :", "Board:": "my Board:", "Current": "my Current", "Pile": "their Pile", "Playing": "my Playing", "Rules:": "my Pile", "[GAME]": "my []", "[]": "their []"},
    "play": {"###": "their :", ":": "their :", "Board:": "their Board:", "Current": "their Current", "Pile": "their Pile", "Playing": "their Playing", "Rules:": "their Pile", "[GAME]": "their []", "[]": "their []"},
}
GAME = "SpiteAndMalice-v0 (2 players)"


def allows_1(board, grid):
    return True


def allows_2(board, grid, word1, word2, n):
    return (
        (word1 == "draw" and n <= 3)
        or (
            word2 in items(latest(HAND_LINE, board, 0))
            and logged(PLAYED_LINE_2, board, 1, str(n)) <= 2
            and logged(HAND_LINE_2, board, 4, word2) == 0
            and on_offer_1(board)
        )
        or (
            word2 == latest(HAND_LINE_2, board, 0)
            and n != number(lookup(PLAYED_LINE_3, board, 0, word1, 2))
            and logged(PLAYED_LINE, board, 3, str(n)) != 0
            and n - number(latest(PLAYER_VIEW_LINE, board, 0)) != 2
            and n + number(last_item(items(latest(LINE_2, board, 1)))) > 1
        )
        or (
            halves(latest(HAND_LINE_2, board, 1))[1] in [halves(each)[1] for each in items(latest(LINE_2, board, 1))]
            and n <= number(latest(PLAYED_LINE_3, board, 2))
            and logged(HAND_LINE_2, board, 3, word2) > 1
            and halves(word2)[1] == halves(latest(YOU_HAVE_DISCARDED_LINE_2, board, 0))[1]
        )
        or (
            rank(halves(word1)[0]) - rank(halves(latest(HAND_LINE_2, board, 0))[0]) == -12
            and word2 == latest(HAND_LINE_2, board, 4)
        )
        or latest(PAYOFF_PILE_TOP_LINE_2, board, 0) == "a♠"
    )


def allows_3(board, grid, word1, word2, n):
    return (
        n <= 3
        and (
            word1 == "draw"
            or word2 in items(latest(HAND_LINE, board, 0))
        )
    )


def could_be_legal_4(source, target, word1, word2):
    return target[1] - source[1] <= 0 and source[0] <= 2 and target[0] > -1


def allows_4(board, grid, source, target, word1, word2):
    return (
        rank(halves(after(items(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)), word1))[0]) - rank(halves(latest(HAND_LINE_3, board, 3))[0]) > -7
        and (
            (word1 == "draw" and target[1] - source[1] <= -1)
            or (word1 == "draw" and source[0] != 0)
            or (
                latest(HAND_LINE_2, board, 0) != "a♣"
                and latest(HAND_LINE_2, board, 1) != "q♣"
                and source[0] != number(latest(PLAYER_VIEW_LINE, board, 0))
                and sum(map(number, items(latest(LINE_2, board, 1)))) <= source[1]
                and halves(word2)[1] == halves(latest(HAND_LINE_2, board, 2))[1]
                and source[1] - number(lookup(PLAYED_LINE_2, board, 0, word1, 1)) != -4
                and rank(halves(word1)[0]) - rank(halves(latest(PAYOFF_PILE_TOP_LINE_2, board, 0))[0]) != -9
                and on_offer_2(board)
            )
            or (
                latest(PAYOFF_PILE_TOP_LINE_2, board, 0) != "4♠"
                and not divides(source[0], number(latest(PLAYED_LINE, board, 3)))
                and "♠" in [halves(each)[1] for each in items(latest(HAND_LINE, board, 0))]
                and count(grid, [shift(source, each) for each in DIAGONAL_WAYS], "theirs") == 2
                and count(grid, [shift(source, each) for each in EIGHT_WAYS], "mine") == 0
                and word2 == "♠"
                and rank(halves(word1)[0]) - rank(halves(latest(HAND_LINE_2, board, 4))[0]) > -12
            )
            or (
                count(grid, grid, "['K♠']") == 1
                and divides(source[1], number(latest(PLAYER_VIEW_LINE, board, 0)))
                and word2 == "♣"
                and source[0] == 1
                and on_offer_3(board)
            )
            or (
                count(grid, grid, "theirs") != 9
                and len(listing(PLAYER_LINE, board, 0)) <= 88
                and halves(latest(HAND_LINE_2, board, 3))[0] not in [halves(each)[0] for each in items(latest(YOU_HAVE_DISCARDED_LINE, board, 0))]
                and target[0] == 3
                and grid.get(shift(source, heading(source, target))) == "their :"
                and halves(word2)[1] == halves(latest(HAND_LINE_2, board, 4))[1]
                and on_offer_4(board)
            )
            or (
                halves(latest(PAYOFF_PILE_TOP_LINE_2, board, 0))[0] in [halves(each)[0] for each in items(latest(HAND_LINE, board, 0))]
                and halves(last_item(items(latest(DISCARD_PILES_LINE, board, 0))))[0] in [halves(each)[0] for each in items(latest(HAND_LINE, board, 0))]
                and target[1] - source[1] == -1
                and halves(word2)[1] == halves(latest(HAND_LINE_2, board, 2))[1]
            )
            or (
                "♦" not in [halves(each)[1] for each in items(latest(DISCARD_PILES_LINE, board, 0))]
                and source[1] <= len(listing(PLAYER_DREW_CARDS_LINE, board, 0))
                and count(grid, [shift(source, each) for each in EIGHT_WAYS], "['A♠']") == 0
                and halves(latest(HAND_LINE_2, board, 2))[1] not in [halves(each)[1] for each in items(latest(PAYOFF_PILE_TOP_LINE, board, 0))]
                and source[0] + len(listing(PLAYER_DREW_CARDS_LINE, board, 0)) == 2
                and halves(word2)[1] == halves(latest(HAND_LINE_2, board, 3))[1]
            )
            or (
                "♥" not in [halves(each)[1] for each in items(latest(HAND_LINE, board, 0))]
                and divides(source[1], len(items(latest(PLAYER_LINE, board, 0))))
                and source[0] - number(last_item(items(latest(LINE_2, board, 1)))) == 2
                and halves(word2)[1] == halves(latest(HAND_LINE_2, board, 3))[1]
                and on_offer_2(board)
            )
        )
    )


def allows_5(board, grid, word1, word2, word3, word4, n):
    return (
        (word1 == "draw" and n <= 3)
        or (
            len(items(latest(DISCARD_PILES_LINE, board, 0))) <= 4
            and word3 == "a"
            and word2 in items(latest(HAND_LINE, board, 0))
        )
        or (word3 == "k" and word2 in items(latest(HAND_LINE, board, 0)))
        or (
            word3 == "a"
            and word4 != lookup(PLAYED_LINE, board, 0, word1, 2)
            and logged(HAND_LINE_2, board, 3, word2) > 1
            and 2 * n <= number(latest(YOU_HAVE_DISCARDED_LINE_2, board, 1))
        )
        or (
            word2 in items(latest(PAYOFF_PILE_TOP_LINE, board, 0))
            and n - number(latest(PLAYER_DISCARDED_TO_LINE, board, 0)) <= 2
        )
    )


def fits_1(board, grid, word1, word2, n):
    return (
        halves(word2)[0] == "a"
        and word2 in items(latest(HAND_LINE, board, 0))
        and logged(PLAYED_LINE_2, board, 1, str(n)) <= 2
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_2(board, grid, source, target, word1, word2):
    return (
        rank(halves(after(items(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)), word1))[0]) - rank(halves(latest(HAND_LINE_3, board, 3))[0]) > -7
        and latest(PAYOFF_PILE_TOP_LINE_2, board, 0) != "3♠"
        and latest(HAND_LINE_2, board, 3) != "5♣"
        and source[0] != number(latest(PLAYER_VIEW_LINE, board, 0))
        and sum(map(number, items(latest(LINE_2, board, 1)))) <= source[1]
        and halves(latest(HAND_LINE_2, board, 3))[1] in [halves(each)[1] for each in items(latest(DISCARD_PILES_LINE, board, 0))]
        and source[1] - number(latest(PLAYER_DISCARDED_TO_LINE, board, 2)) != -3
        and halves(word2)[1] == halves(latest(HAND_LINE_2, board, 2))[1]
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    grid = read_grid(board)
    return any(fits_2(board, grid, *move) for _, rule, move in all_moves() if rule is allows_4)


def fits_3(board, grid, source, target, word1, word2):
    return (
        rank(halves(after(items(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)), word1))[0]) - rank(halves(latest(HAND_LINE_3, board, 3))[0]) > -7
        and not divides(source[0], number(latest(PLAYED_LINE, board, 3)))
        and count(grid, [shift(source, each) for each in DIAGONAL_WAYS], "theirs") == 2
        and word2 == "♠"
        and target[0] != number(latest(PLAYER_DISCARDED_TO_LINE, board, 2))
        and number(latest(PLAYED_LINE_2, board, 3)) <= number(lookup(PLAYED_LINE_2, board, 0, word1, 1))
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    grid = read_grid(board)
    return any(fits_3(board, grid, *move) for _, rule, move in all_moves() if rule is allows_4)


def fits_4(board, grid, source, target, word1, word2):
    return (
        rank(halves(after(items(lookup(LINE_2, board, 0, str(1 - number(side_of(board))), 1)), word1))[0]) - rank(halves(latest(HAND_LINE_3, board, 3))[0]) > -7
        and number(latest(YOU_HAVE_DISCARDED_LINE_2, board, 1)) <= number(latest(PLAYED_LINE, board, 3))
        and source[0] != number(latest(PLAYED_LINE, board, 3))
        and target[0] == 3
        and grid.get(shift(source, heading(source, target))) == "their :"
        and halves(word2)[1] == halves(latest(HAND_LINE_2, board, 4))[1]
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    grid = read_grid(board)
    return any(fits_4(board, grid, *move) for _, rule, move in all_moves() if rule is allows_4)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[draw]","[draw 9♣ 2]"])


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["", "draw", "play"]:
        raise unreadable("a line like “[Player 0] played _” that names the side to move as draw or play")
    if not PAYOFF_PILE_TOP_LINE.search(board):
        raise unreadable("a line like “Payoff Pile (Top Card): _”")
    if not DISCARD_PILES_LINE.search(board):
        raise unreadable("a line like “Discard Piles: _”")
    if not LINE_2.search(board):
        raise unreadable("a line like “_. _”")
    if not HAND_LINE.search(board):
        raise unreadable("a line like “Hand: _”")
    if not PLAYER_VIEW_LINE.search(board):
        raise unreadable("a line like “--- Player _'s View”")
    if not PAYOFF_PILE_TOP_LINE_2.search(board):
        raise unreadable("a line like “Payoff Pile (Top Card): _, Payoff”")
    if not HAND_LINE_2.search(board):
        raise unreadable("a line like “Hand: ['_', '_', '_', '_', '_']”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if ACTION_1.fullmatch(text):
        return allows_1, []
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        word1 = match[1].lower()
        word2 = match[2].lower()
        n = int(match[3])
        return allows_2, [word1, word2, n]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_3.fullmatch(text):
        word1 = match[1].lower()
        word2 = match[2].lower()
        n = int(match[3])
        return allows_3, [word1, word2, n]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_4.fullmatch(text):
        source = nth_cell(int(match[2]) - 1, [3, 3, 3, 3])
        target = (3 - int(match[4]), 0)
        word1 = match[1].lower()
        word2 = match[3].lower()
        if could_be_legal_4(source, target, word1, word2):
            return allows_4, [source, target, word1, word2]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_5.fullmatch(text):
        word1 = match[1].lower()
        word2 = match[2].lower() + match[3].lower()
        word3 = match[2].lower()
        word4 = match[3].lower()
        n = int(match[4])
        return allows_5, [word1, word2, word3, word4, n]
    return None, []


@cache
def all_moves():
    actions = ["[draw]"]
    actions += [f"[{a} {b} {c}]" for a in ["play", "draw"] for b in ["2♣", "2♥", "2♦", "3♠", "3♣", "3♥", "4♠", "4♣", "4♦", "5♠", "5♣", "5♦", "6♣", "6♥", "7♠", "7♣", "8♥", "9♣", "9♦", "A♠", "A♥", "A♦", "J♣", "J♥", "J♦", "Q♠", "Q♦"] for c in range(6)]
    actions += [f"[{a} {b} {c}]" for a in ["discard", "draw"] for b in ["2♣", "2♥", "2♦", "3♠", "3♣", "3♥", "4♠", "4♣", "4♦", "5♠", "5♣", "5♦", "6♣", "6♥", "7♠", "7♣", "8♥", "9♣", "9♦", "A♠", "A♥", "A♦", "J♣", "J♥", "J♦", "Q♠", "Q♦"] for c in range(6)]
    actions += [f"[{a} {b}{c} {d}]" for a in ["draw", "discard"] for b in range(1, 13) for c in ["♥", "♦", "♠", "♣"] for d in range(4)]
    actions += [f"[{a} {b}{c} {d}]" for a in ["draw", "play"] for b in ["A", "J", "K", "Q"] for c in ["♣", "♠", "♥", "♦"] for d in range(6)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = [row for row in read_rows(board) if row][-8:][:-4]
    roles = ROLES.get(side_of(board), {})
    return {(r, c): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


@lru_cache(maxsize=64)
def read_rows(board):
    return last_drawing(board, ROW, CELL, ROW, 8)


def side_of(board):
    return latest(PLAYED_LINE, board, 0)


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def lines_back(board):
    end = len(board)
    while end > 0:
        yield board[(start := board.rfind("\n", 0, end)) + 1 : end]
        end = start


def last_drawing(board, row, cell, any_row, least):
    """The cells in each line of the latest drawing. A line of another width has none."""
    rows = []
    for text in lines_back(board):
        if match := row.match(text := text.rstrip() + " "):
            rows.append([each.strip() or " " for each in cell.findall(match[1])])
        elif any_row.match(text):
            rows.append([])
        elif any(map(str.isalnum, text)):
            if len(rows) - rows.count([]) >= least:
                break
            if rows == [[]]:  # One such line is no board.
                rows = []
    return rows[::-1]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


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


def after(tokens, token):
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def last_item(tokens):
    return tokens[-1] if tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def rank(token):
    return {"t": 10, "j": 11, "q": 12, "k": 13, "a": 14}.get(token) or number(token)


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0


def nth_cell(index, widths, upward=False):
    """The cell with this number, counting along the rows."""
    for row in sorted(range(len(widths)), reverse=upward):
        if 0 <= index < widths[row]:
            return row, index
        index -= widths[row]
    return -9, -9


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


def owner(grid, cell):
    """Whose piece is on `cell`, or else what is there."""
    symbol = grid.get(cell)
    if symbol and symbol.startswith(("my ", "their ")):
        return "mine" if symbol[0] == "m" else "theirs"
    return symbol


def count(grid, cells, content):
    return [owner(grid, cell) for cell in cells].count(content)
